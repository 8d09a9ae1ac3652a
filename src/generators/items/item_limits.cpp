#include "generators/items/item_limits.hpp"

#include <algorithm>

#include "generators/items/forge.hpp"

namespace goblinpress {

std::int64_t ModifierLimit::miss(std::int64_t amount) const {
  return std::max<std::int64_t>({least - amount, amount - most, 0});
}

ItemLimits limits_from(const Value& rule, const Scope& scope) {
  ItemLimits limits;
  for (const auto& [key, end] :
       {std::pair("least", &ModifierLimit::least), std::pair("most", &ModifierLimit::most)}) {
    const Value bounds = rule.get(key, Record{});
    for (const auto& [name, amount] : bounds.record()) {
      limits.push_back({name});
      limits.back().*end = Expression(amount).evaluate(scope).integer_between(-1000, 1000);
    }
  }
  return limits;
}

int amount_in(const Entry& entry, const ItemKind& kind, const std::string& modifier) {
  const Value* modifiers = entry.source.find("modifiers");
  if (modifiers == nullptr) return 0;
  const auto written = [&](const std::string& name) {
    return modifiers->get(name, 0).integer_between(-1000, 1000);
  };
  return written(modifier) + (kind.main == modifier ? written("boost") : 0);
}

std::int64_t miss_of(const ItemLimits& limits, const Table::Hand& parts, const ItemKind& kind) {
  std::int64_t miss = 0;
  for (const ModifierLimit& limit : limits) {
    std::int64_t total = 0;
    for (const Entry* part : parts) total += amount_in(*part, kind, limit.name);
    miss += limit.miss(total);
  }
  return miss;
}

}  // namespace goblinpress
