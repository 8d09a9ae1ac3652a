// Holds ranges against dice, and finds the dice that ranges imply.
#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "base/words.hpp"
#include "import/numbers.hpp"
#include "import/odds.hpp"

namespace goblinpress::importing {
namespace {

std::string one_die_over(Range span) {
  return span.least == 1 ? fmt::format("d{}", span.most)
                         : fmt::format("d{}{:+}", span.most - span.least + 1, span.least - 1);
}

// For 46, a d4 for the tens and a d6 for the units.
std::optional<Ways> digit_ways(int highest) {
  if (highest < 22 || highest > 9999) return std::nullopt;
  Ways ways{{0, 1}};
  for (const char sides : std::to_string(highest)) {
    if (sides < '2') return std::nullopt;
    Ways longer;
    for (const auto& [result, count] : ways) {
      for (int face = 1; face <= sides - '0'; ++face) longer[result * 10 + face] = 1;
    }
    ways = std::move(longer);
  }
  return ways;
}

std::optional<Fit> tiling(const std::vector<Ranges>& rolls, const std::string& dice,
                          const std::optional<Ways>& ways) {
  if (!ways) return std::nullopt;
  Fit fit = fit_to(rolls, dice, *ways);
  return fit.tiles() ? std::optional(std::move(fit)) : std::nullopt;
}

std::optional<Fit> tiling_digits(const std::vector<Ranges>& rolls, Range span) {
  const auto ways = digit_ways(span.most);
  if (!ways || ways->begin()->first != span.least) return std::nullopt;
  auto fit = tiling(rolls, fmt::format("d{}", span.most), ways);
  if (fit && !fit->writable) fit->dice += " (a die for each digit)";
  return fit;
}

Fit fit_named(const std::vector<Ranges>& rolls, const std::string& dice) {
  const auto ways = ways_to_roll(dice);
  if (!ways) return {dice, {}, false, fmt::format("the odds of {} are too many to work out", dice)};
  Fit fit = fit_to(rolls, dice, *ways);
  const Range span = span_of(rolls);
  const int top = ways->rbegin()->first;
  if (fit.tiles() && (top != 66 || span.least >= 11)) return fit;
  // The same name can mean other dice: "Roll a d6!", a d66 of 66 sides, a d88, a d100 from 00
  // to 99.
  std::optional<Fit> other;
  if (dice.ends_with('!')) {
    const std::string calm = dice.substr(0, dice.size() - 1);
    other = tiling(rolls, calm, ways_to_roll(calm));
  } else if (span == Range{0, top - 1} && (top == 10 || top == 100) && std::ssize(*ways) == top) {
    other = tiling(rolls, one_die_over(span), ways_to_roll(one_die_over(span)));
  } else if (span.least == 1) {
    other = tiling(rolls, dice, ways_to_roll(dice, D66::one_die));
  } else if (span.most == top) {
    other = tiling_digits(rolls, span);
  }
  return other.value_or(std::move(fit));
}

Fit fit_implied(const std::vector<Ranges>& rolls) {
  const Range span = span_of(rolls);
  if (span.least > span.most) return {{}, {}, false, "it has no rolls"};
  const std::string flat = one_die_over(span);
  const auto assumed = [&](Fit fit) {
    fit.doubt = fmt::format("no dice are named, so {} is assumed; {} names others", fit.dice,
                            option_name("dice"));
    return fit;
  };
  if (auto digits = tiling_digits(rolls, span)) return assumed(*std::move(digits));
  const std::string bell = bell_over(span);
  const auto ways = ways_to_roll(bell.empty() ? flat : bell, D66::one_die);
  if (!ways) return {{}, {}, false, "its rolls span more than 100,000 results"};
  Fit fit = fit_to(rolls, bell.empty() ? flat : bell, *ways);
  const bool open = std::ranges::any_of(rolls, [](const Ranges& ranges) {
    return !ranges.empty() &&
           (ranges.front().least == open_start || ranges.back().most == open_end);
  });
  if (fit.tiles() && open && bell.empty() && span.least != 1)
    return {{}, {}, false, "its ranges are open at the end, and no dice are named"};
  if (span.least == 1 && !open) return fit;
  fit = assumed(std::move(fit));
  if (!bell.empty())
    fit.doubt =
        fmt::format("no dice are named, so {} is assumed; {} {} makes each result as likely", bell,
                    option_name("dice"), flat);
  return fit;
}

// The rows that each result of the dice leads to.
std::map<int, std::vector<std::size_t>> rows_by_result(const std::vector<Ranges>& rolls,
                                                       const Ways& ways) {
  std::map<int, std::vector<std::size_t>> rows;
  for (const auto& [result, count] : ways) rows[result];
  for (std::size_t row = 0; row < rolls.size(); ++row) {
    for (const Range range : rolls[row]) {
      for (auto at = rows.lower_bound(range.least); at != rows.end() && at->first <= range.most;
           ++at)
        at->second.push_back(row);
    }
  }
  return rows;
}

Fit fit_within(const std::vector<std::size_t>& rows, const std::vector<Ranges>& rolls,
               const std::string& dice) {
  if (rows.size() == 1 && rolls[rows[0]].empty()) return {{}, {1}};
  std::vector<Ranges> own;
  own.reserve(rows.size());
  for (const std::size_t row : rows) own.push_back(rolls[row]);
  Fit fit = fit_to(own, dice);
  if (fit.tiles() && dice.empty() && span_of(own).least > 1 && bell_over(span_of(own)).empty())
    fit.fault = "no row has 1";
  return fit;
}

}  // namespace

Range span_of(const std::vector<Ranges>& rolls) {
  Range span{open_end, open_start};
  for (const Ranges& ranges : rolls) {
    for (const Range range : ranges) {
      span.least = std::min(span.least, range.least == open_start ? range.most : range.least);
      span.most = std::max(span.most, range.most == open_end ? range.least : range.most);
    }
  }
  return span;
}

bool has_wide_range(const std::vector<Ranges>& rolls) {
  return std::ranges::any_of(rolls, [](const Ranges& ranges) {
    return !ranges.empty() && ranges[0].least < ranges[0].most;
  });
}

std::string bell_over(Range span) {
  if (span == Range{-4, 4}) return "4dF";
  for (const int sides : {4, 6, 8, 10, 12, 20}) {
    if ((span.least == 2 || (span.least == 3 && sides <= 10) || (span.least == 4 && sides == 6)) &&
        span.most == span.least * sides)
      return fmt::format("{}d{}", span.least, sides);
  }
  return {};
}

Fit fit_to(const std::vector<Ranges>& rolls, const std::string& dice, const Ways& ways) {
  Fit fit{dice, {}, ways_to_roll(dice) == ways};
  Ways left = ways;
  for (const Ranges& ranges : rolls) {
    if (fit.tiles()) fit.faulty_row = fit.weights.size();
    if (fit.tiles() && ranges.empty()) fit.fault = "a row has no roll";
    double weight = 0;
    for (const Range range : ranges) {
      const double claimed = claim(left, range);
      weight += claimed;
      if (!fit.tiles()) continue;
      const double own = share_of(ways, range);
      if (own == 0) fit.fault = fmt::format("{} cannot roll {}", dice, range_text(range));
      if (claimed < own) fit.fault = fmt::format("{} overlaps an earlier row", range_text(range));
    }
    fit.weights.push_back(weight);
    fit.writable = fit.writable && ranges.size() == 1;
  }
  if (fit.tiles() && !left.empty()) {
    fit.fault = fmt::format("no row has {}, which {} can roll", left.begin()->first, dice);
    const auto after = std::ranges::find_if(
        rolls, [&](const Ranges& own) { return own[0].least > left.begin()->first; });
    fit.faulty_row = std::min<std::size_t>(after - rolls.begin(), rolls.size() - 1);
  }
  fit.writable = fit.writable && fit.tiles();
  return fit;
}

Fit fit_to(const std::vector<Ranges>& rolls, const std::string& dice) {
  return dice.empty() ? fit_implied(rolls) : fit_named(rolls, dice);
}

Fit fit_to_two(const std::vector<Ranges>& first, const std::string& first_dice,
               const std::vector<Ranges>& second, const std::string& second_dice) {
  constexpr int most_results = 100;
  const int top = span_of(first).most;
  Fit fit{first_dice.empty() ? fmt::format("d{}", top) : first_dice,
          std::vector<double>(first.size())};
  const auto ways = ways_to_roll(fit.dice);
  if (!ways || ways->size() > most_results)
    return {{}, {}, false, "the first of two dice may have at most 100 results"};
  std::set<std::string> seconds;
  double scale = 1;
  for (const auto& [result, rows] : rows_by_result(first, *ways)) {
    Fit inner = fit_within(rows, second, second_dice);
    if (!inner.tiles())
      return {{},
              {},
              false,
              fmt::format("after a first roll of {}, {}", result,
                          rows.empty() ? "no row follows" : inner.fault),
              rows.empty() ? 0 : rows[inner.faulty_row]};
    const double total = std::accumulate(inner.weights.begin(), inner.weights.end(), 0.0);
    for (std::size_t i = 0; i < rows.size(); ++i)
      fit.weights[rows[i]] += ways->at(result) * inner.weights[i] / total;
    if (scale < 1e6 && total < 1e6)
      scale = static_cast<double>(std::lcm(std::llround(scale), std::llround(total)));
    if (!inner.dice.empty()) seconds.insert(inner.dice);
  }
  for (double& weight : fit.weights) weight *= scale;
  if (const auto lost = std::ranges::find(fit.weights, 0); lost != fit.weights.end())
    return {{},
            {},
            false,
            fit.dice + " cannot roll this row",
            static_cast<std::size_t>(lost - fit.weights.begin())};
  fit.dice += " then " + listed({seconds.begin(), seconds.end()}, "or");
  return fit;
}

}  // namespace goblinpress::importing
