#include "editing.hpp"

#include <fmt/format.h>

#include "base/words.hpp"
#include "pack/toml.hpp"
#include "roll/evidence.hpp"

namespace goblinpress {
namespace {

// Other words for the same slots. Names that the rules look up stay.
Value marked(const Value& source, const std::string& key = {}) {
  if (source.is_list()) {
    List items;
    for (const Value& item : source.list()) items.push_back(marked(item, key));
    return items;
  }
  if (source.is_record()) {
    Record fields;
    for (const auto& [name, field] : source.record())
      fields.emplace_back(name, marked(field, name));
    return fields;
  }
  if (!source.is_text() ||
      std::ranges::count(split("art weakness side furniture stat needs state", " "), key) > 0)
    return source;
  std::string text = "¤";
  int depth = 0;
  for (const char c : source.text()) {
    depth += static_cast<int>(c == '{') - static_cast<int>(c == '}');
    text += depth == 0 && c == 'e' ? 'a' : c;
  }
  return text;
}

}  // namespace

const Engine& grown() {
  static const Engine made = [] {
    std::string toml;
    const Tables& tables = engine().game().tables();
    for (const std::string& name : tables.names()) {
      const auto ends = [&](std::string_view ending) { return name.ends_with(ending); };
      if (!std::ranges::any_of(split("_plot _story _encounter _treasure _word origin hobby", " "),
                               ends))
        continue;
      toml += fmt::format(
          "[table.{}]\n{}", name,
          toml_lines({{"add", true},
                      {"entries", List{marked(tables.at(name).entries().front().source)}}}));
    }
    return Engine(over_built_in({file_of("tables/more.toml", toml)}), all_generators());
  }();
  return made;
}

boost::test_tools::assertion_result is_one_story(const Value& realm,
                                                 const std::set<std::string>& except) {
  // Where each of a plot's fields shows.
  const std::map<std::string, std::string> shown{{"theme", "name"},
                                                 {"boss.title", "foes.3.name"},
                                                 {"minion.text", "foes.1.text"},
                                                 {"camp.name", "map.sites"},
                                                 {"clock.1", "clock.1.text"},
                                                 {"complication.text", "complications.2.text"}};
  const auto says = [&](const Entry& plot, const std::string& part, const std::string& field) {
    Evidence words;
    words.add(at(realm, field));
    const Evidence::Sighting sighting = words.of({at(plot.source, part), nullptr, 1});
    return except.contains(field) || !sighting.has_words ||
           sighting.share > (at(plot.source, part).is_text() ? .8 : 0);
  };
  for (const Entry& plot : grown()
                               .game()
                               .tables()
                               .at("monster_" + at(realm, "rolls.monster").text() + "_plot")
                               .entries()) {
    if (std::ranges::all_of(
            shown, [&](const auto& each) { return says(plot, each.first, each.second); }) &&
        (says(plot, "guilty", "situation") || says(plot, "innocent", "situation")))
      return true;
  }
  return mentions("one plot", realm.at("name").text() + ": " + realm.at("situation").text() + " " +
                                  at(realm, "foes.3.name").text());
}

}  // namespace goblinpress
