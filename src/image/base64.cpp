#include "image/base64.hpp"

#include <array>
#include <cstdint>

namespace goblinpress {
namespace {

constexpr std::string_view base64_digits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

}  // namespace

std::string base64(std::string_view bytes) {
  std::string text;
  text.reserve((bytes.size() + 2) / 3 * 4);
  for (std::size_t at = 0; at < bytes.size(); at += 3) {
    const std::string_view some = bytes.substr(at, 3);
    std::uint32_t bits = 0;
    for (std::size_t i = 0; i < 3; ++i)
      bits = bits << 8 | (i < some.size() ? static_cast<unsigned char>(some[i]) : 0);
    for (std::size_t i = 0; i < 4; ++i)
      text += i <= some.size() ? base64_digits[bits >> (18 - 6 * i) & 63] : '=';
  }
  return text;
}

std::string from_base64(std::string_view text) {
  constexpr std::uint32_t none = 64;
  std::array<std::uint32_t, 256> values{};
  values.fill(none);
  for (std::uint32_t i = 0; i < none; ++i) values[static_cast<unsigned char>(base64_digits[i])] = i;
  std::string bytes;
  std::uint32_t bits = 0;
  int held = 0;
  for (const char digit : text) {
    const std::uint32_t value = values[static_cast<unsigned char>(digit)];
    if (value == none) continue;
    bits = bits << 6 | value;
    held += 6;
    if (held < 8) continue;
    held -= 8;
    bytes += static_cast<char>(bits >> held);
  }
  return bytes;
}

}  // namespace goblinpress
