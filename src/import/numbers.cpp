#include "import/numbers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/words.hpp"
#include "import/text.hpp"

namespace goblinpress::importing {
namespace {

constexpr std::size_t longest_number = 24;

// Without the marks between thousands, which must stand every three digits.
std::optional<std::string> ungrouped(std::string_view whole, char point) {
  const std::string_view marks = point == '.' ? ", '" : ". '";
  std::string digits;
  const bool grouped = whole.find_first_of(marks) != nowhere;
  for (std::size_t i = 0; i < whole.size(); ++i) {
    const bool mark_due = grouped && (whole.size() - i) % 4 == 0;
    if (mark_due ? i == 0 || marks.find(whole[i]) == nowhere : !is_digit(whole[i]))
      return std::nullopt;
    if (!mark_due) digits += whole[i];
  }
  return grouped && digits.starts_with('0') ? std::nullopt : std::optional(digits);
}

std::optional<int> count_in(std::string_view word) {
  const auto words = split("one two three four five", " ");
  const auto found = std::ranges::find(words, word);
  return found == words.end() ? parsed<int>(word) : static_cast<int>(found - words.begin()) + 1;
}

// What "drop lowest" or "keep the highest 3" adds to the dice before it.
std::string modifier_in(const std::vector<std::string_view>& words, std::size_t at) {
  std::string verb;
  std::string end;
  std::string count;
  for (; at < words.size(); ++at) {
    const std::string_view word = words[at];
    if (is_one_of(word, "exploding explode explodes")) return "!";
    if (is_one_of(word, "drop dropping discard")) {
      verb = "d";
    } else if (is_one_of(word, "keep keeping take use")) {
      verb = "k";
    } else if (is_one_of(word, "highest higher high best lowest lower low worst")) {
      end = is_one_of(word, "highest higher high best") ? "h" : "l";
    } else if (const auto number = count_in(word)) {
      count = std::to_string(*number);
    } else if (!is_one_of(word, "the and")) {
      break;
    }
  }
  return verb.empty() || end.empty() ? "" : verb + end + count;
}

// Closes up "d8 + d12", and "2d6 - 1" where the dash cannot be punctuation.
std::string with_sums_closed(std::string text) {
  for (std::size_t at = 0; (at = text.find('+', at)) != nowhere; ++at) {
    if (at + 1 < text.size() && text[at + 1] == ' ') text.erase(at + 1, 1);
    if (at > 0 && text[at - 1] == ' ') text.erase(--at, 1);
  }
  const std::size_t dash = text.rfind(" - ");
  if (dash != nowhere && text.find(' ', dash + 3) == nowhere) text.replace(dash, 3, "-");
  return text;
}

}  // namespace

Value typed(std::string text) {
  const auto number = text.size() < 15 ? parsed<double>(text) : std::nullopt;
  if (number && std::isfinite(*number) && number_value(*number).shown() == text)
    return number_value(*number);
  return text;
}

Value number_value(double number) {
  return number == std::floor(number) && std::abs(number) < 1e15 ? Value(std::llround(number))
                                                                 : Value(number);
}

std::optional<double> number_in(std::string_view cell, char point) {
  if (cell.empty() || cell.size() > longest_number) return std::nullopt;
  const bool negative = cell.starts_with('-') || cell.starts_with("−");
  if (negative || cell.starts_with('+')) cell.remove_prefix(cell.starts_with("−") ? 3 : 1);
  // As spreadsheets write large numbers.
  if (cell.find("E+") != nowhere || cell.find("E-") != nowhere) {
    const auto number = is_digit(cell[0]) ? parsed<double>(cell) : std::nullopt;
    return number && negative ? -*number : number;
  }
  const std::size_t at = std::min(cell.find(point), cell.size());
  const auto whole = ungrouped(cell.substr(0, at), point);
  const std::string_view decimals = cell.substr(std::min(at + 1, cell.size()));
  if (!whole || whole->size() > 15 || !std::ranges::all_of(decimals, is_digit) ||
      (at < cell.size() && decimals.empty()))
    return std::nullopt;
  const auto number =
      parsed<double>(decimals.empty() ? *whole : *whole + "." + std::string(decimals));
  return number && negative ? -*number : number;
}

std::optional<double> weight_in(std::string_view cell, char point) {
  if (cell.size() > longest_number) return std::nullopt;
  if (cell.ends_with('%')) return number_in(trimmed(cell.substr(0, cell.size() - 1)), point);
  for (const std::string_view over : {"/", " in ", "-in-"}) {
    const std::size_t at = cell.find(over);
    if (at == nowhere) continue;
    const auto part = number_in(trimmed(cell.substr(0, at)), point);
    const auto whole = number_in(trimmed(cell.substr(at + over.size())), point);
    return part && whole && *whole > 0 ? std::optional(*part / *whole) : std::nullopt;
  }
  return number_in(cell, point);
}

std::optional<double> weight_either_way(std::string_view cell) {
  const auto by_point = weight_in(cell);
  return by_point ? by_point : weight_in(cell, ',');
}

NumberStyle number_style(const Texts& cells, char separator) {
  std::string doubt;
  for (const std::string& cell : cells) {
    if (cell.find_first_of(".,") == nowhere) continue;
    const auto by_point = weight_in(cell, '.');
    const auto by_comma = weight_in(cell, ',');
    if (by_point.has_value() != by_comma.has_value()) return {by_point ? '.' : ','};
    if (by_point && doubt.empty()) doubt = cell;
  }
  // Nobody writes 1.000 for one beside a plain 500.
  const auto plain = [](const std::string& cell) { return parsed<int>(cell).has_value(); };
  if (doubt.ends_with('0') && std::ranges::any_of(cells, plain))
    return {doubt.find(',') == nowhere ? ',' : '.', doubt};
  // Spreadsheets part cells with semicolons where the comma marks decimals.
  return {separator == ';' ? ',' : '.', doubt};
}

bool looks_like_date(std::string_view cell) {
  if (cell.size() > longest_number || std::ranges::none_of(cell, is_digit)) return false;
  const auto parts = split(cell, "-/. ");
  const auto is_month = [](std::string_view part) {
    return is_one_of(part,
                     "jan feb mar apr may jun jul aug sep sept oct nov dec mrz mär mai okt dez");
  };
  const auto numbers =
      std::ranges::count_if(parts, [](auto part) { return parsed<int>(part).has_value(); });
  if (parts.size() < 2 || parts.size() > 4) return false;
  return (numbers == 3 && cell.find(' ') > 5) ||
         (numbers + 1 == std::ssize(parts) && std::ranges::any_of(parts, is_month));
}

Ranges rolls_in(std::string_view label) {
  if (label.size() > 60 || std::ranges::none_of(label.substr(0, 8), is_digit)) return {};
  // Some tools write every number with a point.
  if (label.ends_with(".0")) label.remove_suffix(2);
  if (const auto range = parse_range(label)) return {*range};
  Ranges ranges;
  for (const std::string_view part : split(label, ",")) {
    const auto range = parse_range(part);
    if (!range) return {};
    ranges.push_back(*range);
  }
  return ranges;
}

std::vector<Ranges> rolls_of(Texts labels) {
  const auto ends_with_dash = [](const std::string& label) { return label.ends_with('-'); };
  const bool dashed = std::ranges::count_if(labels, ends_with_dash) > 1;
  std::vector<Ranges> rolls;
  int reached = 0;
  for (std::string& label : labels) {
    if (dashed && ends_with_dash(label)) label.pop_back();
    while (!label.empty() && std::string_view(".):").find(label.back()) != nowhere)
      label.pop_back();
    // 00 is the lowest result where it comes first, and a d10's 0 is the highest where it is last.
    if (rolls.empty() && label.starts_with("00") && (label.size() == 2 || !is_digit(label[2])))
      label.erase(0, 1);
    const bool lone_zero = label.ends_with('0') && !label.ends_with(".0") &&
                           (label.size() == 1 || !is_digit(label.end()[-2]));
    if (lone_zero && reached > 0 && reached < 10 && rolls.size() + 1 == labels.size() &&
        (label == "0" ? reached == 9 : !parse_range(label)))
      label.insert(label.size() - 1, "1");
    rolls.push_back(rolls_in(label));
    if (!rolls.back().empty()) reached = rolls.back().back().most;
  }
  return rolls;
}

std::string range_text(Range range) {
  if (range.most == open_end) return fmt::format("{}+", range.least);
  if (range.least == open_start) return fmt::format("{} or less", range.most);
  if (range.least == range.most) return std::to_string(range.least);
  return fmt::format("{}{}{}", range.least, range.least < 0 ? " to " : "-", range.most);
}

std::string dice_in(std::string_view heading) {
  if (std::ranges::none_of(heading, [](char c) { return is_digit(c) || c == '%'; })) return {};
  const std::string text = with_sums_closed(lower(shortened(heading, 400)));
  const auto words = split(text, " \t()[]{}:;,.|*_");
  for (std::size_t i = 0; i < words.size(); ++i) {
    std::string dice(words[i]);
    // As in 2d6+CHA.
    while (!parse_dice(dice) && dice.find_first_of("+-") != nowhere)
      dice.erase(dice.find_last_of("+-"));
    if (dice.find_first_of("0123456789%") == nowhere || !parse_dice(dice)) continue;
    if (i > 0 && words[i - 1] == "exploding" && parse_dice(dice + "!")) return dice + "!";
    const std::string modified = dice + modifier_in(words, i + 1);
    return parse_dice(modified) ? modified : dice;
  }
  return {};
}

void take_dice(Origin& origin, std::string_view heading) {
  if (std::string dice = dice_in(heading); !dice.empty()) origin.dice = std::move(dice);
}

}  // namespace goblinpress::importing
