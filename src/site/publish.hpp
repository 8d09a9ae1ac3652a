// The web page and a game as static files. docs/publishing.md has the folder's parts.
#pragma once

#include <map>

#include "pack/files.hpp"

namespace goblinpress {

// Bytes by path. `engine` is what the build for the browser made. Throws the packs' first mistake.
std::map<std::string, std::string> site_of(std::vector<File> packs,
                                           const std::vector<File>& engine);

}  // namespace goblinpress
