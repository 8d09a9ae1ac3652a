// The bounds that a recipe sets on an item's modifiers.
#pragma once

#include <limits>

#include "roll/table.hpp"

namespace goblinpress {

struct ItemKind;

struct ModifierLimit {
  std::string name;
  int least = std::numeric_limits<int>::min();
  int most = std::numeric_limits<int>::max();

  // How far outside the bounds an amount is.
  std::int64_t miss(std::int64_t amount) const;
};

using ItemLimits = std::vector<ModifierLimit>;

// From a rule's `least` and `most`, whose amounts may be expressions.
ItemLimits limits_from(const Value& rule, const Scope& scope);
// What a base type or an attribute, as it is written, adds to one modifier.
int amount_in(const Entry& entry, const ItemKind& kind, const std::string& modifier);
// 0 where an item of these parts is within every limit.
std::int64_t miss_of(const ItemLimits& limits, const Table::Hand& parts, const ItemKind& kind);

}  // namespace goblinpress
