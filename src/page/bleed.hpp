#pragma once

#include "page/page.hpp"

namespace goblinpress {

// The backgrounds that touch their piece's edge, run out past it by `bleed`, but never more than
// half way to another piece. It goes beneath the pieces.
Drawing backgrounds_run_out(const std::vector<Cutout>& cutouts, double bleed);

}  // namespace goblinpress
