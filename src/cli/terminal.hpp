// Runs a job for the command line: its files go to the disk, and its news to standard error.
#pragma once

#include "cli/commands.hpp"
#include "engine/kit.hpp"

namespace goblinpress {

// The saved file that a job was made from, and may write again.
struct Original {
  std::string path;
  bool keep = false;
};

// Comments are lost in reading, so a file that has any is kept if the job replaces it.
Original keep_if_commented(const File& file);

// Warnings go out at once, and a summary ends the run. Where a name that the user did not give
// would replace a different file of a kind that people edit, that is kept under a backup name.
void print_job(const Command& command, const Request& request, const Original& original = {});
// The same, into a folder.
void print_job(const Command& command, const Request& request, const Kit& kit);
// The one that was given, or a fresh one.
std::string seed_for(const Command& command, const Game& game);
// On one line of standard error.
void report(const Diagnostic& diagnostic);

}  // namespace goblinpress
