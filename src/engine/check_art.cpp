// Parts and tables are named through slots, so no list of references is exact. This errs on the
// side of silence: a name is in use if the texts that are in use could spell it.
#include "engine/check_art.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/words.hpp"
#include "markup/rich.hpp"

namespace goblinpress {
namespace {

bool holds(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

bool is_switched_off(const Value& entry) {
  return entry.get("active", true) == Value(false) || entry.get("weight", 1) == Value(0);
}

// A name with slots in it, as the fixed text before, between and after them.
struct NameShape {
  std::vector<std::string> fixed;
  bool open = false;  // anything at all may fill its slots

  bool operator<(const NameShape& other) const {
    return std::tie(fixed, open) < std::tie(other.fixed, other.open);
  }
};

class Vocabulary {
 public:
  void learn(const Value& value, const std::string& key = {}) {
    if (value.is_text()) {
      learn_text(value.text(), key);
    } else if (value.is_list()) {
      for (const Value& item : value.list()) learn(item, key);
    } else if (value.is_record() && !is_switched_off(value)) {
      for (const auto& [name, field] : value.record()) {
        fillers_.insert(lower(name));
        learn(field, name);
      }
    }
  }

  // What it could not spell before, it may now.
  void forget_answers() { filling_.clear(); }

  bool names_table(const std::string& name) const { return read_.contains(name) || spells(name); }

  // A figure's slot names a part by its group, and the slot's field gives the rest.
  bool names_part(const std::string& name) const {
    const std::string group = name.substr(0, name.find('.'));
    const std::string member = name.substr(group.size() + 1);
    return spells(name) || open_fields_.contains(group) ||
           (fillers_.contains(lower(group)) && spells(member));
  }

 private:
  void learn_text(const std::string& text, const std::string& key) {
    add_word(text);
    for (const std::string_view quoted : split(text, "'\"")) {
      if (holds(quoted, " ")) continue;
      add_word(quoted);
      if (holds(text, "+") && (quoted.ends_with('.') || quoted.ends_with('_')))
        shapes_.insert({{std::string(quoted), ""}, true});
    }
    if (key == "count" || key == "where") note_names(text);
    if (holds(text, "{")) learn_slots(text, key);
    if (key == "rich" && holds(text, ":{")) shapes_.insert({{"icon.", ""}});
    for (auto icon = next_icon_name(text, 0); icon; icon = next_icon_name(text, icon->end - 1)) {
      add_word(icon->name);
      add_word("icon." + icon->name);
    }
  }

  void learn_slots(std::string_view text, const std::string& key) {
    NameShape shape{{}, holds(text, "options.")};
    if (text.starts_with('{') && (shape.open || holds(text, "lower"))) open_fields_.insert(key);
    for (auto start = text.find('{'); start != std::string_view::npos; start = text.find('{')) {
      const std::size_t end = std::min(text.find('}', start), text.size() - 1);
      shape.fixed.emplace_back(text.substr(0, start));
      note_names(text.substr(start, end - start));
      text.remove_prefix(end + 1);
    }
    shape.fixed.emplace_back(text);
    const std::string all_fixed = fmt::format("{}", fmt::join(shape.fixed, ""));
    if (!all_fixed.empty() && !holds(all_fixed, " ")) shapes_.insert(std::move(shape));
  }

  void add_word(std::string_view word) {
    words_.emplace(word);
    fillers_.insert(lower(word));
  }

  void note_names(std::string_view expression) {
    for (const std::string_view name : split(expression, " {}()[]|,.+-*/%<>=!"))
      read_.emplace(name);
  }

  bool spells(const std::string& name) const {
    return words_.contains(name) || std::ranges::any_of(shapes_, [&](const NameShape& shape) {
             return matches(shape, 0, name);
           });
  }

  bool matches(const NameShape& shape, std::size_t piece, std::string_view rest) const {
    if (!rest.starts_with(shape.fixed[piece])) return false;
    rest.remove_prefix(shape.fixed[piece].size());
    if (piece + 1 == shape.fixed.size()) return rest.empty();
    for (std::size_t length = 0; length <= rest.size(); ++length) {
      if (rest.substr(length).starts_with(shape.fixed[piece + 1]) &&
          (shape.open || fills(std::string(rest.substr(0, length)))) &&
          matches(shape, piece + 1, rest.substr(length)))
        return true;
    }
    return false;
  }

  // Dice give any number, and `letters` any letter. It is shorter than the name that it is part of,
  // so the search ends.
  bool fills(const std::string& text) const {
    if (text.size() <= 1 || parsed<int>(text) || fillers_.contains(lower(text))) return true;
    const auto [known, fresh] = filling_.try_emplace(text, false);
    if (fresh) known->second = spells(text);
    return known->second;
  }

  std::set<std::string> words_;
  std::set<std::string> fillers_;  // those and the keys, in lower case
  std::set<std::string> read_;     // in expressions
  std::set<std::string> open_fields_;
  std::set<NameShape> shapes_;
  mutable std::map<std::string, bool> filling_;
};

Vocabulary vocabulary_of_roots(const Engine& engine) {
  std::vector<std::string> sections{"recipe", "values", "layout", "component", "option", "command"};
  for (const SectionType& type : engine.generators().sections) sections.push_back(type.name);
  Vocabulary vocabulary;
  for (const std::string& section : sections)
    vocabulary.learn(engine.game().pack().section(section));
  for (const auto& [kind, deck] : engine.game().decks()) {
    for (const Deck::Row& row : deck.rows()) {
      for (std::size_t i = 0; i < row.cells.size(); ++i)
        vocabulary.learn(Record{{deck.fields()[i], row.cells[i]}});
    }
  }
  for (const BoxType& type : engine.generators().boxes) vocabulary.learn(type.usual_parts);
  for (const auto& [path, file] : engine.design().markdown_files()) vocabulary.learn(file.portable);
  return vocabulary;
}

// The parts and tables that are out of reach of all else. What a misspelt name was meant for is
// not.
std::vector<const Definition*> unreached(const Engine& engine, const Problems& problems) {
  std::vector<const Definition*> left;
  for (const char* section : {"table", "part"}) {
    for (const Definition& each : engine.game().pack().definitions(section)) left.push_back(&each);
  }
  Vocabulary vocabulary = vocabulary_of_roots(engine);
  std::vector<std::string> names;
  std::ranges::transform(left, std::back_inserter(names), &Definition::name);
  for (const Diagnostic& problem : problems.all()) {
    if (const auto meant = near_match(problem.lacking, names)) vocabulary.learn(*meant);
  }
  const auto reach = [&](const Definition* each) {
    const bool named = each->section == "table" ? vocabulary.names_table(each->name)
                                                : vocabulary.names_part(each->name);
    if (named) vocabulary.learn(each->value());
    return named;
  };
  while (std::erase_if(left, reach) > 0) vocabulary.forget_answers();
  return left;
}

}  // namespace

void check_art(const Engine& engine, const OwnLines& own, Problems& problems) {
  const auto is_own_part = [&](const Definition& each) {
    return each.section == "part" && own.has(each.place);
  };
  if (std::ranges::none_of(engine.game().pack().definitions("part"), is_own_part)) return;
  std::vector<const Definition*> unused = unreached(engine, problems);
  std::erase_if(unused, [&](const Definition* each) { return !is_own_part(*each); });
  // A piece of an unused picture is no second mistake.
  std::set<std::string> pieces;
  for (const Definition* part : unused) {
    walk(part->parsed, [&](const Value& value) {
      if (value.is_text() && value.text() != part->name) pieces.insert(value.text());
    });
  }
  for (const Definition* part : unused) {
    if (pieces.contains(part->name)) continue;
    problems.warn({part->place,
                   fmt::format("nothing can roll or draw the art part '{}'", part->name),
                   "name it in a table's entry or in a template"});
  }
}

}  // namespace goblinpress
