#include "pack/files.hpp"

#include <algorithm>
#include <fstream>
#include <iterator>

#include "base/error.hpp"

namespace goblinpress {

namespace fs = std::filesystem;

File file_of(std::string path, std::string bytes) {
  auto owner = std::make_shared<const std::string>(std::move(bytes));
  return {std::move(path), *owner, owner};
}

std::vector<File> files_in(const fs::path& folder) {
  std::vector<File> files;
  for (const char* part : {"tables", "templates", "fonts"}) {
    if (!fs::is_directory(folder / part)) continue;
    for (const fs::path& path : fs::recursive_directory_iterator(folder / part)) {
      if (path.extension() != ".toml" && path.extension() != ".ttf" && path.extension() != ".otf")
        continue;
      std::ifstream in(path, std::ios::binary);
      if (!in) throw Error("cannot read '" + path.string() + "'");
      files.push_back(file_of(path.lexically_relative(folder).generic_string(),
                              {std::istreambuf_iterator<char>(in), {}}));
    }
  }
  std::ranges::sort(files, {}, &File::path);
  return files;
}

}  // namespace goblinpress
