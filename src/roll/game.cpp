#include "roll/game.hpp"

#include "roll/roll.hpp"

namespace goblinpress {

Game::Game(const Pack& pack) : values_(pack.section("values")) {
  for (const auto& [name, table] : pack.section("table")) tables_.add(name, Table(name, table));
  for (const auto& [name, recipe] : pack.section("recipe"))
    recipes_.add(name, {recipe, compile_rule(recipe)});
  for (const auto& [name, forge] : pack.section("forge")) forges_.add(name, Forge(forge, tables_));
}

Value Game::roll_sheet(const std::string& kind, std::string_view seed, int number,
                       const Wishes& wishes) const {
  const Stream root(seed);
  Roll roll(*this, root, number, wishes);
  Record sheet{{"kind", kind}, {"number", number}};
  const Scope values{&values_.record()};
  const Value fields = recipes_.at(kind).rule->roll(
      roll, root.fork("sheets").fork(kind).fork(number), {&sheet, &values});
  for (const auto& [name, field] : fields.record()) {
    if (find_field(sheet, name) != nullptr) {
      throw Error(field.place(), "a recipe cannot set '" + name + "'",
                  "call the field something else");
    }
    sheet.emplace_back(name, field);
  }
  return sheet;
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
