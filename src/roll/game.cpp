#include "roll/game.hpp"

#include "roll/roll.hpp"

namespace goblinpress {
namespace {

Recipe read_recipe(const Value& source, const Deck* deck, const RuleReader& reader,
                   Problems& problems) {
  Recipe recipe{source, {}};
  for (std::size_t i = 0; deck != nullptr && i < deck->fields().size(); ++i)
    recipe.steps.push_back({deck->fields()[i], deck->rule_for(i)});
  for (const auto& field : source.record()) {
    problems.attempt([&] {
      const auto& [name, rule] = field;
      if (name == "kind" || name == "number" || name == "seed" || name == "rolls") {
        throw Error(rule.place(), "a recipe cannot set '" + name + "'",
                    "call the field something else");
      }
      if (deck != nullptr && deck->gives(name)) {
        throw Error(rule.place(), "'" + name + "' comes from '" + deck->file() + "' already",
                    "call the field something else");
      }
      recipe.steps.push_back({name, reader.read(rule)});
    });
  }
  return recipe;
}

}  // namespace

Stream sheet_stream(const Stream& seed, const std::string& kind, int number) {
  return seed.fork("sheets").fork(kind).fork(number);
}

Game::Game(const Pack& pack, const std::vector<RuleType>& rules, Problems& problems, Decks decks)
    : pack_(pack),
      manifest_(pack, problems),
      reader_(pack, rules),
      values_(pack.constants()),
      tables_("table", pack.definitions("table"),
              [this](const std::string& name, const Value& table, Problems& found) {
                return Table(name, table, reader_, found);
              }),
      decks_(std::move(decks)),
      recipes_("kind of sheet", pack.definitions("recipe"),
               [this](const std::string& name, const Value& recipe, Problems& found) {
                 return read_recipe(recipe, deck(name), reader_, found);
               }) {
  tables_.prepare_users(problems);
  recipes_.prepare_users(problems);
}

const Deck* Game::deck(std::string_view kind) const {
  const auto found = decks_.find(kind);
  return found == decks_.end() ? nullptr : &found->second;
}

Value Game::roll_sheet(const std::string& kind, std::string_view seed, int number,
                       const RollOptions& options) const {
  const Stream root(seed);
  // Each kind has its own decks, or sheet 1 of two kinds would take the same cards.
  Roll roll(*this, root.fork(kind), number, options, root);
  return at_place(recipe(kind).source.place(),
                  [&]() -> Value { return roll.follow_recipe(kind, root); });
}

Value Game::roll_table(const std::string& table, std::string_view seed, int number) const {
  const Stream root(seed);
  const RollOptions options;
  Roll roll(*this, root, number, options, root);
  Stream stream = root.fork("tables").fork(table).fork(number);
  const Entry* entry = roll.pick({tables_.at(table)}, 1, stream).front();
  return roll.expand(*entry, stream.fork(0), roll.constants());
}

std::string Game::seed_from(std::string_view entropy) const {
  tables_.at(manifest_.seeds.text(), manifest_.seeds.place());
  return roll_table(manifest_.seeds.text(), entropy).shown();
}

}  // namespace goblinpress
