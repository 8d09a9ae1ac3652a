// Reads packs and other files from the disk.
#pragma once

#include <filesystem>

#include "pack/files.hpp"

namespace goblinpress {

// The folder's pack.toml, and the files that belong under its tables/, templates/, images/, text/
// and fonts/, in path order.
std::vector<File> files_in(const std::filesystem::path& folder,
                           Problems& problems = Problems::fatal());
// Those of each folder in turn. One that is named twice is read once.
std::vector<File> files_of_packs(const std::vector<std::string>& folders);
File read_file(const std::filesystem::path& path, std::size_t largest = largest_file);

}  // namespace goblinpress
