// Reads a game's fighters out of its tables, so that odds can be worked out for them.
#pragma once

#include <mutex>
#include <optional>
#include <tuple>

#include "base/value.hpp"
#include "generators/items/item_options.hpp"
#include "generators/odds/clash.hpp"

namespace goblinpress {

// What is known of each fighter in a gang. Whatever is not is averaged over all that can be rolled.
struct KnownStats {
  std::optional<int> strength;
  std::optional<int> grit;
  std::optional<int> damage;
  std::optional<int> defense;
  std::vector<std::string> carries;  // kinds of item, in place of the starting loot
  ItemOptions items;
};

constexpr int most_foes = 8;

Foe foe_from(const Value& stats);

class FightOdds {
 public:
  explicit FightOdds(const Game& game) : game_(game) {}

  const Value& rules() const;
  ClashRules clash_rules() const;
  FighterChances fighter_chances(const KnownStats& stated) const;
  // For freshly rolled fighters, with this Damage and Defense if any. Remembered, since a journey
  // meets the same foes again and again.
  using Gear = std::optional<std::pair<int, int>>;
  std::vector<double> usual_chances(const Foe& foe, int gang, int foes,
                                    const Gear& gear = {}) const;

 private:
  Chances<std::pair<int, int>> bodies() const;
  Chances<std::pair<int, int>> rolled_gear(const KnownStats& stated) const;

  const Game& game_;
  mutable std::mutex mutex_;
  mutable std::optional<FighterChances> usual_;
  mutable std::map<std::tuple<Foe, int, Gear>, std::vector<double>> chances_;
};

}  // namespace goblinpress
