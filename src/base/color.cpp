#include "base/color.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace goblinpress {
namespace {

std::uint8_t channel(double level) {
  return static_cast<std::uint8_t>(std::lround(std::clamp(level, 0.0, 255.0)));
}

}  // namespace

Color Color::from(const Value& value) {
  const std::string& text = value.text();
  const char* end = text.data() + text.size();
  unsigned bits = 0;
  if (text.size() != 7 || text[0] != '#' ||
      std::from_chars(text.data() + 1, end, bits, 16).ptr != end) {
    throw Error(value.place(), fmt::format("'{}' is not a colour", text), "write it as #rrggbb");
  }
  return {static_cast<std::uint8_t>(bits >> 16), static_cast<std::uint8_t>(bits >> 8),
          static_cast<std::uint8_t>(bits)};
}

std::string Color::hex() const {
  std::string text = "#";
  for (const int level : {red, green, blue})
    text += {"0123456789abcdef"[level >> 4], "0123456789abcdef"[level & 0xF]};
  return text;
}

Color mix(Color a, Color b, double share_of_b) {
  const auto blend = [&](double from, double to) {
    return channel(std::lerp(from, to, share_of_b));
  };
  return {blend(a.red, b.red), blend(a.green, b.green), blend(a.blue, b.blue)};
}

Color shade(Color color) {
  if (color.green >= color.red) {
    return {channel(color.red * .68), channel(color.green * .77), channel(color.blue * .82)};
  }
  return {channel(color.red * .8), channel(color.green * .7), channel(color.blue * .72)};
}

}  // namespace goblinpress
