// Square grids, as maps are rolled on and drawn from.
#pragma once

#include <compare>
#include <cstdlib>
#include <string>
#include <vector>

#include "base/value.hpp"

namespace goblinpress {

struct Cell {
  int row = 0;
  int column = 0;

  auto operator<=>(const Cell&) const = default;
  Cell operator+(Cell by) const { return {row + by.row, column + by.column}; }
};

using Walk = std::vector<Cell>;

// One character a cell.
class Grid {
 public:
  Grid(int rows, int columns, char fill) : rows_(rows, std::string(columns, fill)) {}
  explicit Grid(const Value& rows);

  int rows() const { return static_cast<int>(rows_.size()); }
  int columns() const { return static_cast<int>(rows_.front().size()); }
  bool holds(Cell cell) const {
    return cell.row >= 0 && cell.row < rows() && cell.column >= 0 && cell.column < columns();
  }
  // Beyond the edge, the nearest cell carries on.
  char at(Cell cell) const;
  // Beyond the edge, nothing happens.
  void set(Cell cell, char what);

  Walk cells() const;
  // North, south, east and west, where the grid has them.
  Walk steps(Cell from) const;
  List as_list() const { return {rows_.begin(), rows_.end()}; }

 private:
  std::vector<std::string> rows_;
};

// Rows are lettered without I, since I11 cannot be read.
char row_letter(int row);
// "D2"
std::string reference(Cell cell);
// "D2 D3 E3"
std::string walk_text(const Walk& walk);
Walk walk_from(const Value& text, const Grid& grid);

// The characters of a realm's map.
namespace land {
constexpr char open = '.';
constexpr char woods = '*';
constexpr char heights = '^';
constexpr char water = '~';
constexpr char crossing = '=';

constexpr bool is_wet(char square) {
  return square == water || square == crossing;
}
}  // namespace land

}  // namespace goblinpress
