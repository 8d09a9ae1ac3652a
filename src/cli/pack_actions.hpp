// The commands that make and examine packs.
#pragma once

#include "cli/command_line.hpp"
#include "pack/files.hpp"

namespace goblinpress {

// The built-in files, and then each pack's.
std::vector<File> files_with(const std::vector<std::string>& packs);

void new_pack(const Command& command);
void check_pack(const Command& command);
void import_tables(const Command& command);
void roll_table(const Command& command);

}  // namespace goblinpress
