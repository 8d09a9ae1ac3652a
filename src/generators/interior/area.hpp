// Sets of squares. A plan is searched for, so these are bits, and cheap to test and throw away.
#pragma once

#include <bitset>

#include "generators/grid/grid.hpp"

namespace goblinpress::interior {

constexpr int longest_side = 15;

class Area {
 public:
  Area() = default;
  // As much of it as a plan can hold.
  static Area box(Cell corner, int rows, int columns);

  bool has(Cell cell) const { return can_hold(cell) && bits_[place_of(cell)]; }
  int size() const { return static_cast<int>(bits_.count()); }
  bool empty() const { return bits_.none(); }
  Walk cells() const;

  Area operator&(const Area& other) const { return Area(bits_ & other.bits_); }
  Area operator|(const Area& other) const { return Area(bits_ | other.bits_); }
  Area operator-(const Area& other) const { return Area(bits_ & ~other.bits_); }
  void add(Cell cell) { bits_.set(place_of(cell)); }

  // With the squares to its north, south, east and west.
  Area grown() const;
  // Whether those steps lead from any of its squares to any other.
  bool is_joined() const;
  // How many of its squares are in no block of two by two.
  int narrows() const;

 private:
  // A spare column keeps a shift from wrapping into the next row.
  static constexpr std::size_t stride = longest_side + 1;
  using Bits = std::bitset<stride * stride>;

  explicit Area(const Bits& bits) : bits_(bits) {}
  static bool can_hold(Cell cell) {
    return cell.row >= 0 && cell.row < longest_side && cell.column >= 0 &&
           cell.column < longest_side;
  }
  static std::size_t place_of(Cell cell) { return cell.row * stride + cell.column; }

  Bits bits_;
};

}  // namespace goblinpress::interior
