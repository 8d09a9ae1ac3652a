#include "layout/length.hpp"

#include <fmt/format.h>

#include <charconv>

#include "base/words.hpp"

namespace goblinpress {
namespace {

Length parse_length(std::string_view text, const Place& place, bool flexible) {
  constexpr double largest = 10'000;
  if (flexible && text == "auto") return {};
  double amount = -1;
  const char* end = text.data() + text.size();
  const std::string_view unit(std::from_chars(text.data(), end, amount).ptr, end);
  if (amount >= 0 && amount <= largest) {
    if (unit == "pt" || (unit.empty() && amount == 0)) return {Length::Unit::points, amount};
    if (unit == "mm") return {Length::Unit::points, amount * points_per_mm};
    if (unit == "cm" && amount <= largest / 10)
      return {Length::Unit::points, amount * 10 * points_per_mm};
    if (unit == "%" && flexible && amount <= 100) return {Length::Unit::percent, amount};
    if (unit == "in") return {Length::Unit::points, amount * points_per_inch};
    if (unit == "fr" && flexible && amount > 0) return {Length::Unit::share, amount};
  }
  if (unit == "%" && amount >= 0) {
    throw Error(place, fmt::format("'{}' is not a length here", text),
                "only a width, a height or a radius can be a percentage, up to 100%");
  }
  throw Error(place, fmt::format("'{}' is not a length", text),
              flexible ? "write it like 12mm, 2cm, 9pt, 1in, 50%, 2fr or auto"
                       : "write it like 12mm, 2cm, 9pt or 1in");
}

}  // namespace

Length Length::from(const Value& value) {
  return parse_length(value.shown(), value.place(), true);
}

double distance_from(const Value& value) {
  return parse_length(value.shown(), value.place(), false).amount;
}

Edges Edges::from(const Value& value) {
  const std::string text = value.shown();
  std::vector<double> sides;
  for (const std::string_view word : split(text, " "))
    sides.push_back(parse_length(word, value.place(), false).amount);
  if (sides.size() != 1 && sides.size() != 2 && sides.size() != 4) {
    throw Error(value.place(), "expected one, two or four lengths");
  }
  const auto side = [&](std::size_t i) { return sides[i % sides.size()]; };
  return {side(0), side(1), side(2), side(3)};
}

}  // namespace goblinpress
