#include "cli/commands.hpp"

#include <algorithm>

#include "base/words.hpp"
#include "cli/import_action.hpp"
#include "cli/manual.hpp"
#include "cli/pack_actions.hpp"
#include "cli/publish_action.hpp"
#include "cli/saved_actions.hpp"
#include "cli/sheet_actions.hpp"
#include "engine/options.hpp"
#include "server/server.hpp"

namespace goblinpress {
namespace {

using Type = Option::Type;

// Where two have one name, the first stands.
Options joined(std::initializer_list<Options> groups) {
  Options all;
  for (const Options& group : groups) {
    std::ranges::copy_if(group, std::back_inserter(all), [&](const Option& option) {
      return is_plain_name(option.name) && find_option(all, option.name) == nullptr;
    });
  }
  return all;
}

Options picked(const Options& options, bool (*wanted)(const Option&)) {
  Options some;
  std::ranges::copy_if(options, std::back_inserter(some), wanted);
  return some;
}

Option argument(std::string name, std::string help, bool repeats = false) {
  return {.name = std::move(name), .help = std::move(help), .repeats = repeats};
}

Options output_options(const Engine& engine) {
  return joined({print_options(engine), engine_options("output format split jobs pack quiet")});
}

Options kind_options(const Engine& engine, const std::string& kind, const std::string& command) {
  return joined({engine_options("seed start set"), output_options(engine),
                 game_options(engine.manifest(), {kind, command}),
                 picked(pin_options(engine.game(), kind), [](const Option& pin) {
                   return pin.name != "count" && pin.name != "help";
                 })});
}

Options bundle_options(const Engine& engine, const std::string& bundle,
                       const std::string& command) {
  return joined(
      {engine_options("seed start set"),
       picked(output_options(engine), [](const Option& option) { return option.name != "layout"; }),
       game_options(engine.manifest(), {bundle, command})});
}

// A kit has chosen its files' formats, and none of them is for a press.
Options kit_options(const Engine& engine, const GameCommand& command) {
  Option output = engine_options("output").front();
  output.help = "The folder, made if missing";
  return joined(
      {engine_options("seed start set"),
       picked(print_options(engine),
              [](const Option& each) { return each.name == "paper" || each.name == "theme"; }),
       {output},
       engine_options("jobs pack quiet"),
       game_options(engine.manifest(), {command.bundle, command.name})});
}

std::vector<CommandSpec> meant_for(std::string_view audience, std::vector<CommandSpec> specs) {
  for (CommandSpec& spec : specs) spec.audience = audience;
  return specs;
}

CommandSpec game_command(const Engine& engine, const GameCommand& command, bool with_options) {
  CommandSpec spec{command.name, command.help,     make_declared,   {},      0,
                   {},           command.examples, command.aliases, &command};
  if (!with_options) return spec;
  if (!command.report.empty()) {
    spec.run = print_report;
    spec.options = joined(
        {command.own, game_options(engine.manifest(), {command.name}), engine_options("pack")});
  } else if (command.kit) {
    spec.options = joined({kit_options(engine, command), command.own});
  } else if (!command.bundle.empty()) {
    spec.options = joined({bundle_options(engine, command.bundle, command.name), command.own});
  } else {
    spec.arguments = engine_options("count");
    spec.options = joined({kind_options(engine, command.kind, command.name), command.own});
  }
  return spec;
}

CommandSpec make_command(const Engine& engine, const std::string& made, bool with_options) {
  Option kind = argument("kind", "What to make");
  kind.choices = engine.game().recipes().names();
  for (const Bundle& bundle : engine.manifest().bundles) kind.choices.push_back(bundle.name);
  const auto named = std::ranges::find(kind.choices, as_typed(made), as_typed);
  // A game with no kinds should hear of that, and not of the options.
  Options options =
      kind.choices.empty() ? joined({engine_options("seed"), output_options(engine)}) : Options{};
  for (const std::string& each : named == kind.choices.end() ? kind.choices : std::vector{*named}) {
    if (with_options) options = joined({options, make_options(engine, each)});
  }
  return {"make",
          "Any kind of sheet, or any bundle, that a pack defines",
          make_named,
          joined({{kind}, engine_options("count")}),
          1,
          joined({options, engine_options("pack")}),
          {"make hero 3 --pack mygame",
           "make hero --pack mygame --help      with the pack's own options"}};
}

std::vector<CommandSpec> saved_commands(const Engine& engine) {
  const Options& own = engine.manifest().options;
  Option output = engine_options("output").front();
  output.help = "Another file to write, or - for standard output";
  const Options rolling = picked(game_options(engine.manifest(), {"reroll"}),
                                 [](const Option& option) { return !option.prints; });
  return {
      {"render",
       "Saved sheets, printed again with any edits",
       render_saved,
       {argument("file", "Saved sheets, as .toml or .json")},
       1,
       joined({output_options(engine),
               picked(own, [](const Option& option) { return option.prints; })}),
       {"render party.toml                  sheets that were saved with -o party.toml"}},
      {"reroll",
       "Rolls fields of saved sheets anew",
       reroll_saved,
       {argument("file", "Saved sheets, which are replaced unless -o is given"),
        argument("field", "Such as 2.name, 2.lore.3, or 3 for a whole sheet", true)},
       1,
       joined({{output}, engine_options("seed pack quiet"), rolling}),
       {"reroll party.toml 2.name 1.portrait",
        "reroll party.toml 2.loot.new        one more for the list"}},
      {"set",
       "Changes fields of saved sheets, and whatever follows from them",
       set_saved,
       {argument("file", "Saved sheets, which are replaced unless -o is given"),
        argument("change",
                 "FIELD=VALUE; FIELD=@FILE:FIELD copies, and FIELD= removes a list's entry", true)},
       1,
       joined({{output}, engine_options("pack quiet")}),
       {"set party.toml 2.stats.1.value=3 1.portrait.headgear=crown",
        "set party.toml 2.loot.new=@night.toml:9.prize.item",
        "set party.toml 2=@night.toml:6      a whole sheet, in place of sheet 2"}},
  };
}

}  // namespace

std::optional<std::string> Command::option(std::string_view name) const {
  const Value* value = find_field(asked.given, name);
  return value == nullptr ? std::nullopt : std::optional(value->shown());
}

std::string Command::argument(std::string_view name) const {
  const Value* value = find_field(arguments, name);
  return value == nullptr ? "" : value->shown();
}

std::vector<std::string> Command::packs() const {
  return texts_of(Value(asked.given).get("pack", List{}));
}

std::vector<CommandSpec> pack_commands() {
  const Option port{.name = "port",
                    .type = Type::integer,
                    .help = "The port, or 0 for any free one",
                    .least = 0,
                    .most = 65535,
                    .usual = usual_port};
  const Option no_browser{"no-browser", Type::flag, "Only print the address"};
  Option site = engine_options("output").front();
  site.help = "The folder, made if missing";
  site.usual = "site";
  const Option built{.name = "engine",
                     .help = "The engine as built for browsers, if it is not beside the program",
                     .value_name = "DIR"};
  std::vector<CommandSpec> all{
      {"serve",
       "A web page on this computer, to roll, edit and print from",
       serve_page,
       {},
       0,
       joined({{port, no_browser}, engine_options("pack quiet")}),
       {"serve                              the same, in a browser",
        "serve --pack mygame                previews that follow the pack as it is saved"}},
      {"publish",
       "The web page and the game as static files, for any web host",
       publish_site,
       {},
       0,
       joined({{site, built}, engine_options("pack quiet")}),
       {"publish -o site                    the same for anyone, with nothing to install",
        "publish -o site --pack mygame"}},
  };
  std::ranges::move(
      meant_for(
          audience::designers,
          {
              {"new",
               "A starter pack",
               new_pack,
               {argument("dir", "The folder to make")},
               1,
               engine_options("quiet"),
               {"new mygame"}},
              {"check",
               "Every problem in a pack",
               check_pack,
               {argument("dir", "The pack")},
               1,
               engine_options("pack"),
               {"check mygame"}},
              {"roll",
               "Results of one table, or the list of tables",
               roll_table,
               joined({{argument("table", "Its name")}, engine_options("count")}),
               0,
               engine_options("seed start pack quiet"),
               {"roll hobby 5"}},
              {"import",
               "Other tools' tables, into a pack",
               import_tables,
               {argument("file", "A list, Markdown, CSV, TSV, or another generator's tables")},
               1,
               joined({import_options(), engine_options("pack quiet")}),
               {"import hobbies.txt --pack mygame --into hobby"}},
          }),
      std::back_inserter(all));
  return all;
}

std::vector<CommandSpec> all_commands(const Engine& engine, const std::vector<std::string>& words) {
  const auto is_typed = [&](const std::vector<std::string>& names) {
    return words.empty() || std::ranges::find_first_of(words, names) != words.end();
  };
  std::vector<CommandSpec> own = pack_commands();
  own.push_back(make_command(engine, words.size() > 1 ? words[1] : "", is_typed({"make"})));
  own.back().audience = audience::designers;
  const std::vector<CommandSpec> saved = meant_for(audience::editors, saved_commands(engine));
  own.insert(std::ranges::find(own, audience::designers, &CommandSpec::audience), saved.begin(),
             saved.end());
  own.push_back(
      {"manual",
       "The manual page, or a shell's completions",
       print_manual,
       {{.name = "form", .type = Type::choice, .help = "Which", .choices = {"man", "bash", "zsh"}}},
       1,
       engine_options("pack"),
       {"manual man | man -l -"}});
  own.back().audience = audience::anyone;
  std::vector<CommandSpec> all;
  std::vector<std::string> taken;
  std::ranges::transform(own, std::back_inserter(taken), &CommandSpec::name);
  for (const GameCommand& command : engine.manifest().commands) {
    std::vector<std::string> names = command.aliases;
    names.push_back(command.name);
    for (const std::string& name : names) {
      if (std::ranges::count(taken, name) > 0)
        throw Error(command.place, "there is already a command '" + name + "'",
                    "call this one something else");
      taken.push_back(name);
    }
    all.push_back(game_command(engine, command, is_typed(names)));
  }
  std::ranges::move(own, std::back_inserter(all));
  return all;
}

Options make_options(const Engine& engine, const std::string& made) {
  return engine.game().recipes().has(made) ? kind_options(engine, made, "make")
                                           : bundle_options(engine, made, "make");
}

std::vector<std::string> flags_of(const Option& option) {
  std::vector<std::string> flags{"--" + option.name};
  for (const std::string& alias : option.aliases)
    alias.size() == 1 ? flags.insert(flags.begin(), "-" + alias)
                      : flags.insert(flags.end(), "--" + alias);
  return flags;
}

std::string value_name_of(const Option& option) {
  if (!option.value_name.empty() || option.type == Type::flag) return option.value_name;
  if (option.type == Type::integer) return "N";
  if (option.type == Type::number) return "X";
  if (option.type == Type::sheets) return "FILE";
  return option.type == Type::pin ? "NAME" : upper(option.name.substr(0, 1));
}

std::string help_of(const Option& option) {
  constexpr std::size_t most_listed = 12;
  std::string help = option.help;
  if (!option.choices.empty() && option.choices.size() <= most_listed)
    help += (help.empty() ? "" : ": ") + listed(option.choices, "or");
  if (option.type != Type::flag && !option.usual.shown().empty())
    help += " (" + option.usual.shown() + ")";
  return option.repeats ? help + "; repeatable" : help;
}

const Wording& command_line_wording() {
  static const Wording wording{[](const std::string& name) -> std::string {
    if (name == "count" || name == "form") return "the " + name;
    return name == "output" ? "-o" : "--" + name;
  }};
  return wording;
}

}  // namespace goblinpress
