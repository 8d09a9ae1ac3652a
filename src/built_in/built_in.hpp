// The packs that the program carries inside it: the base, and a game over that.
#pragma once

#include "pack/files.hpp"

namespace goblinpress {

std::vector<File> base_files();
// A build may leave the game out.
std::vector<File> game_files();
std::vector<File> starter_files();
// Those under src/web/.
std::vector<File> page_files();

// The built-in packs that these lie over, and then these. The first of them says which.
std::vector<File> over_built_in(const std::vector<File>& own = {},
                                Problems& problems = Problems::fatal());

}  // namespace goblinpress
