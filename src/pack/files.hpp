// Where a pack's files come from: the program itself, or a folder.
#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/problems.hpp"

namespace goblinpress {

struct File {
  std::string path;  // from the pack's root, such as "tables/seeds.toml"
  std::string_view bytes;
  std::shared_ptr<const std::string> owner;  // empty where the bytes are part of the program
  std::string folder{};                      // the pack's, as the user named it; empty if built in

  // As messages name it.
  std::string name() const { return (std::filesystem::path(folder) / path).string(); }
};

// These two are defined in source files that the build writes.
std::vector<File> built_in_files();
std::vector<File> starter_files();

// The TOML files and fonts under the folder's tables/, templates/ and fonts/, in path order.
std::vector<File> files_in(const std::filesystem::path& folder,
                           Problems& problems = Problems::fatal());
// The built-in files, and then each pack's.
std::vector<File> files_with(const std::vector<std::string>& packs);

// Of at most 16 MB.
File read_file(const std::filesystem::path& path);
File file_of(std::string path, std::string bytes);
// Without a byte-order mark. It must be UTF-8.
std::string_view text_of(const File& file);

}  // namespace goblinpress
