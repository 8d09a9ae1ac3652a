#include "routes/season.hpp"

#include <fmt/format.h>

#include "engine/options.hpp"

namespace goblinpress {
namespace {

void require_texts(const Value& record, std::initializer_list<const char*> needed,
                   std::initializer_list<const char*> optional) {
  for (const char* key : needed) record.at(key).text();
  for (const char* key : optional) record.get(key, "").text();
}

void require_kind(const Game& game, const Value& kind) {
  game.recipes().at(kind.text(), kind.place());
}

const Value& counter_named(const Options& options, const Value& name, bool repeats) {
  const Option* option = find_option(options, name.text());
  if (option != nullptr && option->type == Option::Type::integer && option->repeats == repeats)
    return name;
  throw Error(name.place(), fmt::format("this bundle has no integer option '{}'{}", name.text(),
                                        repeats ? " that repeats" : ""));
}

const Value& checked_gifts(const Game& game, const Value& gifts) {
  gifts.allow_only({"into", "most", "purse", "from"});
  require_texts(gifts, {"into"}, {"purse"});
  gifts.at("most").integer_between(1, 1000);
  for (const Value& source : gifts.at("from").list()) {
    source.allow_only({"kind", "each", "item", "price", "share", "label", "hint"});
    require_kind(game, source.at("kind"));
    require_texts(source, {"item"}, {"each", "price", "share", "label", "hint"});
    if (source.find("price") != nullptr || source.find("share") != nullptr) gifts.at("purse");
  }
  return gifts;
}

Record words_of(const Value& season) {
  Record words{{"start", "Start a season"},
               {"invitation", ""},
               {"pages", "Pages to print"},
               {"board", "After the game"},
               {"keeps", "What the group keeps"},
               {"crew", "The players"},
               {"crew_hint", ""},
               {"retire", "Retire"},
               {"replacement", ""},
               {"no_spares", "There are no spares."},
               {"gone", "Retired"}};
  const std::vector<std::string> names = names_in(words);
  const Value own = season.get("words", Record{});
  own.allow_only(std::vector<std::string_view>(names.begin(), names.end()));
  for (const auto& [name, text] : own.record()) set_field(words, name, text.text());
  return words;
}

Value described_season(const Game& game, const Options& options, const Option& crew) {
  const Value& season = crew.sheets.at("season");
  season.allow_only({"step", "last", "gone", "named_by", "picture", "tells", "inherits", "recruit",
                     "keeps", "words"});
  const Value keeps = season.get("keeps", "");
  if (keeps.truthy() && game.manifest().bundle(keeps.text()) == nullptr)
    throw Error(keeps.place(), "no bundle '" + keeps.text() + "'");
  const Value& last = counter_named(options, season.at("last"), false);
  const Value& seats = counter_named(options, crew.sheets.at("counted_by"), false);
  for (const Value& name : {last, seats}) {
    if (find_option(options, name.text())->usual.type() == Value::Type::nothing)
      throw Error(name.place(), "a season needs a default for the option '" + name.text() + "'");
  }
  const std::vector<std::string> tells = texts_of(season.get("tells", List{}));
  return Record{{"option", crew.name},
                {"kind", crew.sheets.at("kind")},
                {"counted_by", seats},
                {"step", counter_named(options, season.at("step"), false)},
                {"last", last},
                {"gone", counter_named(options, season.at("gone"), true)},
                {"gifts", checked_gifts(game, crew.sheets.at("gifts"))},
                {"named_by", season.get("named_by", "name").text()},
                {"picture", season.get("picture", "").text()},
                {"tells", List(tells.begin(), tells.end())},
                {"inherits", season.get("inherits", false).boolean()},
                {"recruit", season.get("recruit", Record{}).record()},
                {"keeps", keeps},
                {"words", words_of(season)}};
}

}  // namespace

Value season_of(const Game& game, const Bundle& bundle) {
  const Options options = game_options(game.manifest(), {bundle.name});
  for (const Option& option : options) {
    if (option.type == Option::Type::sheets && option.sheets.find("season") != nullptr)
      return described_season(game, options, option);
  }
  return {};
}

}  // namespace goblinpress
