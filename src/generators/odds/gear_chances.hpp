#pragma once

#include "generators/items/item_plan.hpp"
#include "generators/odds/clash.hpp"

namespace goblinpress {

using PairChances = Chances<std::pair<int, int>>;

// The exact chances of an item's Damage and Defense.
PairChances gear_chances(const ForgeRules& rules, const ItemPlan& plan);
double total_chance(const PairChances& spread);

// The chances of the sums of two independent spreads.
PairChances added(const PairChances& a, const PairChances& b);

}  // namespace goblinpress
