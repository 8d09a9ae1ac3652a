#include "generators/interior/walls.hpp"

#include <algorithm>

namespace goblinpress::interior {
namespace {

Point toward(Side side) {
  return {1.0 * step_to(side).column, 1.0 * step_to(side).row};
}

// Lengthens a wall that this piece carries on, at either end.
void add_wall(std::vector<Wall>& walls, const Wall& piece) {
  for (Wall& wall : walls) {
    if (wall.outer != piece.outer || dot(wall.to - wall.from, piece.to - piece.from) <= 0) continue;
    if (wall.to == piece.from) {
      wall.to = piece.to;
      return;
    }
    if (wall.from == piece.to) {
      wall.from = piece.from;
      return;
    }
  }
  walls.push_back(piece);
}

}  // namespace

Point centre_of(Cell cell) {
  return {cell.column + .5, cell.row + .5};
}

Point centre_of(const Edge& edge) {
  return centre_of(edge.cell) + toward(edge.side) * .5;
}

std::vector<Wall> walls_of(const Plan& plan, double door_width) {
  std::vector<Wall> walls;
  for (const Cell cell : Area::box({}, plan.rows, plan.columns).cells()) {
    for (const Side side : all_sides) {
      const Edge edge{cell, side};
      const int room = plan.room_at(cell);
      const int other = plan.room_at(edge.beyond());
      const bool outer = other == outside;
      // A wall between rooms is met from both, and kept from the south or the east.
      if (room == outside || room == other || (!outer && edge.beyond() > cell)) continue;
      const Point centre = centre_of(edge);
      const Point along = across(toward(side)) * .5;
      if (std::ranges::any_of(plan.doors, [&](const Edge& door) {
            return door.lies_between(cell, edge.beyond());
          })) {
        add_wall(walls, {centre - along, centre - along * door_width, outer});
        add_wall(walls, {centre + along * door_width, centre + along, outer});
      } else {
        add_wall(walls, {centre - along, centre + along, outer});
      }
    }
  }
  return walls;
}

}  // namespace goblinpress::interior
