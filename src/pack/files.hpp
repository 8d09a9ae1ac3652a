// Where a pack's files come from: the program itself, or a folder.
#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace goblinpress {

struct File {
  std::string path;  // from the pack's root, such as "tables/seeds.toml"
  std::string_view bytes;
  std::shared_ptr<const std::string> owner;  // empty where the bytes are part of the program
};

// Defined in a source file that the build writes from tables/, templates/ and fonts/.
std::vector<File> built_in_files();

// The TOML files and fonts under the folder's tables/, templates/ and fonts/, in path order.
std::vector<File> files_in(const std::filesystem::path& folder);

File file_of(std::string path, std::string bytes);

}  // namespace goblinpress
