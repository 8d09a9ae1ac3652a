// A pack's tables and recipes, ready to roll. Immutable, so threads can share one.
#pragma once

#include <typeindex>

#include "pack/manifest.hpp"
#include "roll/deck.hpp"
#include "roll/roll_options.hpp"
#include "roll/table.hpp"

namespace goblinpress {

struct Recipe {
  struct Step {
    std::string name;
    RulePointer rule;
  };

  Value source;
  std::vector<Step> steps;  // a deck's fields come first
};

// The stream that a sheet's fields fork from.
Stream sheet_stream(const Stream& seed, const std::string& kind, int number);

class Game {
 public:
  // `rules` are the generators'. The pack must outlive the game.
  explicit Game(const Pack& pack, const std::vector<RuleType>& rules = {},
                Problems& problems = Problems::fatal(), Decks decks = {});
  Game(const Game&) = delete;
  Game& operator=(const Game&) = delete;

  // The sheet's kind and number, then the recipe's fields, then `rolls`: what came up in the draws
  // that have a pin. It depends on nothing but these arguments and the tables.
  Value roll_sheet(const std::string& kind, std::string_view seed, int number,
                   const RollOptions& options = {}) const;
  Value roll_table(const std::string& table, std::string_view seed, int number = 1) const;
  // Short words that are easy to read aloud.
  std::string seed_from(std::string_view entropy) const;

  const Pack& pack() const { return pack_; }
  const Manifest& manifest() const { return manifest_; }
  const RuleReader& reader() const { return reader_; }
  const Tables& tables() const { return tables_; }
  const LazyCatalog<Recipe>& recipes() const { return recipes_; }
  const Recipe& recipe(const std::string& kind) const { return recipes_.at(kind); }
  const Decks& decks() const { return decks_; }
  // Null for a kind that is not one.
  const Deck* deck(std::string_view kind) const;
  const Value& values() const { return values_; }

  // What a generator keeps for this game, made from it when first asked for.
  template <class State>
  State& state() const {
    const std::scoped_lock lock(mutex_);
    std::shared_ptr<void>& kept = states_[typeid(State)];
    if (!kept) kept = std::make_shared<State>(*this);
    return *static_cast<State*>(kept.get());
  }

 private:
  const Pack& pack_;
  Manifest manifest_;
  RuleReader reader_;
  Value values_;
  Tables tables_;
  Decks decks_;
  LazyCatalog<Recipe> recipes_;
  mutable std::recursive_mutex mutex_;
  mutable std::map<std::type_index, std::shared_ptr<void>> states_;
};

}  // namespace goblinpress
