#include "engine/check_strings.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/words.hpp"
#include "expr/grammar.hpp"

namespace goblinpress {
namespace {

// The strings that a game's texts name, and the ids that they could ask a label for.
class StringUses {
 public:
  explicit StringUses(const Pack& pack) : has_decks_(!pack.definitions("deck").empty()) {
    for (const char* section : {"table", "recipe", "values", "layout", "component", "part",
                                "markdown", "option", "bundle", "kit", "strings"}) {
      const bool gives_ids = section != std::string_view("strings");
      walk(pack.section(section), [&](const Value& value) { note(value, gives_ids); });
    }
  }

  bool knows(const std::string& group, const std::string& key) const {
    const bool could_be_id = has_decks_ || ids_.contains(key) || parsed<double>(key).has_value();
    return named_.contains(group + "." + key) || (named_.contains(group) && could_be_id);
  }

 private:
  void note(const Value& value, bool gives_ids) {
    if (value.is_record() && gives_ids)
      std::ranges::copy(names_in(value.record()), std::inserter(ids_, ids_.end()));
    if (!value.is_text()) return;
    for (const std::string_view word : split(value.text(), " \t\n{}[](),|+=!")) {
      if (word.starts_with('@')) named_.emplace(word.substr(1));
    }
    if (!gives_ids) return;
    for (const std::string_view quoted : split(value.text(), "'")) ids_.emplace(quoted);
  }

  bool has_decks_;  // whose spreadsheets may hold any id
  std::set<std::string> named_;
  std::set<std::string> ids_;
};

Diagnostic unknown_string(const std::string& group, const std::string& key, const Place& place,
                          const Value& known) {
  std::vector<std::string> names;
  std::string hint;
  for (const auto& [name, strings] : known.record()) {
    for (const auto& string : strings.record()) {
      names.push_back(name + "." + string.first);
      if (string.first == key) hint = fmt::format("did you mean '{}'?", names.back());
    }
  }
  return {place, fmt::format("nothing uses the string '{}.{}'", group, key),
          hint.empty() ? suggest_near(group + "." + key, names) : hint};
}

void check_grammar(const Pack& pack, Problems& problems) {
  for (const Definition& rules : pack.definitions("grammar")) {
    problems.attempt([&] {
      if (std::ranges::count(grammar_functions, rules.name) == 0) {
        throw Error(rules.place, fmt::format("no grammar for '{}'", rules.name),
                    suggest(rules.name, {grammar_functions.begin(), grammar_functions.end()}));
      }
      const Value all = rules.value();
      for (const auto& [key, rule] : all.record()) {
        const Record results = rule.is_record() ? rule.record() : Record{{key, rule}};
        for (const auto& [shape, result] : results) result.text();
      }
    });
  }
}

}  // namespace

void check_strings(const Pack& pack, const Pack& beneath, const OwnLines& own, Problems& problems) {
  check_grammar(pack, problems);
  const Value known = beneath.section("strings");
  std::optional<StringUses> uses;
  const auto check = [&](const std::string& group, const std::string& key, const Value& string) {
    if (!own.has(string.place())) return;
    problems.attempt([&] { return Pattern(string); });
    if (known.get(group, Record{}).find(key) != nullptr) return;
    if (!uses) uses.emplace(pack);
    if (!uses->knows(group, key)) problems.warn(unknown_string(group, key, string.place(), known));
  };
  for (const Definition& group : pack.definitions("strings")) {
    problems.attempt([&] {
      const Value strings = group.value();
      for (const auto& [key, string] : strings.record()) check(group.name, key, string);
    });
  }
}

}  // namespace goblinpress
