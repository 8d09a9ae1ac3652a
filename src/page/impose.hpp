// Arranges pieces of one size, such as cards, on paper.
#pragma once

#include "page/page.hpp"

namespace goblinpress {

// Printers cannot reach the edge, so nothing but cutting guides comes nearer than this.
constexpr double printable_margin = 7 * points_per_mm;

class Imposition {
 public:
  // A piece of the paper's own size has the page to itself. Smaller ones lie edge to edge in a
  // centred grid, upright or turned, whichever holds more.
  // `blank` is the border that a piece leaves unprinted, which may lie in the margin.
  Imposition(Size paper, Size piece, double blank);

  std::size_t per_page() const { return std::size_t{1} * columns_ * rows_; }
  Page impose(std::vector<Drawing> pieces) const;

 private:
  Path guides(int pieces) const;

  Size paper_;
  Size cell_;
  bool whole_ = false;
  bool turned_ = false;
  int columns_ = 1;
  int rows_ = 1;
  Point corner_;
};

}  // namespace goblinpress
