// Arranges pieces of one size, such as cards, on paper.
#pragma once

#include "page/page.hpp"

namespace goblinpress {

// Printers cannot reach the edge, so nothing but cutting guides comes nearer than this.
constexpr double printable_margin = 7 * points_per_mm;

// The edge over which a two-sided printer turns the paper.
enum class Flip { long_edge, short_edge };

// A line to cut along.
Stroke hairline(Path path);
// Where the back goes of a piece that is so wide, and whose front has that place.
Transform behind(const Transform& front, double width, Size paper, Flip flip);

class Imposition {
 public:
  // A piece of the paper's own size has the page to itself. Smaller ones lie `gap` apart in a
  // centred grid, upright or turned, whichever holds more. `blank` is the border that a piece
  // leaves unprinted, which may lie in the margin, and `footer` is kept free above and below.
  Imposition(Size paper, Size piece, double blank, double footer = 0, double gap = 0);

  int per_page() const { return columns_ * rows_; }
  Page fronts(std::vector<Page> pieces) const;
  // Each lies behind its front, and is upright when the cut piece is turned from left to right.
  Page backs(std::vector<Page> pieces, Flip flip) const;

 private:
  Transform place_of(int piece) const;
  Path guides(int pieces) const;
  Path guides_in_gaps(int pieces) const;

  Size paper_;
  Size piece_;
  Size cell_;
  double gap_;
  bool whole_ = false;
  bool turned_ = false;
  int columns_ = 1;
  int rows_ = 1;
  Point corner_;
};

// The page on a larger one, with its trim and bleed marked. Lengths are in points.
Page with_bleed(Page page, double bleed, bool crop_marks);

}  // namespace goblinpress
