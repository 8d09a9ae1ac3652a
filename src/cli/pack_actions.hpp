// The commands that make, examine and serve packs.
#pragma once

#include "cli/commands.hpp"

namespace goblinpress {

void new_pack(const Command& command);
void check_pack(const Command& command);
void roll_table(const Command& command);
// It never returns: Ctrl-C ends the program, with status 0.
void serve_page(const Command& command);

}  // namespace goblinpress
