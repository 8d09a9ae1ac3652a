#include "cli/command_line.hpp"

#include <CLI/CLI.hpp>

#include "cli/arguments.hpp"

namespace goblinpress {
namespace {

using Text = const std::string&;

CLI::Option* option(CLI::App& app, const std::string& names, const std::string& value_name,
                    const std::string& help, const std::function<void(Text)>& take) {
  return app.add_option_function<std::string>(names, take, help)->type_name(value_name);
}

void add_sheet_options(CLI::App& app, Command& command) {
  constexpr int last_start = 1'000'000'000;
  Request& request = command.request;
  option(app, "N", "", "How many (1)",
         [&](Text text) { request.count = whole_number("the count", text, 1, most_sheets); });
  option(app, "-o,--output", "PATH",
         "The file, or - for standard output; its extension picks the format",
         [&](Text text) { request.output = text; });
  option(app, "--format", "F", "pdf, png, svg or json, where the path does not tell",
         [&](Text text) { request.format = text; });
  app.add_flag("--split", request.split, "PATH is a folder, with one file a sheet");
  option(app, "--seed", "TEXT", "Any text; the same seed gives the same sheets",
         [&](Text text) { request.seed = seed_from(text); });
  option(app, "--start", "K", "The first sheet's number (1)",
         [&](Text text) { request.start = whole_number("--start", text, 1, last_start); });
  option(app, "--paper", "P", "a4, letter or legal (the locale's, or else a4)",
         [&](Text text) { request.paper = paper_named(text); });
  option(app, "--layout", "L", "The template: page, card for loot, and map for realms",
         [&](Text text) { request.layout = text; });
  option(app, "--dpi", "N", "For PNG (300)",
         [&](Text text) { request.dpi = whole_number("--dpi", text, 1, most_dpi); });
  app.add_flag("-q,--quiet", command.quiet, "No summary");
}

void add_loot_options(CLI::App& app, Wishes& wishes) {
  const std::string group = "Loot";
  option(app, "--kind", "KIND", "weapon, armor, shield, trinket or scroll", [&](Text text) {
    wishes.kind = text;
  })->group(group);
  option(app, "--tier", "T", "1 to 6, or all", [&](Text text) {
    wishes.tier = tier_from(text);
  })->group(group);
  app.add_flag("--variance", wishes.variance, "Let items stray up to two tiers")->group(group);
  option(app, "--power", "X", "Multiplies the chance of every attribute", [&](Text text) {
    wishes.power = power_from(text);
  })->group(group);
  option(app, "--rating", "MIN..MAX", "Only items of this rarity", [&](Text text) {
    wishes.rating = rating_from(text);
  })->group(group);
  app.add_option("--with", wishes.with, "A base type or an attribute to force; repeatable")
      ->type_name("NAME")
      ->allow_extra_args(false)
      ->group(group);
}

void add_goblins(CLI::App& app, Command& command) {
  CLI::App& goblins = *app.add_subcommand("goblins", "Character sheets")->alias("goblin");
  goblins.preparse_callback([&](std::size_t /*arguments*/) {
    command.request.kind = command.one = "goblin";
    command.request.stem = command.many = "goblins";
    command.request.options = {{"scale", "numbers"}};
  });
  add_sheet_options(goblins, command);
  option(goblins, "--scale", "S", "Label stats with numbers (the default), words or none",
         [&](Text text) {
           set_field(command.request.options, "scale",
                     choice("--scale", text, {"numbers", "words", "none"}));
         });
  add_loot_options(goblins, command.request.wishes);
  goblins.footer(R"(Examples:
  goblinpress goblins 6                          six sheets in one PDF
  goblinpress goblins --seed tuesday --start 9   goblin 9 of that seed again
  goblinpress goblins 4 --split --format png -o party
  goblinpress goblins 4 --tier 3 --power 2       a better armed party)");
}

void add_loot(CLI::App& app, Command& command) {
  CLI::App& loot = *app.add_subcommand("loot", "Item cards");
  loot.preparse_callback([&](std::size_t /*arguments*/) {
    command.request.kind = command.request.stem = "loot";
    command.request.layout = "card";
    command.one = "item";
    command.many = "items";
  });
  add_sheet_options(loot, command);
  add_loot_options(loot, command.request.wishes);
  loot.footer(R"(Examples:
  goblinpress loot 9                             nine cards of any kind and tier
  goblinpress loot 9 --tier 2 --variance --power 1.5
  goblinpress loot --kind weapon --with freezing
  goblinpress loot 3 --rating 25..32             three great rarities)");
}

void add_realm(CLI::App& app, Command& command) {
  CLI::App& realm = *app.add_subcommand("realm", "Realm pages: an adventure each")->alias("realms");
  realm.preparse_callback([&](std::size_t /*arguments*/) {
    command.request.kind = command.one = "realm";
    command.request.stem = command.many = "realms";
  });
  add_sheet_options(realm, command);
  for (const std::string roll : {"era", "monster", "king"}) {
    option(realm, "--" + roll, "NAME", "Take this " + roll + ", and roll the rest",
           [&, roll](Text text) { command.request.wishes.pins[roll] = text; });
  }
  realm.footer(R"(Examples:
  goblinpress realm 3                            a journey of three
  goblinpress realm --era "Ancient Egypt" --monster zombies --king evil
  goblinpress realm 3 --seed tuesday --layout map -o maps.pdf    the players' copies)");
}

void add_rules(CLI::App& app, Command& command) {
  CLI::App& rules = *app.add_subcommand("rules", "The rules page");
  rules.preparse_callback([&](std::size_t /*arguments*/) {
    command.request.kind = command.request.stem = "rules";
    command.one = "rules page";
    command.many = "rules pages";
  });
  add_sheet_options(rules, command);
}

void add_odds(CLI::App& app, Command& command) {
  CLI::App& odds = *app.add_subcommand("odds", "The exact chances of a fight");
  OddsQuestion& question = *command.odds;
  const auto number = [&](const std::string& name, const std::string& help, int least, int most,
                          std::optional<int>& into) {
    option(odds, name, "N", help,
           [&into, name, least, most](Text text) { into = whole_number(name, text, least, most); });
  };
  const auto foe_stat = [&](const std::string& names, const std::string& help, const char* key,
                            int least, int most) {
    option(odds, names, "N", help, [&question, names, key, least, most](Text text) {
      set_field(question.foe_stats, key,
                whole_number(names.substr(0, names.find(',')), text, least, most));
    });
  };
  number("--goblins", "How many (each of 1 to 4)", 1, 12, question.gang);
  number("--strength", "Every goblin's (as rolled)", -100, 100, question.muster.strength);
  number("--grit", "Every goblin's (as rolled)", 1, 50, question.muster.grit);
  number("--damage", "Every goblin's (as rolled)", -100, 1000, question.muster.damage);
  number("--defense", "Every goblin's (as rolled)", -100, 100, question.muster.defense);
  odds.add_option("--carry", question.muster.carries,
                  "A kind of item, in place of starting loot; repeatable")
      ->type_name("KIND")
      ->allow_extra_args(false);
  option(odds, "--foe", "NAME", "rat, goblin, zombie, human or boss (each)",
         [&](Text text) { question.foe = text; });
  number("--foes", "How many of them (1)", 1, 8, question.foes);
  foe_stat("--threat", "The foe's, in place of the named one's or a human's", "threat", -20, 20);
  foe_stat("--foe-grit,--foe-strength", "Likewise", "grit", 1, 100);
  foe_stat("--foe-damage", "Likewise", "damage", -100, 100);
  foe_stat("--foe-defense", "Likewise", "defense", -100, 100);
  option(odds, "--combat", "C", "clash (the default) or portalworlds", [&](Text text) {
    question.portalworlds = choice("--combat", text, {"clash", "portalworlds"}) == "portalworlds";
  });
  option(odds, "--format", "F", "text (the default) or json", [&](Text text) {
    question.json = choice("--format", text, {"text", "json"}) == "json";
  });
  add_loot_options(odds, question.muster.wishes);
  odds.footer(R"(Examples:
  goblinpress odds                               fresh goblins against every foe
  goblinpress odds --goblins 4 --foe human --foes 2
  goblinpress odds --tier 6 --power 3 --carry weapon --carry armor --carry shield
  goblinpress odds --combat portalworlds --strength 6 --foe-strength 9 --damage 50)");
}

void refuse_leftovers(const CLI::App& app) {
  const std::vector<std::string> leftovers = app.remaining(true);
  const std::vector<CLI::App*> chosen = app.get_subcommands();
  if (leftovers.empty() && !chosen.empty()) return;
  std::vector<std::string> known;
  if (chosen.empty()) {
    for (const CLI::App* command : app.get_subcommands({})) known.push_back(command->get_name());
    if (leftovers.empty())
      throw UsageError("name a command", "try 'goblinpress goblins 6', or --help");
    throw UsageError("no command '" + leftovers[0] + "'", suggest(leftovers[0], known));
  }
  const std::string word = leftovers[0].substr(0, leftovers[0].find('='));
  if (!word.starts_with('-'))
    throw UsageError("did not expect '" + word + "'", "put quotes around a value that has spaces");
  if (!app.remaining().empty())
    throw UsageError("'" + word + "' comes before the command", "put options after it");
  for (const CLI::Option* each : chosen[0]->get_options()) {
    for (const std::string& name : each->get_lnames()) known.push_back("--" + name);
  }
  throw UsageError(chosen[0]->get_name() + " has no option '" + word + "'", suggest(word, known));
}

}  // namespace

std::optional<Command> read_command_line(int argc, const char* const* argv) {
  Command command;
  command.request.paper = local_paper();
  CLI::App app("Rolls and prints one-page sheets for tabletop games.", "goblinpress");
  app.set_version_flag("--version", "goblinpress " GOBLINPRESS_VERSION);
  app.allow_extras()->require_subcommand(0, 1);
  app.get_formatter()->column_width(24);
  app.get_formatter()->label("SUBCOMMAND", "COMMAND");
  app.group("Commands");
  add_goblins(app, command);
  add_realm(app, command);
  add_rules(app, command);
  add_loot(app, command);
  command.odds.emplace();
  add_odds(app, command);
  app.footer(R"(Examples:
  goblinpress goblins 6                  six character sheets in one PDF
  goblinpress realm 3                    three adventures
  goblinpress rules                      how to play
  goblinpress loot 9 --paper letter      item cards to cut out
  goblinpress goblins --help             all of a command's options)");
  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& done) {
    app.exit(done);
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    throw UsageError(error.what(), "see --help");
  } catch (const UsageError&) {
    refuse_leftovers(app);  // a misspelt option leaves its value to be taken for the count
    throw;
  }
  refuse_leftovers(app);
  if (!app.got_subcommand("odds")) command.odds.reset();
  return command;
}

}  // namespace goblinpress
