#include "roll/references.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace goblinpress {
namespace {

// The names that a piece of a rule reads. Text that does not parse was reported as it was read.
std::vector<std::string> names_read(const Value& value) {
  std::vector<std::string> names;
  if (value.is_record() && value.get("draw", 0).is_text() &&
      value.at("draw").text().find('{') == std::string::npos)
    names.push_back(value.at("draw").text());
  if (!value.is_text()) return names;
  Problems().attempt([&] {
    const Pattern pattern(value);
    for (const auto& [literal, slot] : pattern.pieces()) {
      if (slot) std::ranges::copy(slot->names(), std::back_inserter(names));
    }
  });
  return names;
}

void check_draw(const Value& rule, const Game& game) {
  const Value& name = rule.at("draw");
  const Table& table = game.tables().at(name.text(), name.place());
  const Value count = rule.get("count", 1);
  if (count.is_number() && count.number() > static_cast<double>(table.entries().size())) {
    throw Error(count.place().file ? count.place() : name.place(),
                fmt::format("table '{}' has {} entries, too few to draw {}", name.text(),
                            table.entries().size(), count.shown()),
                "add entries, or draw fewer");
  }
}

// A table ends if one of its entries reads only tables that end.
void check_cycles(const Pack& pack, const Game& game, const std::set<std::string>& fields,
                  Problems& problems) {
  std::map<std::string, std::vector<std::set<std::string>>> endless;
  for (const auto& [name, table] : game.tables()) {
    for (const Entry& entry : table.entries()) {
      std::set<std::string>& read = endless[name].emplace_back();
      walk(entry.source, [&](const Value& value) {
        for (const std::string& each : names_read(value)) {
          if (!fields.contains(each)) read.insert(each);
        }
      });
    }
  }
  const auto can_end = [&](const auto& table) {
    return std::ranges::any_of(table.second, [&](const auto& read) {
      return std::ranges::none_of(read,
                                  [&](const std::string& name) { return endless.contains(name); });
    });
  };
  while (std::erase_if(endless, can_end) > 0) {
  }
  for (const auto& [name, entries] : endless) {
    const auto next = std::ranges::find_if(
        entries.front(), [&](const std::string& each) { return endless.contains(each); });
    problems.add(
        Error(find_field(pack.section("table"), name)->place(),
              fmt::format("table '{}' is in or leads to a cycle, through '{}'", name, *next),
              "give it an entry that refers to no table"));
  }
}

}  // namespace

void check_references(const Pack& pack, const Game& game, Problems& problems) {
  // Which fields are in reach depends on who draws from a table, so any field's name will do.
  std::set<std::string> fields{"kind", "number", "tier", "it"};
  for (const auto& [name, value] : pack.section("values")) fields.insert(name);
  const auto each_rule = [&](const std::function<void(const Value&)>& visit) {
    for (const char* section : {"recipe", "table"}) {
      for (const auto& [name, definition] : pack.section(section)) walk(definition, visit);
    }
  };
  const auto gather = [&](const Value& value) {
    if (value.is_record())
      std::ranges::copy(names_in(value.record()), std::inserter(fields, fields.end()));
  };
  each_rule(gather);
  walk(game.values(), gather);

  each_rule([&](const Value& value) {
    for (const std::string& name : names_read(value)) {
      // A table that could not be read has been reported already.
      if (game.tables().find(name) == nullptr && find_field(pack.section("table"), name) != nullptr)
        continue;
      if (value.is_record()) {
        problems.attempt([&] { check_draw(value, game); });
      } else if (!fields.contains(name) && game.tables().find(name) == nullptr) {
        problems.add(Error(value.place(), fmt::format("no table or field '{}'", name),
                           suggest(name, game.tables().names())));
      }
    }
  });
  check_cycles(pack, game, fields, problems);
}

}  // namespace goblinpress
