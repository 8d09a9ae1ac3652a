#include "layout/layout.hpp"

#include <algorithm>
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
  const std::vector<std::string> names{"portrait", "landscape"};
  if (std::ranges::count(names, orientation.text()) == 0) {
    throw Error(orientation.place(), "no orientation '" + orientation.text() + "'",
                suggest(orientation.text(), names));
  }
  return orientation.text() == "landscape";
}

bool is_about(Size one, Size other) {
  constexpr double near = .1 * points_per_mm;
  return std::abs(one.width - other.width) < near && std::abs(one.height - other.height) < near;
}

// A layout whose size is the paper's, turned, needs no `orientation` to turn it.
Size sheet_for(const Layout& layout, Size paper) {
  const Size turned{paper.height, paper.width};
  if (layout.size && is_about(*layout.size, turned)) return turned;
  return layout.landscape && !layout.half ? paper.lying() : paper;
}

}  // namespace

Layout::Layout(const Value& source, const BoxTypes& types, Problems& problems)
    : body(read_box(source.at("body"), types, problems)),
      margin(Edges::from(source.get("margin", 0))),
      title(source.get("title", "{kind | cap} {number}")),
      landscape(is_landscape(source.get("orientation", "portrait"))),
      smaller(source.get("smaller", {})),
      two_sided(source.get("two_sided", false).boolean()),
      alone(source.get("alone", false).boolean()),
      transparent(source.get("transparent", false).boolean()),
      listed(source.get("listed", true).boolean()) {
  source.allow_only({"extends", "body", "back", "footer", "components", "margin", "title", "size",
                     "orientation", "least", "smaller", "two_sided", "alone", "transparent",
                     "listed", "pieces"});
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

Size Layout::piece_on(Size paper) const {
  if (half) {
    const Size upright{paper.lying().width / 2, paper.lying().height};
    return landscape ? upright.lying() : upright;
  }
  const Size sheet = sheet_for(*this, paper);
  return size && !is_about(*size, sheet) ? *size : sheet;
}

Imposition Layout::imposition_on(Size paper) const {
  return {sheet_for(*this, paper), piece_on(paper), margin.least(), footer ? footer_height : 0};
}

bool Layout::suits(Size paper) const {
  const Size piece = piece_on(paper);
  return piece.width >= least.width && piece.height >= least.height &&
         imposition_on(paper).per_page() > 0;
}

}  // namespace goblinpress
