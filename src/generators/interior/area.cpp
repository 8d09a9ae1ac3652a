#include "generators/interior/area.hpp"

#include <algorithm>

namespace goblinpress::interior {

Area Area::box(Cell corner, int rows, int columns) {
  const int left = std::clamp(corner.column, 0, longest_side);
  const int right = std::clamp(corner.column + columns, left, longest_side);
  const Bits line((1U << right) - (1U << left));
  Bits bits;
  for (int row = std::max(corner.row, 0); row < std::min(corner.row + rows, longest_side); ++row)
    bits |= line << (row * stride);
  return Area(bits);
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

Area Area::grown() const {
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
