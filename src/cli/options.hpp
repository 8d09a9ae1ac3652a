// The commands and their options as plain data, from which the parser, the help, the manual page
// and the shell completions are all made.
#pragma once

#include "cli/command_line.hpp"

namespace goblinpress {

struct OptionSpec {
  std::string names;  // "-o,--output", or a capitalised word for an argument
  std::string value;  // what it takes, as the help calls it; empty for a flag or an argument
  std::string help;
  std::function<void(Command&, const std::string&)> take;
  std::vector<std::string> choices{};  // for completion
  bool repeats = false;
  bool required = false;

  bool is_argument() const { return !names.starts_with('-'); }
};

struct CommandSpec {
  std::string name;
  std::string alias;
  std::string help;
  std::vector<OptionSpec> options;
  std::string examples;
};

const std::vector<CommandSpec>& command_specs();

}  // namespace goblinpress
