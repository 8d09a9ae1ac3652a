// The files that the program carries inside it.
#pragma once

#include "pack/files.hpp"

namespace goblinpress {

// These two are defined in source files that the build writes.
std::vector<File> built_in_files();
std::vector<File> starter_files();

// The built-in files, and then each pack's.
std::vector<File> files_with(const std::vector<std::string>& packs);

}  // namespace goblinpress
