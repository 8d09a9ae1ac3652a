// One way of printing a kind of sheet.
#pragma once

#include "base/catalog.hpp"
#include "layout/box.hpp"
#include "page/fold.hpp"

namespace goblinpress {

constexpr double footer_height = 5 * points_per_mm;
constexpr int most_pieces_of_a_sheet = 200;

// For a layout that makes several pieces of one sheet.
struct Pieces {
  Expression each;
  std::string as;
  Pattern title;  // names a piece's file
  int about;      // how many a sheet tends to have, which decides how many sheets share a page
};

struct Layout {
  Layout(const Value& source, const BoxTypes& types, Problems& problems);

  // On paper that is to be folded, a panel takes the paper's place.
  Size piece_on(Size paper, std::optional<Fold> fold = {}) const;
  Imposition imposition_on(Size paper, std::optional<Fold> fold = {}, double gap = 0) const;
  // Whether it fits the paper, and stays readable there.
  bool suits(Size paper, std::optional<Fold> fold = {}) const;

  // Whether one sheet may come to more than one piece.
  bool has_several_pieces() const { return pieces || flow; }

  Box body;
  std::optional<Box> back;
  std::optional<Box> footer;             // under a page of pieces that have no room for the seed
  Catalog<Box> components{"component"};  // in place of the shared ones
  std::optional<Pieces> pieces;
  Edges margin;
  Pattern title;  // names a sheet in bookmarks, file names and the summary

  std::optional<Size> size;  // the paper's, if absent
  bool half = false;         // half the paper's
  bool landscape = false;    // it turns the paper, or its half of the paper
  Size least;
  Value smaller;      // the layout that takes over below that
  bool flow = false;  // what does not fit goes on to further pages
  bool two_sided = false;
  bool alone = false;  // as a picture, each piece is a file of its own size
  bool transparent = false;
};

}  // namespace goblinpress
