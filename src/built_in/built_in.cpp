#include "built_in/built_in.hpp"

#include <set>

namespace goblinpress {

std::vector<File> files_with(const std::vector<std::string>& packs) {
  std::vector<File> files = built_in_files();
  std::set<std::filesystem::path> seen;
  for (const std::string& pack : packs) {
    const std::vector<File> more = files_in(pack);
    if (seen.insert(std::filesystem::canonical(pack)).second)
      files.insert(files.end(), more.begin(), more.end());
  }
  return files;
}

}  // namespace goblinpress
