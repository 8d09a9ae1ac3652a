// Packs pieces of different sizes on shared sheets of paper. They lie in bands, so that scissors
// need only a straight cut between each two bands, and then short ones across them.
#pragma once

#include "page/impose.hpp"

namespace goblinpress {

class PackedSheet {
 public:
  struct Berth {
    std::size_t piece;  // among all that were packed
    Rect rect;
    bool turned;
  };

  PackedSheet(Size paper, std::vector<Berth> berths) : paper_(paper), berths_(std::move(berths)) {}

  // In the order in which the pieces were given, as are the pages that the other two take.
  const std::vector<Berth>& berths() const { return berths_; }
  Page fronts(std::vector<Page> pieces) const;
  Page backs(std::vector<Page> pieces, Flip flip) const;

 private:
  Size paper_;
  std::vector<Berth> berths_;
};

// Whether it fits inside the printable margin, upright or turned, with `footer` free below.
bool can_be_packed(Size piece, Size paper, double footer);

// On as few sheets as it finds a way to, and then with the fewest pieces turned.
std::vector<PackedSheet> packed(const std::vector<Size>& pieces, Size paper, double footer);

}  // namespace goblinpress
