// The commands as plain data, the program's own and then the game's. The parser, the help, the
// manual page and the shell completions are all made from these.
#pragma once

#include "engine/engine.hpp"

namespace goblinpress {

struct CommandSpec;

// All that was typed.
struct Command {
  const CommandSpec* spec = nullptr;
  const Engine* engine = nullptr;  // for a command that needs the game
  RollOptions asked;               // the options
  Record arguments;

  std::optional<std::string> option(std::string_view name) const;
  std::string argument(std::string_view name) const;
  bool flag(std::string_view name) const { return option(name) == "true"; }
  std::vector<std::string> packs() const;
};

// Who needs a command, as the help's headings have it.
namespace audience {
constexpr std::string_view players = "To play";
constexpr std::string_view editors = "To change saved sheets";
constexpr std::string_view designers = "To make a game of your own";
constexpr std::string_view anyone = "Also";
}  // namespace audience

struct CommandSpec {
  std::string name;
  std::string help;
  void (*run)(const Command& command);
  Options arguments;       // in order, and one called "count" is an option too
  std::size_t needed = 0;  // how many of those must be given
  Options options;
  std::vector<std::string> examples;
  std::vector<std::string> aliases{};
  const GameCommand* declared = nullptr;
  std::string_view audience = audience::players;
};

// Those that work on packs that are broken, or not yet made, and so take none of a game's options.
std::vector<CommandSpec> pack_commands();
// Given the words that were typed, only their command has its options, since finding a kind's pins
// reads its tables. `make KIND` then has those of that kind alone.
std::vector<CommandSpec> all_commands(const Engine& engine,
                                      const std::vector<std::string>& words = {});

// The options that `make` takes for a kind or a bundle.
Options make_options(const Engine& engine, const std::string& made);
// "-o", "--output"
std::vector<std::string> flags_of(const Option& option);
// Empty for a flag.
std::string value_name_of(const Option& option);
// With its choices and its default.
std::string help_of(const Option& option);
// Says an option as it is typed here.
const Wording& command_line_wording();

}  // namespace goblinpress
