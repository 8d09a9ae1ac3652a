#pragma once

#include "batch/press.hpp"
#include "cli/command_line.hpp"

namespace goblinpress {

// Gathers what a job reports, for the few lines that end a run. Warnings go out at once.
class Summary {
 public:
  Listener listener();
  std::string text(const Command& command) const;

 private:
  std::vector<std::string> first_sheets_;
  std::string first_file_;
  std::string last_file_;
  int files_ = 0;
  int warnings_ = 0;
};

}  // namespace goblinpress
