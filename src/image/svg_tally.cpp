#include "image/svg_tally.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/cancel.hpp"
#include "base/error.hpp"
#include "base/words.hpp"

namespace goblinpress::svg {
namespace {

void refuse_over(std::size_t count, std::size_t most, std::string_view things) {
  if (count <= most) return;
  throw Error(fmt::format("an SVG may come to at most {} {}", fmt::group_digits(most), things),
              "simplify it, or export it as PNG");
}

}  // namespace

void Tally::spend_steps(std::size_t steps) {
  constexpr std::size_t between_looks = 1 << 16;
  if (steps_ / between_looks != (steps_ + steps) / between_looks) CancelToken::current().check();
  refuse_over(steps_ += steps, 60'000'000, "bytes of shapes and styles, with every repeat");
}

void Tally::spend_points(std::size_t points) {
  refuse_over(points_ += points, 2'000'000, "points and dashes");
}

void Tally::spend_effect() {
  refuse_over(++effects_, 3'000, "gradients, rasters and translucent groups");
}

void Tally::omit(const std::string& what) {
  if (std::ranges::count(omissions_, what) == 0) omissions_.push_back(what);
}

void Tally::omit(std::string_view what, std::string_view words) {
  constexpr std::size_t longest = 60;
  constexpr std::size_t most_quoted = 8;
  if (quoted_ == most_quoted) return omit("more of the like");
  std::u32string shown = decode(words.substr(0, longest));
  std::ranges::replace_if(
      shown, [](char32_t c) { return c < U' ' || (c >= 0x7f && c < 0xa0); }, U' ');
  const std::size_t before = omissions_.size();
  omit(fmt::format("{} '{}{}'", what, encode(shown), words.size() > longest ? "…" : ""));
  quoted_ += omissions_.size() - before;
}

}  // namespace goblinpress::svg
