#include "generators/odds/fight_odds.hpp"

#include "generators/odds/gear_chances.hpp"
#include "roll/game.hpp"

namespace goblinpress {
namespace {

// Replaces either number of every pair, where it is known.
PairChances settled(const PairChances& spread, std::optional<int> first,
                    std::optional<int> second) {
  PairChances result;
  for (const auto& [numbers, chance] : spread) {
    result[{first.value_or(numbers.first), second.value_or(numbers.second)}] += chance;
  }
  return result;
}

// Gear that one fighter in a million has takes as long to follow as any other, and all of it
// together moves a page's odds by a few thousandths of a percent.
FighterChances without_freaks(FighterChances chances) {
  std::erase_if(chances.gear, [](const auto& gear) { return gear.second < 1e-6; });
  const double left = total_chance(chances.gear);
  for (auto& [gear, chance] : chances.gear) chance /= left;
  return chances;
}

}  // namespace

Foe foe_from(const Value& stats) {
  return {stats.at("threat").integer_between(-100, 100), stats.at("grit").integer_between(1, 100),
          stats.at("damage").integer_between(-100, 100),
          stats.at("defense").integer_between(-100, 100)};
}

const Value& FightOdds::rules() const {
  return game_.values().at("rules");
}

ClashRules FightOdds::clash_rules() const {
  return {rules().at("clash").at("base").integer_between(-100, 100),
          rules().at("most_helpers").integer_between(0, 100),
          rules().at("most_defense").integer_between(0, 100),
          rules().at("helper_harm").integer_between(0, 100)};
}

// Strength and the stat behind Grit are each on the sheet or not, and count 0 where they are not.
PairChances FightOdds::bodies() const {
  const Value& stats = rules().at("stats");
  const auto all =
      static_cast<double>(game_.tables().at(stats.at("table").text()).entries().size());
  const double drawn = stats.at("count").number();
  const int most = stats.at("most").integer_between(0, 20);
  const double both = all > 1 ? drawn * (drawn - 1) / (all * (all - 1)) : 0;
  const double one = drawn / all - both;
  const double each = 1.0 / (2 * most + 1);
  const int grit = rules().at("grit").integer_between(1, 100);
  PairChances spread{{{0, grit}, 1 - both - 2 * one}};
  for (int a = -most; a <= most; ++a) {
    spread[{a, grit}] += one * each;
    spread[{0, grit + a}] += one * each;
    for (int b = -most; b <= most; ++b) spread[{a, grit + b}] += both * each * each;
  }
  return spread;
}

PairChances FightOdds::rolled_gear(const KnownStats& stated) const {
  const Value& fighter = rules().at("fighter");
  List orders =
      game_.recipe(fighter.at("recipe").text()).source.at(fighter.at("gear").text()).list();
  if (!stated.carries.empty()) {
    Record order = orders.at(0).record();
    std::erase_if(order,
                  [](const auto& key) { return key.first == "least" || key.first == "most"; });
    orders.clear();
    for (const std::string& kind : stated.carries) {
      set_field(order, "kinds", List{kind});
      orders.emplace_back(order);
    }
  }
  PairChances total{{{0, 0}, 1}};
  for (const Value& order : orders) {
    const ForgeRules& forge = forge_for(game_, order).rules();
    const ItemPlan plan =
        plan_item(forge, ItemOrder::from(order, {&game_.values().record()}), stated.items);
    total = added(total, gear_chances(forge, plan));
  }
  return total;
}

FighterChances FightOdds::fighter_chances(const KnownStats& stated) const {
  return {settled(bodies(), stated.strength, stated.grit),
          settled(rolled_gear(stated), stated.damage, stated.defense)};
}

std::vector<double> FightOdds::usual_chances(const Foe& foe, int gang, int foes,
                                             const Gear& gear) const {
  std::unique_lock lock(mutex_);
  if (!gear && !usual_) usual_ = without_freaks(fighter_chances({}));
  std::vector<double>& known = chances_[{foe, gang, gear}];
  if (std::ssize(known) < foes) {
    // Other threads have other fights to work out meanwhile.
    lock.unlock();
    std::vector<double> found = chances_to_win(
        clash_rules(), gear ? FighterChances{bodies(), {{*gear, 1}}} : *usual_, gang, foe, foes);
    lock.lock();
    if (known.size() < found.size()) known = std::move(found);
  }
  return {known.begin(), known.begin() + foes};
}

}  // namespace goblinpress
