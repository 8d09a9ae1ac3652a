#include "generators/odds/gear_chances.hpp"

#include <algorithm>
#include <numeric>

#include "base/budget.hpp"

namespace goblinpress {
namespace {

const PairChances nothing{{{0, 0}, 1}};

void mix_in(PairChances& total, const PairChances& more, double share) {
  for (const auto& [numbers, chance] : more) total[numbers] += chance * share;
}

PairChances numbers_of(const Entry& entry, const ItemKind& kind) {
  return {{{amount_in(entry, kind, "damage"), amount_in(entry, kind, "defense")}, 1}};
}

// `count` different entries, drawn by weight.
PairChances drawn_from(const Table::Hand& entries, std::size_t count, const ItemKind& kind) {
  if (count == 0) return nothing;
  const Budget::Level level;
  Budget::spend_steps(entries.size());
  if (count > 1) Budget::spend_bytes(entries.size() * sizeof(void*));
  double total = 0;
  for (const Entry* entry : entries) total += static_cast<double>(entry->weight);
  PairChances spread;
  for (const Entry* entry : entries) {
    Table::Hand rest = count > 1 ? entries : Table::Hand{};
    std::erase(rest, entry);
    mix_in(spread, added(numbers_of(*entry, kind), drawn_from(rest, count - 1, kind)),
           static_cast<double>(entry->weight) / total);
  }
  return spread;
}

PairChances base_spread(const ForgeRules& rules, const ItemPlan& plan, const ItemKind& kind) {
  if (plan.base != nullptr) return numbers_of(*plan.base, kind);
  const std::vector<double> weights = plan.variance ? rules.windows : std::vector{1.0};
  const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
  PairChances spread;
  for (std::size_t reach = 0; reach < weights.size(); ++reach) {
    const TierWindow window(rules, plan.tier, static_cast<int>(reach));
    mix_in(spread, drawn_from(kind.bases->candidates(1, window), 1, kind), weights[reach] / total);
  }
  return spread;
}

// A base type keeps its chance, since only its attributes are drawn again to meet the limits.
PairChances dressed(const PairChances& bases, const PairChances& attributes,
                    const ItemLimits& limits) {
  if (limits.empty()) return added(bases, attributes);
  const auto miss = [&](const auto& outcome) {
    std::int64_t total = 0;
    for (const ModifierLimit& limit : limits) {
      if (limit.name == "damage") total += limit.miss(outcome.first.first);
      if (limit.name == "defense") total += limit.miss(outcome.first.second);
    }
    return total;
  };

  PairChances spread;
  for (const auto& [numbers, chance] : bases) {
    PairChances items = added({{numbers, 1}}, attributes);
    std::erase_if(items, [](const auto& outcome) { return outcome.second == 0; });
    if (items.empty()) continue;
    const std::int64_t nearest = miss(*std::ranges::min_element(items, {}, miss));
    std::erase_if(items, [&](const auto& outcome) { return miss(outcome) > nearest; });
    mix_in(spread, items, chance * total_chance(attributes) / total_chance(items));
  }
  return spread;
}

}  // namespace

double total_chance(const PairChances& spread) {
  double total = 0;
  for (const auto& [numbers, chance] : spread) total += chance;
  return total;
}

PairChances added(const PairChances& a, const PairChances& b) {
  Budget::spend_steps(a.size() * b.size());
  PairChances sums;
  for (const auto& [x, p] : a) {
    for (const auto& [y, q] : b) sums[{x.first + y.first, x.second + y.second}] += p * q;
  }
  return sums;
}

PairChances gear_chances(const ForgeRules& rules, const ItemPlan& plan) {
  const double total = std::accumulate(plan.chances.begin(), plan.chances.end(), 0.0);
  std::map<std::pair<const ItemKind*, const AttributeOption*>, PairChances> known;
  std::map<const ItemKind*, PairChances> attributes;
  for (std::size_t i = 0; i < plan.candidates.size(); ++i) {
    const auto& [kind, combination] = plan.candidates[i];
    PairChances sum = nothing;
    for (std::size_t group = 0; group < combination->picks.size(); ++group) {
      const AttributeOption* option = combination->picks[group];
      if (option == nullptr) continue;
      PairChances& own = known[{kind, option}];
      if (own.empty()) {
        const Table::Hand& named = plan.named[group];
        own = drawn_from(named.empty() ? option->table->candidates(option->count, {}) : named,
                         option->count, *kind);
      }
      sum = added(sum, own);
    }
    mix_in(attributes[kind], sum, plan.chances[i] / total);
  }
  PairChances spread;
  for (const auto& [kind, extras] : attributes)
    mix_in(spread, dressed(base_spread(rules, plan, *kind), extras, plan.limits), 1);
  return spread;
}

}  // namespace goblinpress
