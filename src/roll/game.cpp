#include "roll/game.hpp"

#include "roll/roll.hpp"

namespace goblinpress {
namespace {

Recipe read_recipe(const Value& source, Problems& problems) {
  Recipe recipe{source, {}};
  for (const auto& field : source.record()) {
    problems.attempt([&] {
      const auto& [name, rule] = field;
      if (name == "kind" || name == "number" || name == "seed" || name == "rolls") {
        throw Error(rule.place(), "a recipe cannot set '" + name + "'",
                    "call the field something else");
      }
      recipe.fields.push_back({name, compile_rule(rule)});
    });
  }
  return recipe;
}

}  // namespace

Stream sheet_stream(const Stream& seed, const std::string& kind, int number) {
  return seed.fork("sheets").fork(kind).fork(number);
}

Game::Game(const Pack& pack, Problems& problems) : values_(pack.section("values")) {
  tables_.fill(pack.section("table"), problems, [&](const std::string& name, const Value& table) {
    return Table(name, table, problems);
  });
  recipes_.fill(pack.section("recipe"), problems,
                [&](const std::string& /*name*/, const Value& recipe) {
                  return read_recipe(recipe, problems);
                });
  forges_.fill(
      pack.section("forge"), problems,
      [&](const std::string& /*name*/, const Value& forge) { return Forge(forge, tables_); });
}

Value Game::roll_sheet(const std::string& kind, std::string_view seed, int number,
                       const Wishes& wishes) const {
  const Stream root(seed);
  const Stream stream = sheet_stream(root, kind, number);
  // Each kind has its own decks, or sheet 1 of two kinds would take the same cards.
  Roll roll(*this, root.fork(kind), number, wishes);
  Record sheet{{"kind", kind}, {"number", number}};
  const Scope values{&values_.record()};
  for (const auto& [name, rule] : recipe(kind).fields) {
    Value value = rule->roll(roll, stream.fork(name), {&sheet, &values});
    sheet.emplace_back(name, std::move(value));
  }
  return roll.finished(std::move(sheet));
}

Value Game::roll_table(const std::string& table, std::string_view seed, int number) const {
  const Stream root(seed);
  const Wishes wishes;
  Roll roll(*this, root, number, wishes);
  Stream stream = root.fork("tables").fork(table).fork(number);
  const Entry* entry = roll.pick(tables_.at(table), 1, stream).front();
  return roll.expand(*entry, stream.fork(0), {&values_.record()});
}

}  // namespace goblinpress
