#pragma once

#include <cstdint>
#include <string>

#include "base/value.hpp"

namespace goblinpress {

struct Color {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;

  // From "#rrggbb".
  static Color from(const Value& value);
  std::string hex() const;
  // From 0 for black to 1 for white.
  double lightness() const { return (.299 * red + .587 * green + .114 * blue) / 255; }
  bool operator==(const Color&) const = default;
};

Color mix(Color a, Color b, double share_of_b);
// The colour in shadow. Greens go teal and the rest go plum, because grey looks muddy.
Color shade(Color color);

}  // namespace goblinpress
