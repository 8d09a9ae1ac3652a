#include "routes/menu.hpp"

#include "base/words.hpp"
#include "engine/kit.hpp"
#include "engine/options.hpp"
#include "platform/machine.hpp"
#include "roll/offers.hpp"
#include "routes/diagnostics.hpp"
#include "routes/reply.hpp"
#include "routes/season.hpp"
#include "routes/share.hpp"
#include "routes/web_page.hpp"

namespace goblinpress {
namespace {

List as_list(const std::vector<std::string>& names) {
  return {names.begin(), names.end()};
}

Value described(const Option& option) {
  const auto bound = [](std::optional<double> number) { return number ? Value(*number) : Value(); };
  Record told{{"name", option.name},
              {"type", std::string(name_of(option.type))},
              {"label", option.label.empty() ? label_of(option.name) : option.label},
              {"help", option.help},
              {"choices", as_list(option.choices)},
              {"least", bound(option.least)},
              {"most", bound(option.most)},
              {"default", option.usual},
              {"example", option.example},
              {"repeats", option.repeats},
              {"group", option.group},
              {"prints", option.prints}};
  if (option.type == Option::Type::sheets) {
    told.emplace_back("kind", option.sheets.at("kind"));
    told.emplace_back("counted_by", option.sheets.get("counted_by", {}));
    told.emplace_back("gifts", option.sheets.get("gifts", {}));
  }
  return told;
}

List described(const Options& options) {
  List all;
  for (const Option& option : options) all.push_back(described(option));
  return all;
}

// A generator's option is on the form only where a rule takes it, and with that rule's own choices.
Options form_of(const Game& game, const std::string& name, const Record& offers) {
  Options form = pin_options(game, name);
  for (Option option : game.manifest().options) {
    const Value* offered = option.generator.empty() ? nullptr : find_field(offers, option.name);

    const bool steers = offered != nullptr && option.is_for({name, "make"});
    const bool plain = option.generator.empty() &&
                       find_option(game_options(game.manifest(), {name}), option.name) != nullptr;
    if (steers) option.choices = texts_of(*offered);
    if ((steers || plain) && find_option(form, option.name) == nullptr)
      form.push_back(std::move(option));
  }
  return form;
}

// A deck has none, and so is shown whole however it grows, unless it is too large for that.
Value count_of(const Deck* deck, const Value& written) {
  if (deck == nullptr || written.find("count") != nullptr)
    return written.get("count", 1).integer_between(1, most_web_sheets);
  return deck->sheets() > most_web_sheets ? Value(most_web_sheets) : Value();
}

// What a spreadsheet gives has no die.
Value usual_rows(const Deck* deck, const Recipe& recipe) {
  if (deck == nullptr) return {};
  List rows;
  for (const Recipe::Step& step : recipe.steps) {
    if (!step.name.starts_with('_'))
      rows.emplace_back(Record{{"field", step.name}, {"fixed", deck->gives(step.name)}});
  }
  return rows;
}

List shares_offered(const Value& written) {
  const Value shares = shares_in(written);
  List offered;
  for (const auto& [name, share] : shares.record()) {
    offered.emplace_back(Record{{"name", name},
                                {"label", share.at("label")},
                                {"hint", share.get("hint", "")},
                                {"layout", share.get("layout", "")}});
  }
  return offered;
}

Value kind_of(const Engine& engine, const std::string& name, const Value& written) {
  const Game& game = engine.game();
  const Recipe& recipe = game.recipes().at(name, written.place());
  const Value rows = written.get("rows", usual_rows(game.deck(name), recipe));
  // A kind with no rows has nothing for a generator's options to show in.
  const Record offers = rows.is_list() && rows.list().empty() ? Record{} : offers_of(game, recipe);
  Record kind{{"name", name},
              {"label", written.get("label", label_of(name)).text()},
              {"count", count_of(game.deck(name), written)},
              {"tab", written.get("tab", true).boolean()},
              {"rows", rows},
              {"shows", written.get("shows", Record{})},
              {"shares", shares_offered(written)},
              {"layouts", as_list(engine.design().layouts_for(name))},
              {"pins", pins_of(game, recipe)},
              {"options", described(form_of(game, name, offers))}};
  for (const KindDetail& detail : engine.generators().kind_details)
    kind.emplace_back(detail.key, detail.of(game, recipe));
  return kind;
}

Value bundle_of(const Game& game, const Bundle& bundle) {
  Record offers;
  walk(bundle.parts, [&](const Value& part) {
    if (!part.is_record() || !part.get("wishes", false).truthy()) return;
    for (const auto& [name, values] : offers_of(game, game.recipe(part.at("kind").text())))
      set_field(offers, name, values);
  });
  // A mistake in the kit or the season is among the packs' own, and should not take the whole page
  // away.
  Value kit;
  Problems named_as_loaded;
  if (const Definition* written = game.pack().find("kit", bundle.name))
    named_as_loaded.attempt([&] { kit = Kit(*written).label; });
  Value season;
  named_as_loaded.attempt([&] { season = season_of(game, bundle); });
  return Record{{"name", bundle.name},
                {"label", bundle.label},
                {"kit", kit},
                {"season", season},
                {"options", described(form_of(game, bundle.name, offers))}};
}

// The first bundle's counts.
Record party_of(const Manifest& manifest) {
  Record party;
  for (const Option& option : manifest.bundles.empty()
                                  ? Options{}
                                  : game_options(manifest, {manifest.bundles.front().name})) {
    if (option.type == Option::Type::integer) party.emplace_back(option.name, option.usual);
  }
  return party;
}

}  // namespace

Value menu_of(const LoadedPacks& packs, bool live) {
  const Engine& engine = *packs.engine;
  const Game& game = engine.game();
  Problems named_as_loaded;
  // The kinds that values.web_page does not describe come first, since a pack has brought them.
  const Value tabs = described_kinds(engine, named_as_loaded);
  List kinds;
  for (const std::string& name : game.recipes().names()) {
    if (tabs.find(name) == nullptr && !engine.design().layouts_for(name).empty())
      kinds.push_back(kind_of(engine, name, Record{}));
  }
  for (const auto& [name, written] : tabs.record()) kinds.push_back(kind_of(engine, name, written));
  std::string welcome;
  named_as_loaded.attempt([&] { welcome = welcome_of(engine); });
  List bundles;
  for (const Bundle& bundle : game.manifest().bundles) bundles.push_back(bundle_of(game, bundle));
  return Record{{"revision", packs.revision},
                {"stamp", packs.stamp},
                {"mistakes", structured(packs.mistakes)},
                {"live", live},
                {"title", game.manifest().title},
                {"welcome", welcome},
                {"kinds", std::move(kinds)},
                {"bundles", std::move(bundles)},
                {"print", described(print_options(engine))},
                {"party", party_of(game.manifest())},
                {"papers", as_list(engine_options("paper").front().choices)},
                {"paper", local_paper()},
                {"themes", as_list(engine.design().themes())},
                {"most_sheets", most_web_sheets},
                {"most_bytes", most_bytes}};
}

}  // namespace goblinpress
