#include "text/direction.hpp"

#include <fribidi.h>

#include <algorithm>
#include <numeric>

#include "base/budget.hpp"
#include "base/error.hpp"
#include "text/characters.hpp"

namespace goblinpress {
namespace {

void find_levels(std::u32string_view paragraph, std::span<Level> levels) {
  const std::vector<FriBidiChar> text(paragraph.begin(), paragraph.end());
  const auto size = static_cast<FriBidiStrIndex>(text.size());
  std::vector<FriBidiCharType> types(text.size());
  fribidi_get_bidi_types(text.data(), size, types.data());
  if (std::ranges::none_of(types, [](FriBidiCharType type) { return FRIBIDI_IS_RTL(type) != 0; }))
    return;
  std::vector<FriBidiBracketType> brackets(text.size());
  fribidi_get_bracket_types(text.data(), size, types.data(), brackets.data());
  // FriBidi keeps the pairs of brackets in a sorted list, and looks back from each.
  const std::size_t pairs = (text.size() - std::ranges::count(brackets, FRIBIDI_NO_BRACKET)) / 2;
  Budget::spend_steps(text.size() + pairs * text.size() / 16);
  std::vector<FriBidiLevel> found(text.size());
  FriBidiParType direction = FRIBIDI_PAR_ON;
  if (fribidi_get_par_embedding_levels_ex(types.data(), brackets.data(), size, &direction,
                                          found.data()) == 0)
    throw Error("cannot work out which way a text runs");
  for (std::size_t i = 0; i < found.size(); ++i) {
    levels[i] = {static_cast<std::uint8_t>(found[i]),
                 static_cast<std::uint8_t>(direction == FRIBIDI_PAR_RTL)};
  }
}

}  // namespace

std::vector<Level> levels_of(std::u32string_view text) {
  std::vector<Level> levels(text.size());
  for (std::size_t start = 0, end = 1; end <= text.size(); ++end) {
    if (end < text.size() && !is_newline(text[end - 1])) continue;
    find_levels(text.substr(start, end - start), std::span(levels).subspan(start));
    start = end;
  }
  return levels;
}

std::vector<std::size_t> order_seen(std::span<const std::uint8_t> levels) {
  std::vector<std::size_t> order(levels.size());
  std::iota(order.begin(), order.end(), 0);
  for (int level = levels.empty() ? 0 : std::ranges::max(levels); level > 0; --level) {
    const auto within = [&](std::size_t index) { return levels[index] >= level; };
    for (auto end = order.begin(); end != order.end();) {
      const auto begin = std::find_if(end, order.end(), within);
      end = std::find_if_not(begin, order.end(), within);
      std::reverse(begin, end);
    }
  }
  return order;
}

}  // namespace goblinpress
