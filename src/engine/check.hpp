#pragma once

#include "base/cancel.hpp"
#include "engine/engine.hpp"

namespace goblinpress {

// Adds every problem that the folder's files have or cause, but none that only follows from
// another. The other files are those beneath it.
void find_problems(const std::vector<File>& files, const std::string& folder,
                   const Generators& generators, Problems& problems, CancelToken cancel = {});
// In order of file and line, and each once.
std::vector<Diagnostic> in_report_order(const Problems& problems);

}  // namespace goblinpress
