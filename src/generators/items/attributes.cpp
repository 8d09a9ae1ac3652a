#include "generators/items/attributes.hpp"

#include <algorithm>

#include "base/budget.hpp"

namespace goblinpress {
namespace {

constexpr std::size_t most_combinations = 100'000;

AttributeOption read_option(const Value& source, const std::string& group, const Game& game) {
  source.allow_only({"slot", "draw", "count", "points", "chance"});
  const Value& chance = source.at("chance");
  if (chance.number() <= 0 || chance.number() > 100) {
    throw Error(chance.place(), "a chance is a percentage above 0 and at most 100");
  }
  const TableChoice choice(source.at("draw"), game.reader());
  return {source.get("slot", group).text(),
          &choice.in(game.tables()),
          choice,
          static_cast<std::size_t>(source.get("count", 1).integer_between(1, most_entries)),
          source.at("points").integer_between(0, 1000),
          chance.number()};
}

using Outcomes = std::vector<std::pair<const AttributeOption*, double>>;

Outcomes outcomes_of(const AttributeGroup& group, double power, double cap_percent, bool certain) {
  double total = 0;
  for (const AttributeOption& option : group.options) total += option.percent;
  const double some = certain ? 1 : std::min(total * power, cap_percent) / 100;
  Outcomes outcomes{{nullptr, 1 - some}};
  for (const AttributeOption& option : group.options) {
    outcomes.emplace_back(&option, some * option.percent / total);
  }
  return outcomes;
}

std::vector<Combination> extended(const std::vector<Combination>& starts,
                                  const AttributeGroup& group, const Outcomes& outcomes) {
  const Outcomes nothing{{nullptr, 1}};
  std::vector<Combination> longer;
  for (const Combination& start : starts) {
    const bool open = !group.needs || start.picks[*group.needs] != nullptr;
    for (const auto& [option, chance] : open ? outcomes : nothing) {
      if (chance <= 0) continue;
      Combination& next = longer.emplace_back(start);
      next.picks.push_back(option);
      next.points += option == nullptr ? 0 : option->points;
      next.chance *= chance;
    }
  }
  return longer;
}

std::vector<Combination> combinations(const std::vector<AttributeGroup>& groups, double power,
                                      double cap_percent, const Picks& forced) {
  std::vector<bool> certain(groups.size());
  for (std::size_t i = groups.size(); i-- > 0;) {
    if ((certain[i] || forced[i] != nullptr) && groups[i].needs) certain[*groups[i].needs] = true;
  }

  std::vector<Combination> all(1);
  for (std::size_t i = 0; i < groups.size(); ++i) {
    const AttributeGroup& group = groups[i];
    const Outcomes outcomes = forced[i] != nullptr
                                  ? Outcomes{{forced[i], 1}}
                                  : outcomes_of(group, power, cap_percent, certain[i]);
    all = extended(all, group, outcomes);
  }
  return all;
}

}  // namespace

std::vector<AttributeGroup> read_groups(const Value& groups, const Game& game) {
  std::vector<AttributeGroup> read;
  std::size_t ways = 1;
  for (const auto& [name, source] : groups.record()) {
    source.allow_only({"needs", "options"});
    AttributeGroup group{name, std::nullopt, {}};
    if (const Value* needs = source.find("needs")) {
      const auto earlier = std::ranges::find(read, needs->text(), &AttributeGroup::name);
      if (earlier == read.end()) {
        throw Error(needs->place(), "no group '" + needs->text() + "' comes before this one");
      }
      group.needs = earlier - read.begin();
    }
    for (const Value& option : source.at("options").list()) {
      AttributeOption ready = read_option(option, name, game);
      // Switching a table's entries off switches off the options that it can no longer fill.
      if (ready.table->entries().size() >= ready.count) group.options.push_back(std::move(ready));
    }
    ways *= group.options.size() + 1;
    if (ways > most_combinations) {
      throw Error(source.place(), "attributes may combine in at most 100,000 ways");
    }
    read.push_back(std::move(group));
  }
  return read;
}

Combinations::All Combinations::of(const std::vector<AttributeGroup>& groups, double power,
                                   double cap_percent, const Picks& forced) {
  constexpr std::size_t most_known = 16;
  const std::scoped_lock lock(mutex_);
  if (known_.size() > most_known) known_.clear();
  All& all = known_[{power, forced}];
  if (!all)
    all = std::make_shared<const std::vector<Combination>>(
        combinations(groups, power, cap_percent, forced));
  Budget::spend_steps(all->size());
  return all;
}

}  // namespace goblinpress
