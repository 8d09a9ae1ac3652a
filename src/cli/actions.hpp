#pragma once

#include "cli/command_line.hpp"

namespace goblinpress {

// Does what was typed.
void carry_out(Command command);

}  // namespace goblinpress
