#pragma once

#include "generators/interior/plan.hpp"
#include "page/page.hpp"

namespace goblinpress::interior {

// For a drawing that has the plan's north-west corner at its origin, and doors that are this share
// of a square wide. One more square all round holds the outer walls, and whoever is about to knock.
Board board_of(const Plan& plan, double square, double door_width);

}  // namespace goblinpress::interior
