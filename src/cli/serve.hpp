#pragma once

#include "cli/command_line.hpp"

namespace goblinpress {

// The serve command. It returns at Ctrl-C.
void serve_page(const Command& command);

}  // namespace goblinpress
