// Pieces edge to edge in one picture, for a program that cuts it up by counting pixels.
#pragma once

#include "page/page.hpp"

namespace goblinpress {

struct PictureGrid {
  int columns = 1;
  int rows = 1;

  // From "10x7".
  static PictureGrid from(std::string_view text);
  int cells() const { return columns * rows; }
  // The pieces are of one size, and go in rows. The picture is as large however few they are, and
  // every cell has the same whole number of pixels.
  Page picture_of(std::vector<Page> pieces, int dpi) const;
};

}  // namespace goblinpress
