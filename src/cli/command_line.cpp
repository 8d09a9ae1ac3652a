#include "cli/command_line.hpp"

#include <fmt/format.h>
#include <CLI/CLI.hpp>

#include "base/words.hpp"
#include "built_in/built_in.hpp"
#include "cli/commands.hpp"
#include "engine/given_sheets.hpp"
#include "engine/options.hpp"
#include "generators/all.hpp"
#include "platform/folders.hpp"
#include "platform/signals.hpp"

namespace goblinpress {
namespace {

using Words = std::vector<std::string>;

// The packs decide which commands and options there are, so they are found before anything is
// parsed.
Words packs_in(const Words& words) {
  constexpr std::string_view joined_form = "--pack=";
  Words packs;
  for (std::size_t i = 0; i < words.size() && words[i] != "--"; ++i) {
    if (words[i].starts_with(joined_form)) packs.push_back(words[i].substr(joined_form.size()));
    if (words[i] == "--pack" && i + 1 < words.size()) packs.push_back(words[++i]);
  }
  return packs;
}

// CLI11 takes the next word for the value of `--seed=`, and after `--` it leaves a command whose
// arguments are optional. It takes a word with this in front for what it is.
constexpr char plain_mark = '\x01';

std::string unmarked(const std::string& word) {
  return word.substr(word.starts_with(plain_mark) ? 1 : 0);
}

bool takes_value(const std::string& word, const CommandSpec& spec) {
  return std::ranges::any_of(spec.options, [&](const Option& option) {
    return option.type != Option::Type::flag && std::ranges::count(flags_of(option), word) > 0;
  });
}

Words with_plain_words_marked(const Words& words, const std::vector<CommandSpec>& specs) {
  Words marked;
  auto spec = specs.end();
  bool ended = false;
  for (const std::string& word : words) {
    const bool within = spec != specs.end();
    if (within && (ended || takes_value(marked.back(), *spec))) {
      marked.push_back(plain_mark + word);
    } else if (word == "--") {
      ended = true;
    } else if (within && word.ends_with('=') &&
               takes_value(word.substr(0, word.size() - 1), *spec)) {
      marked.push_back(word + plain_mark);
    } else {
      marked.push_back(word);
    }
    if (within) continue;
    spec = std::ranges::find_if(specs, [&](const CommandSpec& each) {
      return each.name == word || std::ranges::count(each.aliases, word) > 0;
    });
  }
  return marked;
}

std::string example_lines(const Words& examples) {
  std::string text;
  for (const std::string& line : examples) text += "\n  goblinpress " + line;
  return text;
}

struct Declared {
  const Option* option;
  CLI::Option* parsed;
  bool is_argument;
};

// Values are taken as text and read afterwards, so that our own readers can say what is wrong.
std::vector<Declared> declare(CLI::App& app, const CommandSpec& spec) {
  std::vector<Declared> all;
  for (const Option& argument : spec.arguments) {
    const std::string help = help_of(argument);
    CLI::Option* parsed =
        app.add_option(argument.name == "count" ? "N" : upper(argument.name), help)->type_name("");
    parsed->required(all.size() < spec.needed);
    if (argument.repeats)
      parsed->multi_option_policy(CLI::MultiOptionPolicy::TakeAll)
          ->expected(1, -1)
          ->allow_extra_args();
    all.push_back({&argument, parsed, true});
  }
  for (const Option& option : spec.options) {
    const std::string names = fmt::format("{}", fmt::join(flags_of(option), ","));
    const std::string help = help_of(option);
    CLI::Option* parsed = option.type == Option::Type::flag
                              ? app.add_flag(names, help)
                              : app.add_option(names, help)->type_name(value_name_of(option));
    if (option.repeats) parsed->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
    all.push_back({&option, parsed, false});
  }
  return all;
}

void refuse_leftovers(const CLI::App& app, const std::vector<CommandSpec>& specs) {
  const Words leftovers = app.remaining(true);
  const std::vector<CLI::App*> chosen = app.get_subcommands();
  if (leftovers.empty() && !chosen.empty()) return;
  Words known;
  if (chosen.empty()) {
    for (const CommandSpec& spec : specs) known.push_back(spec.name);
    const std::string example =
        specs.front().examples.empty() ? specs.front().name : specs.front().examples.front();
    if (leftovers.empty())
      throw UsageError(
          "name a command",
          "try 'goblinpress " + example.substr(0, example.find("  ")) + "', or --help");
    throw UsageError("no command '" + leftovers[0] + "'", suggest(leftovers[0], known));
  }
  const std::string word = leftovers[0].substr(0, leftovers[0].find('='));
  if (!word.starts_with('-'))
    throw UsageError("did not expect '" + unmarked(word) + "'",
                     "put quotes around a value that has spaces");
  if (!app.remaining().empty())
    throw UsageError("'" + word + "' comes before the command", "put options after it");
  for (const CLI::Option* each : chosen[0]->get_options()) {
    for (const std::string& name : each->get_lnames()) known.push_back("--" + name);
  }
  const std::string hint = suggest(word, known);
  throw UsageError(chosen[0]->get_name() + " has no option '" + word + "'",
                   hint.empty() ? "see --help" : hint);
}

void take_values(Command& command, const std::vector<Declared>& declared) {
  RollOptions arguments;
  for (const auto& [option, parsed, is_argument] : declared) {
    const bool flag = option->type == Option::Type::flag;
    if (parsed->count() > 1 && !option->repeats && !flag)
      throw UsageError(parsed->get_name() + " is given twice");
    for (const std::string& text : parsed->results()) {
      if (flag && text != "true") throw UsageError(parsed->get_name() + " takes no value");
      give(is_argument && option->name != "count" ? arguments : command.asked, *option,
           unmarked(text));
    }
  }
  command.arguments = std::move(arguments.given);
}

// Nothing, where it has printed the help or the version instead.
std::optional<Command> parse(Words words, const std::vector<CommandSpec>& specs) {
  CLI::App app("Rolls and prints one-page sheets for tabletop games.", "goblinpress");
  app.set_version_flag("--version", "goblinpress " GOBLINPRESS_VERSION);
  app.allow_extras()->require_subcommand(0, 1);
  app.get_formatter()->column_width(24);
  app.get_formatter()->label("SUBCOMMAND", "COMMAND");
  Words first_examples;
  Command command;
  std::vector<Declared> declared;
  for (const CommandSpec& spec : specs) {
    CLI::App& own = *app.add_subcommand(spec.name, spec.help)->group(std::string(spec.audience));
    for (const std::string& alias : spec.aliases) own.alias(alias);
    if (!spec.examples.empty()) {
      own.footer("Examples:" + example_lines(spec.examples));
      first_examples.push_back(spec.examples.front());
    }
    // Declaring options is most of the parser's cost, so only the chosen command's are.
    own.preparse_callback([&declared, &command, &own, &spec](std::size_t /*arguments*/) {
      command.spec = &spec;
      declared = declare(own, spec);
    });
  }
  first_examples.push_back(
      fmt::format("{:<35}all of a command's options", specs.front().name + " --help"));
  app.footer("Examples:" + example_lines(first_examples));
  try {
    std::ranges::reverse(words);
    app.parse(words);
  } catch (const CLI::Success& done) {
    app.exit(done);
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    throw UsageError(error.what(), "see --help");
  }
  refuse_leftovers(app, specs);
  take_values(command, declared);
  return command;
}

void read_given_sheets(Command& command) {
  for (const Option& option : command.spec->options) {
    const auto path = command.option(option.name);
    if (option.type != Option::Type::sheets || !path) continue;
    if (path->empty()) throw UsageError(option_name(option.name) + " needs a file's name");
    give_sheets(command.asked, *command.engine, option,
                read_saved(read_file(*path, largest_saved_file)));
  }
}

}  // namespace

void run_command_line(const Words& words) {
  std::vector<CommandSpec> specs = pack_commands();
  const std::string first = words.empty() ? "" : words.front();
  // Never freed, since taking it apart would add a tenth to the time for one sheet.
  static const Engine* engine = nullptr;
  if (first != "--version" && std::ranges::count(specs, first, &CommandSpec::name) == 0) {
    engine = new Engine(over_built_in(files_of_packs(packs_in(words))), all_generators());
    specs = all_commands(*engine, words);
  }
  std::optional<Command> command = parse(with_plain_words_marked(words, specs), specs);
  if (!command) return;
  command->engine = engine;
  read_given_sheets(*command);
  ignore_write_signals();
  command->spec->run(*command);
}

}  // namespace goblinpress
