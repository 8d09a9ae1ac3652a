// The commands that make and examine packs.
#pragma once

#include "cli/command_line.hpp"

namespace goblinpress {

void new_pack(const Command& command);
void check_pack(const Command& command);
void import_tables(const Command& command);
void roll_table(const Command& command);

}  // namespace goblinpress
