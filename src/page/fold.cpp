#include "page/fold.hpp"

#include <array>

namespace goblinpress {
namespace {

constexpr Color fold_grey{128, 128, 128};

Transform turned_over(Size size) {
  return Transform::place({size.width, size.height}, 0, {-1, -1});
}

void lay_in_panel(Page& side, Page page, Size panel, const Transform& place) {
  const bool turned = (page.size.width > page.size.height) != (panel.width > panel.height);
  const Transform centred = Transform::place({panel.width / 2, panel.height / 2}, turned ? 90 : 0) *
                            Transform::place({-page.size.width / 2, -page.size.height / 2});
  lay(side, std::move(page), place * centred);
  // Even a blank panel keeps its neighbours' bleed away.
  side.cutouts.push_back({place.around(Rect::at({}, panel)), {}});
}

// A dotted line comes in from each end of each fold, and the cut is a solid one.
void mark_pocket(Page& side, Size panel) {
  const double reach = std::min(printable_margin + 4 * points_per_mm, panel.width / 4);
  const auto [width, height] = side.size;
  Path folds;
  const auto tick = [&](Point from, Point by) {
    folds.move(from);
    folds.line(from + by);
  };
  for (const double x : {panel.width, 2 * panel.width, 3 * panel.width}) {
    tick({x, 0}, {0, reach});
    tick({x, height}, {0, -reach});
  }
  tick({0, panel.height}, {reach, 0});
  tick({width, panel.height}, {-reach, 0});
  side.drawing.marks.emplace_back(Stroke{std::move(folds), fold_grey, .5, {1, 2}});
  Path cut;
  cut.move({panel.width, panel.height});
  cut.line({3 * panel.width, panel.height});
  side.drawing.marks.emplace_back(Stroke{std::move(cut), fold_grey, .5, {}});
}

}  // namespace

Size panel_of(Fold fold, Size paper) {
  const auto [width, height] = paper.lying();
  return fold == Fold::booklet ? Size{width / 2, height} : Size{width / 4, height / 2};
}

std::vector<Page> booklet_sides(std::vector<Page> pages, Size paper, Flip flip) {
  const Size panel = panel_of(Fold::booklet, paper);
  pages.resize((pages.size() + 3) / 4 * 4, Page{panel});
  std::vector<Page> sides(pages.size() / 2, Page{paper.lying()});
  for (std::size_t i = 0; i < pages.size(); ++i) {
    // The first half of the pages work inward through the pile, and the rest back out.
    const std::size_t side = std::min(i, pages.size() - 1 - i);
    const bool inverted = side % 2 == 1 && flip == Flip::long_edge;
    const Transform half = Transform::place({i % 2 == 0 ? panel.width : 0, 0});
    lay_in_panel(sides[side], std::move(pages[i]), panel,
                 inverted ? turned_over(paper.lying()) * half : half);
  }
  return sides;
}

// 5 4 3 2 are upside down, above 6 7 8 1.
Page pocket_side(std::vector<Page> pages, Size paper) {
  constexpr std::array<double, pocket_panels> columns{3, 3, 2, 1, 0, 0, 1, 2};
  const Size panel = panel_of(Fold::pocket, paper);
  pages.resize(pocket_panels, Page{panel});
  Page side{paper.lying()};
  for (std::size_t i = 0; i < pages.size(); ++i) {
    const bool above = i >= 1 && i <= 4;
    const Transform place = Transform::place({columns[i] * panel.width, above ? 0 : panel.height});
    lay_in_panel(side, std::move(pages[i]), panel, above ? place * turned_over(panel) : place);
  }
  mark_pocket(side, panel);
  return side;
}

}  // namespace goblinpress
