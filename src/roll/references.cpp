#include "roll/references.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace goblinpress {
namespace {

// A table that could not be read has been reported already.
bool is_readable(const Game& game, const std::string& table) {
  return Problems().attempt([&] { game.tables().find(table); });
}

void check_draw(const Value& rule, const Game& game) {
  const Value& name = rule.at("draw");
  const Table& table = game.tables().at(name.text(), name.place());
  const Value count = rule.get("count", 1);
  if (count.is_number() && count.number() > static_cast<double>(table.entries().size())) {
    throw for_lack_of(
        name.text(), Error(count.place().file ? count.place() : name.place(),
                           fmt::format("table '{}' has {} entries, too few to draw {}", name.text(),
                                       table.entries().size(), count.shown()),
                           "add entries, or draw fewer"));
  }
}

// Each table that never ends, with one such that it leads to. A table ends if one of its entries
// reads only tables that end.
std::map<std::string, std::string> endless_tables(const Game& game,
                                                  const std::set<std::string>& fields) {
  std::map<std::string, std::vector<std::set<std::string>>> endless;
  for (const std::string& name : game.tables().names()) {
    if (!is_readable(game, name)) continue;
    for (const Entry& entry : game.tables().at(name).entries()) {
      std::set<std::string>& read = endless[name].emplace_back();
      walk(entry.source, [&](const Value& value) {
        for (const std::string& each : names_read(value, game)) {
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
  std::map<std::string, std::string> next;
  for (const auto& [name, entries] : endless) {
    next[name] = *std::ranges::find_if(
        entries.front(), [&](const std::string& each) { return endless.contains(each); });
  }
  return next;
}

// Each cycle once, at the first of its tables that the user wrote.
void report_cycles(const Game& game, const std::map<std::string, std::string>& next,
                   Problems& problems) {
  const auto place_of = [&](const std::string& name) {
    return game.pack().find("table", name)->place;
  };
  std::set<std::string> seen;
  for (const auto& start : next) {
    std::vector<std::string> way;
    std::string at = start.first;
    for (; seen.insert(at).second; at = next.at(at)) way.push_back(at);
    way.erase(way.begin(), std::ranges::find(way, at));
    if (way.empty()) continue;
    const std::string name = std::ranges::min(way, {}, [&](const std::string& each) {
      return std::pair(place_of(each).built_in, place_of(each).line);
    });
    problems.add(
        for_lack_of(name, Error(place_of(name),
                                fmt::format("table '{}' is in or leads to a cycle, through '{}'",
                                            name, next.at(name)),
                                "give it an entry that refers to no table")));
  }
}

Error unknown_name(const std::string& name, const Place& place, const Game& game,
                   const std::set<std::string>& fields) {
  std::vector<std::string> known = game.tables().names();
  known.insert(known.end(), fields.begin(), fields.end());
  return for_lack_of(
      name, Error(place, fmt::format("no table or field '{}'", name), suggest_near(name, known)));
}

}  // namespace

std::vector<std::string> names_read(const Value& value, const Game& game) {
  std::vector<std::string> names;
  if (game.reader().type_of(value) != nullptr && value.get("draw", 0).is_text() &&
      value.at("draw").text().find('{') == std::string::npos)
    names.push_back(value.at("draw").text());
  if (!value.is_text() || value.text().find('{') == std::string::npos) return names;
  Problems().attempt([&] {
    const Pattern pattern(value);
    for (const auto& [literal, slot] : pattern.pieces()) {
      if (slot) std::ranges::copy(slot->names(), std::back_inserter(names));
    }
  });
  return names;
}

std::vector<std::string> check_references(const Game& game, Problems& problems) {
  // Which fields are in reach depends on who draws from a table, so any field's name will do.
  std::set<std::string> fields{"kind", "number", "tier", "it", "options"};
  for (const auto& [name, value] : game.values().record()) fields.insert(name);
  for (const auto& [kind, deck] : game.decks())
    fields.insert(deck.fields().begin(), deck.fields().end());
  const auto each_rule = [&](const std::function<void(const Value&)>& visit) {
    for (const char* section : {"recipe", "table"}) {
      for (const auto& [name, definition] : game.pack().section(section)) walk(definition, visit);
    }
  };
  const auto gather = [&](const Value& value) {
    if (value.is_record())
      std::ranges::copy(names_in(value.record()), std::inserter(fields, fields.end()));
  };
  each_rule(gather);
  walk(game.pack().section("values"), gather);

  each_rule([&](const Value& value) {
    for (const std::string& name : names_read(value, game)) {
      if (!is_readable(game, name)) continue;
      if (value.is_record()) {
        problems.attempt([&] { check_draw(value, game); });
      } else if (!fields.contains(name) && game.tables().find(name) == nullptr) {
        problems.add(unknown_name(name, value.place(), game, fields));
      }
    }
  });
  const auto endless = endless_tables(game, fields);
  report_cycles(game, endless, problems);
  return names_in(endless);
}

}  // namespace goblinpress
