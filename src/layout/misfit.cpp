#include "layout/misfit.hpp"

#include <fmt/format.h>

#include "base/words.hpp"

namespace goblinpress {
namespace {

std::string in_millimetres(Size size) {
  return fmt::format("{:.0f} × {:.0f} mm", size.width / points_per_mm, size.height / points_per_mm);
}

std::string room_called(const Paper& paper, std::optional<Fold> fold) {
  if (!fold) return paper.name;
  return fmt::format("a {} of {} folded from {}",
                     fold == Fold::booklet ? "booklet's page" : "pocket zine's panel",
                     in_millimetres(panel_of(*fold, paper.size)), paper.name);
}

}  // namespace

UsageError misfit(const Layout& layout, const std::string& subject, const Paper& paper,
                  std::optional<Fold> fold, const std::vector<std::string>& works_on) {
  const auto hint = [&](const std::string& otherwise) {
    return works_on.empty() ? otherwise : "it works on " + listed(works_on, "and");
  };
  const std::string room = room_called(paper, fold);
  const Size piece = layout.piece_on(paper.size, fold);
  if (piece.width < layout.least.width || piece.height < layout.least.height) {
    return UsageError(
        fmt::format("{} would not be readable on {}", subject, room),
        hint(fmt::format("it needs {}: {}lower its `least`", in_millimetres(layout.least),
                         fold ? "leave out " + option_name("fold") + ", or " : "")));
  }
  const std::string sized = fmt::format("{}, at {},", subject, in_millimetres(piece));
  // What would fit if printers could reach the edge.
  if (fold || Imposition(paper.size, piece, printable_margin).per_page() == 0) {
    std::string way_out =
        fold ? "leave out its `size`, and it takes the fold's" : "make its `size` smaller";
    if (!fold && piece.lying().width <= largest_paper)
      way_out += ", or give that size as the " + option_name("paper");
    return UsageError(fmt::format("{} is larger than {}", sized, room), hint(way_out));
  }
  if (layout.footer && Imposition(paper.size, piece, layout.margin.least()).per_page() > 0) {
    return UsageError(fmt::format("{} leaves no room on {} for its footer", sized, room),
                      hint("leave out its `footer`"));
  }
  const double edge = printable_margin / points_per_mm;
  return UsageError(
      fmt::format(
          "{} fits, but reaches into the {:.0f} mm at the edge of {} that printers leave blank",
          sized, edge, room),
      hint(fmt::format("give it a margin of {:.0f}mm, or a smaller size", edge)));
}

}  // namespace goblinpress
