// A floor plan: rooms of whole squares, with walls and doors on the lines between them.
#pragma once

#include <array>

#include "generators/interior/area.hpp"

namespace goblinpress::interior {

constexpr int most_rooms = 8;
constexpr int most_ways = 4;
constexpr int outside = -1;
constexpr std::string_view furniture_group = "furniture.";

// Clockwise.
enum class Side { north, east, south, west };
constexpr std::array all_sides{Side::north, Side::east, Side::south, Side::west};

constexpr Cell step_to(Side side) {
  return std::array{Cell{-1, 0}, Cell{0, 1}, Cell{1, 0}, Cell{0, -1}}[static_cast<int>(side)];
}

// One side of a square of floor.
struct Edge {
  Cell cell;
  Side side = Side::north;

  Cell beyond() const { return cell + step_to(side); }
  bool lies_between(Cell a, Cell b) const {
    return (cell == a && beyond() == b) || (cell == b && beyond() == a);
  }
};

struct Piece {
  std::string name;
  Cell cell;
  int width = 1;  // in squares, eastward
  bool solid = true;

  Area area() const { return Area::box(cell, 1, width); }
};

// A room counts its own of each kind but the ruler, as `guards`, `monsters` and `rivals`.
constexpr std::array<const char*, 4> foe_kinds{"ruler", "guard", "monster", "rival"};

struct Foe {
  std::string kind;
  Cell cell;
};

// Rooms count from 0 here, and from 1 in a sheet. The last holds the prize, and the one before it
// the ruler.
struct Plan {
  int rows = 0;
  int columns = 0;
  std::vector<Area> rooms;
  std::vector<Edge> doors;  // the outer ones too
  std::vector<Edge> ways;   // the outer door of each
  std::vector<Piece> furniture;
  std::vector<Foe> foes;
  Walk numbers;  // a free square in each room
  Cell prize;

  int room_count() const { return static_cast<int>(rooms.size()); }
  int room_at(Cell cell) const {
    for (int room = 0; room < room_count(); ++room) {
      if (rooms[room].has(cell)) return room;
    }
    return outside;
  }
};

}  // namespace goblinpress::interior
