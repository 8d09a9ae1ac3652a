#include "generators/interior/area.hpp"

#include <algorithm>
#include <array>

namespace goblinpress::interior {

Area Area::box(Cell corner, int rows, int columns) {
  // Of each number of whole rows from the top, and of whole columns from the left.
  static const auto [above, before] = [] {
    std::pair<std::array<Bits, stride>, std::array<Bits, stride>> all;
    for (std::size_t count = 1; count < stride; ++count) {
      all.first[count] = all.first[count - 1];
      all.second[count] = all.second[count - 1];
      for (std::size_t i = 0; i < longest_side; ++i) {
        all.first[count].set((count - 1) * stride + i);
        all.second[count].set(i * stride + count - 1);
      }
    }
    return all;
  }();
  const auto within = [](int count) { return std::clamp(count, 0, longest_side); };
  return Area(above[within(corner.row + rows)] & ~above[within(corner.row)] &
              before[within(corner.column + columns)] & ~before[within(corner.column)]);
}

Walk Area::cells() const {
  Walk all;
  const std::size_t count = bits_.count();
  all.reserve(count);
  for (std::size_t i = 0; all.size() < count; ++i) {
    if (bits_[i]) all.push_back({static_cast<int>(i / stride), static_cast<int>(i % stride)});
  }
  return all;
}

// Inlined, a bitset's shifts by a constant take a third of the time.
[[gnu::flatten]] Area Area::grown() const {
  static const Area whole = box({}, longest_side, longest_side);
  return Area(bits_ | bits_ << 1 | bits_ >> 1 | bits_ << stride | bits_ >> stride) & whole;
}

bool Area::is_joined() const {
  if (empty()) return false;
  std::size_t first = 0;
  while (!bits_[first]) ++first;
  Area reached(Bits().set(first));
  for (Area before; before.bits_ != reached.bits_;) {
    before = reached;
    reached = reached.grown() & *this;
  }
  return reached.bits_ == bits_;
}

int Area::narrows() const {
  const Bits pairs = bits_ & bits_ >> 1;
  const Bits corners = pairs & pairs >> stride;
  const Bits tops = corners | corners << 1;
  return (*this - Area(tops | tops << stride)).size();
}

}  // namespace goblinpress::interior
