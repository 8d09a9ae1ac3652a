// Paths as PDF's operators, in as few bytes as their look allows. They are most of a file.
#pragma once

#include <fmt/format.h>

#include <cstring>
#include <string_view>

#include "base/path.hpp"

namespace goblinpress {

// Unlike a string, it grows without a call and without clearing what it grows by.
using Operators = fmt::memory_buffer;

inline void put(Operators& out, std::string_view bytes) {
  const std::size_t size = out.size();
  out.resize(size + bytes.size());
  std::memcpy(out.data() + size, bytes.data(), bytes.size());
}

inline std::string_view bytes_in(const Operators& operators) {
  return {operators.data(), operators.size()};
}

// With a space after it, and at most so many decimal places, up to 4.
void put_number(Operators& out, double number, int places);

// To the nearest half.
void put_exact(Operators& out, const Path& path, const Transform& place);

// To the nearest whole number, from an origin of its own, so that numbers are short and a moved
// copy has the same ones. The stream's origin is moved there, and `origin` follows it. A stroke may
// be painted contour by contour, each from its own origin, with this operator `between` them.
void put_freehand(Operators& out, const Path& path, const Transform& place, Point& origin,
                  std::string_view between = {});

}  // namespace goblinpress
