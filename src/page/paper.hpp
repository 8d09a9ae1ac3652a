#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/geometry.hpp"

namespace goblinpress {

constexpr double smallest_paper = 10 * points_per_mm;
constexpr double largest_paper = 1500 * points_per_mm;

struct Paper {
  std::string name;
  Size size;
};

// Those that have names.
const std::vector<Paper>& papers();
// One of those in any letter case, or a size such as "297x210mm".
Paper paper_named(std::string_view name);

// What stands on either side of the x in "6 x 9 in", in lower case and without spaces.
std::optional<std::pair<std::string, std::string>> sides_in(std::string_view text);

}  // namespace goblinpress
