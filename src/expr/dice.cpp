#include "expr/dice.hpp"

#include <algorithm>
#include <limits>
#include <numeric>
#include <string>

#include "base/words.hpp"

namespace goblinpress {
namespace {

bool take_any(std::string_view& text, std::initializer_list<std::string_view> any) {
  const auto* found = std::ranges::find_if(any, [&](auto word) { return text.starts_with(word); });
  if (found != any.end()) text.remove_prefix(found->size());
  return found != any.end();
}

// Percentile dice show 100 as 00.
std::optional<int> take_number(std::string_view& text) {
  const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
  const auto value = parsed<int>(digits);
  if (digits.size() > 7 || !value) return std::nullopt;
  text.remove_prefix(digits.size());
  if (digits == "00") return 100;
  return digits == "000" ? 1000 : value;
}

std::optional<int> take_signed_number(std::string_view& text) {
  const bool negative = take_any(text, {"-", "−", "–"});
  if (!negative) take_any(text, {"+"});
  const auto number = take_number(text);
  return number && negative ? -*number : number;
}

// In lower case and without spaces. Empty if it is too long, or a space is all that parts two
// numbers.
std::string closed_up(std::string_view text) {
  constexpr std::size_t longest = 60;
  if (text.size() > longest) return {};
  std::string out;
  bool gap = false;
  for (const unsigned char c : text) {
    if (gap && is_digit(static_cast<char>(c)) && !out.empty() && is_digit(out.back())) return {};
    gap = c == ' ';
    if (!gap) out += static_cast<char>(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
  }
  return out;
}

std::optional<DicePool> take_pool(std::string_view& text, int count) {
  DicePool pool{count};
  pool.fudge = take_any(text, {"f"});
  if (pool.fudge) {
    pool.sides = 3;
  } else {
    pool.sides = take_any(text, {"%"}) ? 100 : take_number(text).value_or(0);
  }
  pool.take_modifiers(text);
  return pool.can_be_rolled() ? std::optional(pool) : std::nullopt;
}

std::optional<Range> take_range(std::string_view& text) {
  constexpr int lowest = std::numeric_limits<int>::min();
  constexpr int highest = std::numeric_limits<int>::max();
  const bool up_to = take_any(text, {"≤", "<=", "upto"});
  const bool from = !up_to && take_any(text, {"≥", ">="});
  const bool below = !up_to && !from && take_any(text, {"<"});
  const bool above = !up_to && !from && !below && take_any(text, {">"});
  const auto first = take_signed_number(text);
  if (!first) return std::nullopt;
  if (below) return Range{lowest, *first - 1};
  if (above) return Range{*first + 1, highest};
  if (up_to || take_any(text, {"orless", "orlower", "orunder", "orbelow"}))
    return Range{lowest, *first};
  if (from || take_any(text, {"+", "ormore", "orhigher", "orover", "orabove"}))
    return Range{*first, highest};
  // Two hyphens are a typed dash, unless the range may end below zero.
  const bool dash = (*first >= 0 && take_any(text, {"--"})) ||
                    take_any(text, {"-", "–", "—", "−", "‑", "‒", "‐"});
  if (dash && text.empty()) return Range{lowest, *first};
  if (!dash && !take_any(text, {"..", "to", "~"})) return Range{*first, *first};
  const auto last = take_signed_number(text);
  return last ? std::optional(Range{*first, *last}) : std::nullopt;
}

}  // namespace

void DicePool::take_modifiers(std::string_view& text) {
  // In an expression, d6!=3 compares.
  if (!text.starts_with("!=") || text.starts_with("!==")) explodes = take_any(text, {"!"});
  const bool high = text.size() > 1 && text[1] == 'h';
  const bool low = text.size() > 1 && text[1] == 'l';
  if (take_any(text, {"kh", "kl", "k"})) {
    dropped = count - take_number(text).value_or(1);
    drops_highest = low;
  } else if (take_any(text, {"dh", "dl"})) {
    dropped = take_number(text).value_or(1);
    drops_highest = high;
  }
}

bool DicePool::can_be_rolled() const {
  return sides >= (explodes ? 2 : 1) && dropped >= 0 && dropped < count && !(fudge && explodes);
}

std::int64_t DicePool::roll(Stream& stream) const {
  constexpr int most_throws = 100;
  std::vector<std::int64_t> dice(count, fudge ? -2 : 0);
  for (std::int64_t& die : dice) {
    for (int throws = 0; throws < most_throws; ++throws) {
      const auto face = 1 + static_cast<std::int64_t>(stream.below(sides));
      die += face;
      if (!explodes || face < sides) break;
    }
  }
  std::ranges::sort(dice);
  const auto first = dice.begin() + (drops_highest ? 0 : dropped);
  return std::accumulate(first, first + (count - dropped), std::int64_t{0});
}

std::optional<DiceSum> parse_dice(std::string_view text) {
  const std::string closed = closed_up(text);
  std::string_view rest = closed;
  DiceSum sum;
  for (bool minus = false;;) {
    const auto number = take_number(rest);
    if (take_any(rest, {"d", "w"})) {
      const auto pool = take_pool(rest, number.value_or(1));
      if (!pool) return std::nullopt;
      (minus ? sum.subtracted : sum.added).push_back(*pool);
    } else if (number) {
      sum.bonus += minus ? -*number : *number;
    } else {
      return std::nullopt;
    }
    minus = take_any(rest, {"-", "−"});
    if (!minus && !take_any(rest, {"+"})) break;
  }
  return rest.empty() && !sum.added.empty() ? std::optional(sum) : std::nullopt;
}

std::optional<Range> parse_range(std::string_view text) {
  const std::string closed = closed_up(text);
  std::string_view rest = closed;
  const auto range = take_range(rest);
  take_any(rest, {".", ")", ":"});
  return range && rest.empty() && range->least <= range->most ? range : std::nullopt;
}

double share_of(const Ways& ways, Range range) {
  double share = 0;
  for (auto result = ways.lower_bound(range.least);
       result != ways.end() && result->first <= range.most; ++result)
    share += result->second;
  return share;
}

double claim(Ways& ways, Range range) {
  const double share = share_of(ways, range);
  if (share > 0) ways.erase(ways.lower_bound(range.least), ways.upper_bound(range.most));
  return share;
}

}  // namespace goblinpress
