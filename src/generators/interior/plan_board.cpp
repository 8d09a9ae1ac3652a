#include "generators/interior/plan_board.hpp"

#include "generators/interior/walls.hpp"

namespace goblinpress::interior {

Board board_of(const Plan& plan, double square, double door_width) {
  constexpr Point border{1, 1};
  Board board{border * -square, square, plan.columns + 2, plan.rows + 2};
  for (const Wall& wall : walls_of(plan, door_width))
    board.walls.push_back({wall.from + border, wall.to + border});
  for (const Edge& door : plan.doors) {
    const Point middle = centre_of(door) + border;
    const Point half = across(centre_of(door) - centre_of(door.cell)) * door_width;
    board.doors.push_back({middle - half, middle + half});
  }
  return board;
}

}  // namespace goblinpress::interior
