// A recipe's order with the user's options laid over it, or the reason why that cannot be made.
#pragma once

#include "generators/items/forge.hpp"

namespace goblinpress {

struct ItemPlan {
  // The kinds and combinations of attributes that are left, with their relative chances.
  struct Candidate {
    const ItemKind* kind;
    const Combination* combination;
  };
  Combinations::All dressed;  // which they point to
  Combinations::All bare;
  std::vector<Candidate> candidates;
  std::vector<double> chances;

  int tier = 0;
  bool variance = false;
  const Entry* base = nullptr;     // if named
  std::vector<Table::Hand> named;  // for each group, the attributes that were named
  ItemLimits limits;
};

ItemPlan plan_item(const ForgeRules& rules, const ItemOrder& order, const ItemOptions& asked);

// The base types and attributes that an option can name.
std::vector<std::string> forceable_names(const ForgeRules& rules);

// 0 for a base type that suits any tier.
int tier_of(const Entry& base);

// The tiers within reach of one, or all of them for tier 0. It filters base types.
struct TierWindow {
  TierWindow(const ForgeRules& rules, int tier, int reach);
  bool operator()(const Entry& base) const;

  int least;
  int most;
};

}  // namespace goblinpress
