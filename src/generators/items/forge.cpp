#include "generators/items/forge.hpp"

#include <fmt/format.h>

#include "base/words.hpp"
#include "generators/items/item_plan.hpp"
#include "roll/roll.hpp"

namespace goblinpress {
namespace {

double above_zero(const Value& value) {
  if (value.number() <= 0) throw Error(value.place(), "expected a number above 0");
  return value.number();
}

void add_modifiers(Record& total, const Value& source, const ItemKind& kind) {
  const Value* modifiers = source.find("modifiers");
  if (modifiers == nullptr) return;
  for (const auto& [written, amount] : modifiers->record()) {
    const std::string& name = written == "boost" ? kind.main : written;
    const Value* so_far = find_field(total, name);
    set_field(total, name,
              (so_far == nullptr ? 0 : so_far->integer()) +
                  amount.integer_between(-1'000'000, 1'000'000));
  }
}

// With variance each sheet has its own window, and so its own deck. There the first card gives only
// the tier, and the type comes off that tier's deck, so that a party seldom repeats one.
const Entry& pick_base(const Table& bases, const TierWindow& window, bool variance, Roll& roll,
                       Stream& stream) {
  const Entry& first = *roll.pick({bases, window}, 1, stream).front();
  if (!variance || !bases.dealt()) return first;
  const auto same_tier = [&](const Entry& entry) { return tier_of(entry) == tier_of(first); };
  return *roll.pick({bases, same_tier}, 1, stream).front();
}

struct Base {
  Value fields;
  int tier = 0;
  const Entry* entry = nullptr;
};

Base roll_base(const ForgeRules& rules, const ItemPlan& plan, const ItemKind& kind, Roll& roll,
               Stream stream, const Scope& scope) {
  const TierWindow window(rules, plan.tier,
                          plan.variance ? static_cast<int>(stream.weighted(rules.windows)) : 0);
  const Entry& entry = plan.base != nullptr
                           ? *plan.base
                           : pick_base(*kind.bases, window, plan.variance, roll, stream);
  const int tier = tier_of(entry) != 0 ? tier_of(entry) : stream.between(window.least, window.most);
  const Record known{{"tier", tier}};
  return {roll.step("~base",
                    [&] {
                      return roll.expand(entry, stream.fork(0), {&known, &scope});
                    }),
          tier, &entry};
}

// An item's attributes: an option or none from each group, and its entries if they are settled.
struct DrawnAttributes {
  const Combination* combination;
  std::vector<Table::Hand> entries;
};

// Draws attributes for the base type until the item is within the plan's limits, starting with
// those that it would have had without any. Where chance finds none that are, it takes the nearest.
DrawnAttributes within_limits(const ItemPlan& plan, const ItemPlan::Candidate& first,
                              const Entry& base, const ForgeRules& rules, Stream stream) {
  constexpr int most_tries = 400;
  std::vector<double> chances = plan.chances;
  for (std::size_t i = 0; i < chances.size(); ++i) {
    if (plan.candidates[i].kind != first.kind) chances[i] = 0;
  }
  DrawnAttributes nearest{};
  std::int64_t least_miss = std::numeric_limits<std::int64_t>::max();
  for (int tries = 0; tries < most_tries && least_miss > 0; ++tries) {
    Budget::spend_steps(20 + chances.size() / 16);
    if (tries > 0) stream = stream.fork("again");
    DrawnAttributes tried{
        (tries == 0 ? first : plan.candidates[stream.weighted(chances)]).combination, {}};
    Table::Hand parts{&base};
    for (const AttributeOption* option : tried.combination->picks) {
      Stream own = stream.fork(rules.groups[tried.entries.size()].name);
      tried.entries.push_back(option == nullptr ? Table::Hand{}
                                                : option->table->draw(option->count, own, {}));
      std::ranges::copy(tried.entries.back(), std::back_inserter(parts));
    }
    const std::int64_t miss = miss_of(plan.limits, parts, *first.kind);
    if (miss >= least_miss) continue;
    least_miss = miss;
    nearest = std::move(tried);
  }
  return nearest;
}

// Several entries drawn for one slot make one attribute: "Flaming Freezing". Their effects are
// added to the item's, and their words agree with the gender of its base.
Value roll_attribute(const AttributeOption& option, const Table::Hand& named, const ItemKind& kind,
                     Roll& roll, Stream stream, const Scope& scope, const std::string& gender,
                     List& effects) {
  std::vector<std::string> names;
  Record modifiers;
  for (const Entry* entry :
       named.empty() ? roll.pick({*option.table}, option.count, stream) : named) {
    const Value part = roll.step(fmt::format("~{}{}", option.slot, names.size()), [&] {
      return roll.expand(*entry, stream.fork(names.size()), scope);
    });
    part.allow_only({"name", "forms", "modifiers", "effects"});
    names.push_back(part.get("forms", Record{}).get(gender, part.at("name")).text());
    add_modifiers(modifiers, part, kind);
    const Value own = part.get("effects", List{});
    effects.insert(effects.end(), own.list().begin(), own.list().end());
  }
  return Record{{"slot", option.slot},
                {"name", fmt::format("{}", fmt::join(names, " "))},
                {"modifiers", std::move(modifiers)}};
}

}  // namespace

ItemOrder ItemOrder::from(const Value& source, const Scope& scope) {
  const Value power = Expression(source.get("power", 1)).evaluate(scope);
  if (power.number() < 0) throw Error(power.place(), "power cannot be below 0");
  List kinds = source.get("kinds", List{}).list();
  for (Value& kind : kinds) kind = Pattern(kind).evaluate(scope);
  ItemOrder order{std::move(kinds),
                  Expression(source.get("tier", 0)).evaluate(scope).integer_between(0, 1000),
                  source.get("variance", false).boolean(),
                  power.number(),
                  std::nullopt,
                  limits_from(source, scope)};
  if (const Value* rating = source.find("rating")) {
    const List& ends = rating->list();
    if (ends.size() != 2) throw Error(rating->place(), "a rating is [least, most]");
    order.rating = {ends[0].integer_between(0, 1'000'000), ends[1].integer_between(0, 1'000'000)};
  }
  return order;
}

Forge::Forge(const Value& definition, const Game& game) : name_(definition.at("name")) {
  definition.allow_only({"name", "tiers", "variance", "points", "cap", "kinds", "groups"});
  for (const auto& [name, kind] : definition.at("kinds").record()) {
    kind.allow_only({"draw", "weight", "main"});
    const Table& bases = game.tables().at(kind.at("draw").text(), kind.place());
    if (bases.entries().empty()) continue;
    rules_.kinds.push_back(
        {name, &bases, above_zero(kind.get("weight", 1)), kind.get("main", "").text()});
  }
  for (const Value& weight : definition.at("variance").list())
    rules_.windows.push_back(above_zero(weight));
  if (rules_.kinds.empty() || rules_.windows.empty()) {
    throw Error(definition.place(), "a forge needs a kind with entries, and a weight in variance");
  }
  rules_.groups = read_groups(definition.at("groups"), game);
  rules_.tiers = definition.at("tiers").integer_between(1, 1000);
  rules_.base_points = definition.at("points").integer_between(0, 1000);
  rules_.cap_percent = definition.at("cap").integer_between(1, 100);
}

Record Forge::modifier_ranges() const {
  using Ranges = std::map<std::string, std::pair<std::int64_t, std::int64_t>>;
  const auto widen = [](Ranges& ranges, const Table& table, const ItemKind& kind,
                        std::int64_t count) {
    for (const Entry& entry : table.entries()) {
      Record own;
      Problems().attempt([&] { add_modifiers(own, entry.source, kind); });
      for (const auto& [name, amount] : own) {
        auto& [least, most] = ranges[name];
        least = std::min(least, amount.integer() * count);
        most = std::max(most, amount.integer() * count);
      }
    }
  };
  // An item has one base type, and one option from each group.
  std::vector<Ranges> sources(rules_.groups.size() + 1);
  for (const ItemKind& kind : rules_.kinds) {
    widen(sources.back(), *kind.bases, kind, 1);
    for (std::size_t i = 0; i < rules_.groups.size() && !kind.main.empty(); ++i) {
      for (const AttributeOption& option : rules_.groups[i].options)
        widen(sources[i], *option.table, kind, static_cast<std::int64_t>(option.count));
    }
  }
  Ranges total;
  for (const Ranges& source : sources) {
    for (const auto& [name, range] : source)
      total[name] = {total[name].first + range.first, total[name].second + range.second};
  }
  Record ranges;
  for (const auto& [name, range] : total)
    ranges.emplace_back(name, List{range.first, range.second});
  return ranges;
}

Forges::Forges(const Game& game)
    : LazyCatalog("forge", game.pack().definitions("forge"),
                  [&game](const std::string& /*name*/, const Value& forge, Problems& /*problems*/) {
                    return Forge(forge, game);
                  }) {}

const Forge& forge_for(const Game& game, const Value& rule) {
  return game.state<Forges>().at(rule.at("forge").text(), rule.place());
}

Value Forge::make(const ItemOrder& order, Roll& roll, Stream stream, const Scope& scope) const {
  const ItemPlan plan =
      plan_item(rules_, order, ItemOptions::from(roll.game(), roll.options().given));
  const ItemPlan::Candidate& drawn = plan.candidates[stream.weighted(plan.chances)];
  const ItemKind* kind = drawn.kind;
  const Base base = roll_base(rules_, plan, *kind, roll, stream.fork("base"), scope);
  const DrawnAttributes chosen = plan.limits.empty()
                                     ? DrawnAttributes{drawn.combination, plan.named}
                                     : within_limits(plan, drawn, *base.entry, rules_, stream);
  const Combination& combination = *chosen.combination;

  Record pieces{{"base", base.fields.at("name")}};
  const std::string gender = base.fields.get("gender", "").shown();
  Record modifiers;
  add_modifiers(modifiers, base.fields, *kind);
  List attributes;
  List effects;
  for (std::size_t i = 0; i < rules_.groups.size(); ++i) {
    const std::string& group = rules_.groups[i].name;
    pieces.emplace_back(group, "");
    if (combination.picks[i] == nullptr) continue;
    attributes.push_back(roll_attribute(*combination.picks[i], chosen.entries[i], *kind, roll,
                                        stream.fork(group), scope, gender, effects));
    pieces.back().second = attributes.back().at("name");
    add_modifiers(modifiers, attributes.back(), *kind);
  }

  pieces.emplace_back("gender", gender);
  const std::string name = name_.evaluate({&pieces, &roll.constants()}).shown();
  Record item{{"name", fmt::format("{}", fmt::join(split(name, " "), " "))},
              {"kind", kind->name},
              {"base", base.fields.at("name")},
              {"tier", base.tier},
              {"rating", rules_.base_points + combination.points},
              {"attributes", std::move(attributes)},
              {"modifiers", std::move(modifiers)},
              {"effects", std::move(effects)}};
  for (const auto& field : base.fields.record()) {
    if (find_field(item, field.first) == nullptr) item.push_back(field);
  }
  return item;
}

}  // namespace goblinpress
