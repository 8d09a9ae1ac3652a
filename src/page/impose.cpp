#include "page/impose.hpp"

#include "page/bleed.hpp"

namespace goblinpress {
namespace {

Transform mirrored_across(double width) {
  return Transform::place({width, 0}, 0, {-1, 1});
}

}  // namespace

Stroke hairline(Path path) {
  return {std::move(path), {}, .25, {}};
}

// One mirror for the printer's flip and one for the hand's, which together leave text readable.
Transform behind(const Transform& front, double width, Size paper, Flip flip) {
  const bool long_at_the_side = paper.width <= paper.height;
  const Transform printer = (flip == Flip::long_edge) == long_at_the_side
                                ? mirrored_across(paper.width)
                                : Transform::place({0, paper.height}, 0, {1, -1});
  return printer * front * mirrored_across(width);
}

Imposition::Imposition(Size paper, Size piece, double blank, double footer, double gap)
    : paper_(paper), piece_(piece), cell_(piece), gap_(gap), whole_(piece == paper) {
  if (whole_) return;
  const double margin = std::max(printable_margin - blank, 0.0);
  const auto across = [&](double each) {
    return static_cast<int>((paper.width - 2 * margin + gap) / (each + gap) + 1e-6);
  };
  const auto down = [&](double each) {
    return static_cast<int>((paper.height - 2 * (margin + footer) + gap) / (each + gap) + 1e-6);
  };
  turned_ = across(piece.height) * down(piece.width) > across(piece.width) * down(piece.height);
  if (turned_) cell_ = piece.turned();
  columns_ = across(cell_.width);
  rows_ = down(cell_.height);
  corner_ = {(paper.width + gap - columns_ * (cell_.width + gap)) / 2,
             (paper.height + gap - rows_ * (cell_.height + gap)) / 2};
}

Transform Imposition::place_of(int piece) const {
  const int row = piece / columns_;
  const Point at =
      corner_ + Point{piece % columns_ * (cell_.width + gap_), row * (cell_.height + gap_)};
  return turned_ ? Transform::place(at + Point{cell_.width, 0}, 90) : Transform::place(at);
}

Page Imposition::fronts(std::vector<Page> pieces) const {
  if (whole_) return std::move(pieces.front());
  Page page{paper_};
  int count = 0;
  for (Page& piece : pieces) lay(page, std::move(piece), place_of(count++));
  page.drawing.marks.emplace_back(hairline(gap_ > 0 ? guides_in_gaps(count) : guides(count)));
  return page;
}

Page Imposition::backs(std::vector<Page> pieces, Flip flip) const {
  Page page{paper_};
  int count = 0;
  for (Page& piece : pieces)
    lay(page, std::move(piece), behind(place_of(count++), piece_.width, paper_, flip));
  return page;
}

// A small cross at every corner of every piece, reaching further where it meets the margin.
Path Imposition::guides(int pieces) const {
  constexpr double arm = 1.5 * points_per_mm;
  constexpr double outer_arm = 4 * points_per_mm;
  const Rect inland = Rect::at({}, paper_).grown(-1);
  const int rows = (pieces + columns_ - 1) / columns_;
  Path path;
  for (int row = 0; row <= rows; ++row) {
    const int columns = std::min(columns_, pieces - std::max(row - 1, 0) * columns_);
    for (int column = 0; column <= columns; ++column) {
      const Point at = corner_ + Point{column * cell_.width, row * cell_.height};
      // The paper's own edge needs no cutting, and a cut that runs off it needs a longer mark.
      const bool on_side = at.x < inland.left || at.x > inland.right;
      const bool on_end = at.y < inland.top || at.y > inland.bottom;
      const auto reach = [&](bool outer) {
        return (on_side || on_end ? 8 : 1) * (outer && !on_side && !on_end ? outer_arm : arm);
      };
      if (!on_end) {
        path.move({std::max(at.x - reach(column == 0), 0.0), at.y});
        path.line({std::min(at.x + reach(column == columns), paper_.width), at.y});
      }
      if (!on_side) {
        path.move({at.x, std::max(at.y - reach(row == 0), 0.0)});
        path.line({at.x, std::min(at.y + reach(row == rows), paper_.height)});
      }
    }
  }
  return path;
}

// Each edge of each piece is continued past its corners, and no mark falls on a piece.
Path Imposition::guides_in_gaps(int pieces) const {
  const double arm = std::min(gap_ / 2, 3 * points_per_mm);
  const auto reach = [&](bool outer) { return outer ? printable_margin : arm; };
  Path path;
  const auto mark = [&](Point from, Point by) {
    path.move(from);
    path.line(from + by);
  };
  for (int piece = 0; piece < pieces; ++piece) {
    const Rect rect = place_of(piece).around(Rect::at({}, piece_));
    for (const double y : {rect.top, rect.bottom}) {
      mark({rect.left, y}, {-reach(piece % columns_ == 0), 0});
      mark({rect.right, y}, {reach((piece + 1) % columns_ == 0 || piece + 1 == pieces), 0});
    }
    for (const double x : {rect.left, rect.right}) {
      mark({x, rect.top}, {0, -reach(piece < columns_)});
      mark({x, rect.bottom}, {0, reach(piece + columns_ >= pieces)});
    }
  }
  return path;
}

Page with_bleed(Page page, double bleed, bool crop_marks) {
  constexpr double mark = 5 * points_per_mm;
  const double clear = std::max(bleed, 2 * points_per_mm);
  const double border = crop_marks ? clear + mark : bleed;
  const Rect trim = Rect::at({border, border}, page.size);
  Page larger{
      {trim.right + border, trim.bottom + border}, {}, page.transparent, trim, trim.grown(bleed)};
  larger.drawing.add_group(backgrounds_run_out(page.cutouts, bleed),
                           Transform::place(trim.corner()));
  lay(larger, std::move(page), Transform::place(trim.corner()));
  if (!crop_marks) return larger;
  Path marks;
  for (const double x : {-1, 1}) {
    for (const double y : {-1, 1}) {
      const Point corner = trim.centre() + Point{x * trim.width() / 2, y * trim.height() / 2};
      for (const Point outward : {Point{x, 0}, Point{0, y}}) {
        marks.move(corner + outward * clear);
        marks.line(corner + outward * border);
      }
    }
  }
  larger.drawing.marks.emplace_back(hairline(std::move(marks)));
  return larger;
}

}  // namespace goblinpress
