#include "text/direction.hpp"

#include <algorithm>
#include <numeric>

#include "text/characters.hpp"
#include "text/flow.hpp"

namespace goblinpress {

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
