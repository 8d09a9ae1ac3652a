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
  bool operator==(const Color&) const = default;
};

Color mix(Color a, Color b, double share_of_b);
// The colour in shadow. Greens go teal and the rest go plum, because grey looks muddy.
Color shade(Color color);

}  // namespace goblinpress
