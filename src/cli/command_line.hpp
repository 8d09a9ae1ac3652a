#pragma once

#include <optional>

#include "batch/request.hpp"
#include "cli/odds.hpp"

namespace goblinpress {

struct Command {
  Request request;
  std::string one;   // for the summary: "goblin"
  std::string many;  // "goblins"
  bool quiet = false;
  std::optional<OddsQuestion> odds;  // in place of the request
};

// Nothing, where it has printed the help or the version instead.
std::optional<Command> read_command_line(int argc, const char* const* argv);

}  // namespace goblinpress
