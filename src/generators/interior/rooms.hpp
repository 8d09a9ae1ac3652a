// A building's outline, and its division into rooms.
#pragma once

#include "base/random.hpp"
#include "generators/interior/plan.hpp"

namespace goblinpress::interior {

// The whole grid, less as many notches and yards as the rooms can spare.
Area roll_footprint(int rows, int columns, int rooms, Stream stream);

// Each room is in one piece, and the last but one tends to be largest. Empty if the cuts fell
// badly.
std::vector<Area> divide(const Area& footprint, int rooms, Stream& stream);

}  // namespace goblinpress::interior
