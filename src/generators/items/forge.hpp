// The item generator: a base type plus attributes, each with a piece of the name and modifiers.
#pragma once

#include "generators/items/attributes.hpp"
#include "generators/items/item_limits.hpp"
#include "generators/items/item_options.hpp"

namespace goblinpress {

// What a recipe asks a forge for.
struct ItemOrder {
  List kinds;  // empty for any
  int tier = 0;
  bool variance = false;
  double power = 1;
  std::optional<RatingRange> rating;
  ItemLimits limits{};

  // The tier, the power and the limits may be expressions, and a kind may have slots.
  static ItemOrder from(const Value& source, const Scope& scope);
};

struct ItemKind {
  std::string name;
  const Table* bases = nullptr;
  double weight = 1;
  // The modifier that an attribute's `boost` adds to. A kind without one takes no attributes.
  std::string main;
};

struct ForgeRules {
  std::vector<ItemKind> kinds;
  std::vector<AttributeGroup> groups;
  std::vector<double> windows;  // weights of the tier alone, ±1, ±2 and so on
  int tiers = 0;
  int base_points = 0;
  double cap_percent = 0;
  std::shared_ptr<Combinations> combinations = std::make_shared<Combinations>();
};

class Forge {
 public:
  Forge(const Value& definition, const Game& game);

  Value make(const ItemOrder& order, Roll& roll, Stream stream, const Scope& scope) const;
  // By modifier, the least and the most that an item can have.
  Record modifier_ranges() const;
  const ForgeRules& rules() const { return rules_; }

 private:
  ForgeRules rules_;
  Pattern name_;
};

// A game's forges, for Game::state().
struct Forges : LazyCatalog<Forge> {
  explicit Forges(const Game& game);
};

// The one that a rule names.
const Forge& forge_for(const Game& game, const Value& rule);

}  // namespace goblinpress
