#include "generators/all.hpp"

#include "generators/items/item_plan.hpp"
#include "roll/offers.hpp"
#include "roll/roll.hpp"

namespace goblinpress {
namespace {

class ItemRule : public Rule {
 public:
  ItemRule(Value source, const RuleReader& /*reader*/) : source_(std::move(source)) {}

  Value roll(Roll& roll, Stream stream, const Scope& scope) const override {
    for (const char* key : {"tier", "power"}) roll.read(Expression(source_.get(key, 0)));
    const Value kinds = source_.get("kinds", List{});
    for (const Value& kind : kinds.list()) roll.read(Pattern(kind));
    for (const char* key : {"least", "most"}) {
      const Value bounds = source_.get(key, Record{});
      for (const auto& [name, amount] : bounds.record()) roll.read(Expression(amount));
    }
    ItemOrder order = ItemOrder::from(source_, scope);
    if (const Value* item = roll.standing(*this, List{order.tier, order.power})) return *item;
    if (roll.is_one_more()) order.kinds.clear();
    return forge_for(roll.game(), source_).make(order, roll, roll.salted(stream), scope);
  }

  Record number_ranges(const Game& game, const std::string& record) const override {
    return record == "modifiers" ? forge_for(game, source_).modifier_ranges() : Record{};
  }

 private:
  Value source_;
};

Record item_offers(const Game& game, const Value& rule) {
  const ForgeRules& rules = forge_for(game, rule).rules();
  List kinds;
  for (const ItemKind& kind : rules.kinds) kinds.emplace_back(kind.name);
  List tiers;
  for (int tier = 1; tier <= rules.tiers; ++tier) tiers.emplace_back(std::to_string(tier));
  tiers.emplace_back("all");
  const std::vector<std::string> names = forceable_names(rules);
  return {{"kind", kinds},   {"tier", tiers},    {"variance", List{}},
          {"power", List{}}, {"rating", List{}}, {"with", List(names.begin(), names.end())}};
}

Value loot_detail(const Game& game, const Recipe& recipe) {
  const Value offers = offers_of(game, recipe);
  if (offers.find("with") == nullptr) return {};
  return Record{{"kinds", offers.at("kind")},
                {"tiers", offers.at("tier").list().size() - 1},
                {"names", offers.at("with")}};
}

}  // namespace

void add_items(Generators& to) {
  to.names.emplace_back("items");
  to.sections.push_back({"forge", "tables/", true});
  to.rules.push_back({"items",
                      "forge",
                      {"forge"},
                      {"kinds", "tier", "variance", "power", "rating", "least", "most"},
                      make_rule<ItemRule>,
                      "forge",
                      item_offers});
  to.kind_details.push_back({"loot", loot_detail});
  to.preparations.push_back(
      [](const Game& game, Problems& problems) { game.state<Forges>().prepare_users(problems); });
}

}  // namespace goblinpress
