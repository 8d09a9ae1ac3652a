#pragma once

#include "roll/commission.hpp"
#include "rules/clash.hpp"

namespace goblinpress {

using Spread = Chances<std::pair<int, int>>;

// The exact chances of an item's Damage and Defense.
Spread gear_spread(const ForgeRules& rules, const Commission& plan);
// The chances of the sums of two independent spreads.
Spread added(const Spread& a, const Spread& b);

}  // namespace goblinpress
