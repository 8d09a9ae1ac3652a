// Unicode's bidirectional algorithm. Text at an odd level runs from right to left.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace goblinpress {

struct Level {
  std::uint8_t own = 0;
  std::uint8_t of_paragraph = 0;  // that of its first letter; a newline starts another

  bool right_to_left() const { return own % 2 == 1; }
  bool operator==(const Level&) const = default;
};

// One for each character.
std::vector<Level> levels_of(std::u32string_view text);
// The indexes of the things on one line, as they stand from left to right.
std::vector<std::size_t> order_seen(std::span<const std::uint8_t> levels);

}  // namespace goblinpress
