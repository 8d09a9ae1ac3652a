#include "page/impose.hpp"

#include "base/error.hpp"

namespace goblinpress {

Imposition::Imposition(Size paper, Size piece, double blank)
    : paper_(paper),
      cell_(piece),
      whole_(piece.width == paper.width && piece.height == paper.height) {
  if (whole_) return;
  const auto fitting = [margin = std::max(printable_margin - blank, 0.0)](double room,
                                                                          double each) {
    return static_cast<int>((room - 2 * margin) / each + 1e-6);
  };
  turned_ = fitting(paper.width, piece.height) * fitting(paper.height, piece.width) >
            fitting(paper.width, piece.width) * fitting(paper.height, piece.height);
  if (turned_) cell_ = {piece.height, piece.width};
  columns_ = fitting(paper.width, cell_.width);
  rows_ = fitting(paper.height, cell_.height);
  if (per_page() == 0)
    throw UsageError("this layout is larger than the paper", "choose a larger --paper");
  corner_ = {(paper.width - columns_ * cell_.width) / 2, (paper.height - rows_ * cell_.height) / 2};
}

Page Imposition::impose(std::vector<Drawing> pieces) const {
  if (whole_) return {paper_, std::move(pieces.front())};
  Page page{paper_, {}};
  int count = 0;
  for (Drawing& piece : pieces) {
    const int row = count / columns_;
    const Point at = corner_ + Point{count % columns_ * cell_.width, row * cell_.height};
    page.drawing.add_group(std::move(piece), turned_
                                                 ? Transform::place(at + Point{cell_.width, 0}, 90)
                                                 : Transform::place(at));
    ++count;
  }
  page.drawing.marks.emplace_back(Stroke{guides(count), {0x80, 0x80, 0x80}, .3, {}});
  return page;
}

// A small cross at every corner of every piece, reaching further where it meets the margin.
Path Imposition::guides(int pieces) const {
  constexpr double arm = 1.5 * points_per_mm;
  constexpr double outer_arm = 4 * points_per_mm;
  const int rows = (pieces + columns_ - 1) / columns_;
  Path path;
  for (int row = 0; row <= rows; ++row) {
    const int columns = std::min(columns_, pieces - std::max(row - 1, 0) * columns_);
    for (int column = 0; column <= columns; ++column) {
      const Point at = corner_ + Point{column * cell_.width, row * cell_.height};
      path.move(at - Point{column == 0 ? outer_arm : arm, 0});
      path.line(at + Point{column == columns ? outer_arm : arm, 0});
      path.move(at - Point{0, row == 0 ? outer_arm : arm});
      path.line(at + Point{0, row == rows ? outer_arm : arm});
    }
  }
  return path;
}

}  // namespace goblinpress
