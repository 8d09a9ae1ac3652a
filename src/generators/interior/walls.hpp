// A plan's walls as straight lines, measured in squares from its north-west corner.
#pragma once

#include "base/geometry.hpp"
#include "generators/interior/plan.hpp"

namespace goblinpress::interior {

// An outer wall runs clockwise around the building.
struct Wall {
  Point from;
  Point to;
  bool outer = false;
};

Point centre_of(Cell cell);
Point centre_of(const Edge& edge);

// Each is as long as it can be, and stops at a door, which is this share of a square wide.
std::vector<Wall> walls_of(const Plan& plan, double door_width);

}  // namespace goblinpress::interior
