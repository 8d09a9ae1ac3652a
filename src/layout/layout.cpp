#include "layout/layout.hpp"

#include <cmath>

namespace goblinpress {
namespace {

Size size_from(const Value& value) {
  const Edges sides = Edges::from(value);
  if (sides.least() < points_per_mm) throw Error(value.place(), "a size is at least 1mm each way");
  return {sides.top, sides.right};
}

Pieces pieces_from(const Value& source) {
  source.allow_only({"each", "as", "title", "about"});
  return {Expression(source.at("each")), source.get("as", "it").text(),
          Pattern(source.get("title", "")),
          source.get("about", 1).integer_between(1, most_pieces_of_a_sheet)};
}

bool is_landscape(const Value& orientation) {
  return orientation.index_among({"portrait", "landscape"}, "orientation") == 1;
}

bool is_about(Size one, Size other, double near = .1 * points_per_mm) {
  return std::abs(one.width - other.width) < near && std::abs(one.height - other.height) < near;
}

// A layout whose size is the paper's, turned, needs no `orientation` to turn it.
Size sheet_for(const Layout& layout, Size paper) {
  if (layout.size && is_about(*layout.size, paper.turned())) return paper.turned();
  return layout.landscape && !layout.half ? paper.lying() : paper;
}

// The ISO sizes are rounded down, so a5 is not quite half of a4.
Size piece_in_panel(const Layout& layout, Size panel) {
  if (!layout.size) return layout.landscape ? panel.lying() : panel;
  for (const Size whole : {panel, panel.turned()}) {
    if (is_about(*layout.size, whole, points_per_mm)) return whole;
  }
  return *layout.size;
}

}  // namespace

Layout::Layout(const Value& source, const BoxTypes& types, Problems& problems)
    : body(read_box(source.at("body"), types, problems)),
      margin(Edges::from(source.get("margin", 0))),
      title(source.get("title", "{kind | cap} {number}")),
      landscape(is_landscape(source.get("orientation", "portrait"))),
      smaller(source.get("smaller", {})),
      flow(source.get("flow", false).boolean()),
      two_sided(source.get("two_sided", false).boolean()),
      alone(source.get("alone", false).boolean()),
      transparent(source.get("transparent", false).boolean()) {
  source.get("listed", true).boolean();  // the design reads it, but here it is checked
  source.allow_only({"extends", "body", "back", "footer", "components", "margin", "title", "size",
                     "orientation", "least", "smaller", "two_sided", "alone", "transparent",
                     "listed", "pieces", "flow"});
  if (const Value* written = source.find("pieces")) pieces = pieces_from(*written);
  if (const Value* box = source.find("back")) back = read_box(*box, types, problems);
  if (const Value* box = source.find("footer")) footer = read_box(*box, types, problems);
  if (two_sided && !back) throw Error(source.place(), "a two-sided layout needs a back");
  if (const Value* written = source.find("least")) least = size_from(*written);
  if (landscape) least = least.lying();  // it may be an upright parent's
  if (const Value* written = source.find("size")) {
    half = written->shown() == "half";
    if (!half) size = size_from(*written);
  }
  const Value own = source.get("components", Record{});
  for (const auto& [name, box] : own.record()) components.add(name, read_box(box, types, problems));
}

Size Layout::piece_on(Size paper, std::optional<Fold> fold) const {
  if (fold) return piece_in_panel(*this, panel_of(*fold, paper));
  if (half) {
    const Size upright{paper.lying().width / 2, paper.lying().height};
    return landscape ? upright.lying() : upright;
  }
  const Size sheet = sheet_for(*this, paper);
  return size && !is_about(*size, sheet) ? *size : sheet;
}

Imposition Layout::imposition_on(Size paper, std::optional<Fold> fold, double gap) const {
  const Size piece = piece_on(paper, fold);
  const Size room = fold ? panel_of(*fold, paper) : sheet_for(*this, paper);
  const Imposition shared(room, piece, margin.least(), footer ? footer_height : 0, gap);
  // A piece that flows, or has a panel to itself, is a page and is not cut out.
  return fold && (flow || shared.per_page() <= 1) ? Imposition(piece, piece, 0) : shared;
}

bool Layout::suits(Size paper, std::optional<Fold> fold) const {
  const Size piece = piece_on(paper, fold);
  if (piece.width < least.width || piece.height < least.height) return false;
  if (!fold) return imposition_on(paper).per_page() > 0;
  const Size panel = panel_of(*fold, paper).lying();
  return piece.lying().width <= panel.width && piece.lying().height <= panel.height;
}

}  // namespace goblinpress
