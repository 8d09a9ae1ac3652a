#include "cli/command_line.hpp"

#include <CLI/CLI.hpp>

#include "base/words.hpp"
#include "cli/options.hpp"

namespace goblinpress {
namespace {

std::string example_lines(std::string_view examples) {
  std::string text;
  for (const std::string_view line : split(examples, "\n"))
    text += "\n  goblinpress " + std::string(line);
  return text;
}

// Values are taken as text and read afterwards, so that our own readers can say what is wrong.
CLI::Option* declare(CLI::App& app, const OptionSpec& spec) {
  if (spec.value.empty() && !spec.is_argument()) return app.add_flag(spec.names, spec.help);
  CLI::Option* option = app.add_option(spec.names, spec.help)->type_name(spec.value);
  option->required(spec.required);
  if (spec.repeats) option->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
  if (spec.repeats && spec.is_argument()) option->expected(1, -1)->allow_extra_args();
  return option;
}

void refuse_leftovers(const CLI::App& app) {
  const std::vector<std::string> leftovers = app.remaining(true);
  const std::vector<CLI::App*> chosen = app.get_subcommands();
  if (leftovers.empty() && !chosen.empty()) return;
  std::vector<std::string> known;
  if (chosen.empty()) {
    for (const CommandSpec& spec : command_specs()) known.push_back(spec.name);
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
  CLI::App app("Rolls and prints one-page sheets for tabletop games.", "goblinpress");
  app.set_version_flag("--version", "goblinpress " GOBLINPRESS_VERSION);
  app.allow_extras()->require_subcommand(0, 1)->group("Commands");
  app.get_formatter()->column_width(24);
  app.get_formatter()->label("SUBCOMMAND", "COMMAND");

  std::string first_examples;
  std::vector<std::pair<const OptionSpec*, CLI::Option*>> declared;
  for (const CommandSpec& spec : command_specs()) {
    CLI::App& command = *app.add_subcommand(spec.name, spec.help);
    if (!spec.alias.empty()) command.alias(spec.alias);
    command.footer("Examples:" + example_lines(spec.examples));
    first_examples += example_lines(spec.examples.substr(0, spec.examples.find('\n')));
    // Declaring options is most of the parser's cost, so only the chosen command's are.
    command.preparse_callback([&declared, &command, &spec](std::size_t /*arguments*/) {
      for (const OptionSpec& option : spec.options)
        declared.emplace_back(&option, declare(command, option));
    });
  }
  app.footer("Examples:" + first_examples +
             example_lines("goblins --help                     all of a command's options"));
  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& done) {
    app.exit(done);
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    throw UsageError(error.what(), "see --help");
  }
  refuse_leftovers(app);

  Command command;
  command.name = app.get_subcommands().front()->get_name();
  command.request.printing.paper = local_paper();
  for (const auto& [spec, option] : declared) {
    const bool flag = spec->value.empty() && !spec->is_argument();
    if (option->count() > 1 && !spec->repeats && !flag)
      throw UsageError(option->get_name() + " is given twice");
    for (const std::string& text : option->results()) {
      if (flag && text != "true") throw UsageError(option->get_name() + " takes no value");
      spec->take(command, text);
    }
  }
  return command;
}

}  // namespace goblinpress
