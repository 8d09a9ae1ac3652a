// Finds a plan that keeps every rule, and has as few flaws as a short search allows.
#pragma once

#include "base/random.hpp"
#include "generators/interior/contents.hpp"
#include "generators/interior/plan.hpp"

namespace goblinpress::interior {

struct PlanOrder {
  int rows = 9;
  int columns = 7;
  std::vector<Contents> rooms;
  int ways = 1;
};

// An error if the grid is too small for what is asked.
Plan find_plan(const PlanOrder& order, const Stream& stream);

}  // namespace goblinpress::interior
