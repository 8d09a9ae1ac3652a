#include "page/paper.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/words.hpp"

namespace goblinpress {
namespace {

struct PaperSide {
  std::optional<double> amount;
  std::string unit;
};

PaperSide paper_side(std::string text) {
  std::ranges::replace(text, ',', '.');
  const std::size_t end = std::min(text.find_first_not_of("0123456789."), text.size());
  return {parsed<double>(text.substr(0, end)), text.substr(end)};
}

std::optional<double> points_in(std::string_view unit) {
  if (unit == "mm") return points_per_mm;
  if (unit == "cm") return 10 * points_per_mm;
  if (unit == "pt") return 1;
  if (std::ranges::count(split("in inch inches \" ″ ”", " "), unit) > 0) return points_per_inch;
  return std::nullopt;
}

std::optional<Size> paper_size(std::string_view text) {
  const auto sides = sides_in(text);
  if (!sides) return std::nullopt;
  const PaperSide width = paper_side(sides->first);
  const PaperSide height = paper_side(sides->second);
  if (!width.amount || !height.amount) return std::nullopt;
  const auto across = points_in(width.unit.empty() ? height.unit : width.unit);
  const auto down = points_in(height.unit.empty() ? width.unit : height.unit);
  if (!across || !down) {
    throw UsageError(fmt::format("the paper '{}' needs a unit", text),
                     "end it in mm, cm, in or pt, as in 297x210mm or 6x9in");
  }
  const Size size{*width.amount * *across, *height.amount * *down};
  if (size.lying().height < smallest_paper || size.lying().width > largest_paper) {
    throw UsageError(fmt::format("the paper '{}' is too {}", text,
                                 size.lying().width > largest_paper ? "large" : "small"),
                     "each side is from 10 mm to 1,500 mm");
  }
  return size;
}

}  // namespace

const std::vector<Paper>& papers() {
  static const std::vector<Paper> all{
      {"a4", {210 * points_per_mm, 297 * points_per_mm}},
      {"letter", {8.5 * points_per_inch, 11 * points_per_inch}},
      {"legal", {8.5 * points_per_inch, 14 * points_per_inch}},
      {"a5", {148 * points_per_mm, 210 * points_per_mm}},
      {"half-letter", {5.5 * points_per_inch, 8.5 * points_per_inch}},
      {"a6", {105 * points_per_mm, 148 * points_per_mm}},
      {"a3", {297 * points_per_mm, 420 * points_per_mm}},
      {"tabloid", {11 * points_per_inch, 17 * points_per_inch}},
  };
  return all;
}

Paper paper_named(std::string_view name) {
  std::vector<std::string> known;
  for (const Paper& paper : papers()) {
    if (as_typed(paper.name) == as_typed(name)) return paper;
    known.emplace_back(paper.name);
  }
  if (const auto size = paper_size(name)) return {std::string(name), *size};
  known.emplace_back("a size such as 297x210mm");
  throw UsageError("no paper '" + std::string(name) + "'", "choose " + listed(known, "or"));
}

std::optional<std::pair<std::string, std::string>> sides_in(std::string_view text) {
  std::string tight = lower(text);
  std::erase(tight, ' ');
  for (const std::string_view by : {"×", "*", "by", "x"}) {
    if (const std::size_t at = tight.find(by); at != std::string::npos)
      return std::pair(tight.substr(0, at), tight.substr(at + by.size()));
  }
  return std::nullopt;
}

}  // namespace goblinpress
