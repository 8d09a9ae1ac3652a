// From the ranges of a table's rows to their odds.
#pragma once

#include "import/draft.hpp"

namespace goblinpress::importing {

// Ranges held against dice.
struct Fit {
  std::string dice{};
  std::vector<double> weights{};  // where rows overlap, the earlier keeps the result
  bool writable = false;          // a table's `dice` mean the same
  std::string fault{};            // the first reason that they do not tile
  std::size_t faulty_row = 0;
  std::string doubt{};  // where the dice were a choice among several

  bool tiles() const { return fault.empty(); }
};

Fit fit_to(const std::vector<Ranges>& rolls, const std::string& dice, const Ways& ways);
// With no dice, those that the ranges imply.
Fit fit_to(const std::vector<Ranges>& rolls, const std::string& dice = {});
// Two dice, the second rolled within the first. A row with no second roll takes them all.
Fit fit_to_two(const std::vector<Ranges>& first, const std::string& first_dice,
               const std::vector<Ranges>& second, const std::string& second_dice);

// From the lowest number that is written to the highest.
Range span_of(const std::vector<Ranges>& rolls);
bool has_wide_range(const std::vector<Ranges>& rolls);
// Such as 2d6 for 2 to 12. Empty if no usual dice have that span.
std::string bell_over(Range span);

std::vector<Ranges> ranges_of(const Draft& draft);
void take_odds(Draft& draft, const Fit& fit);
// For rows with ranges. It refuses those that do not tile, unless the dice were asked for.
void settle_ranges(Draft& draft, Job& job);
// For rows without: if dice are named, a row for each result in order.
void settle_order(Draft& draft, Job& job);

}  // namespace goblinpress::importing
