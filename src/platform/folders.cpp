#include "platform/folders.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <fstream>
#include <set>

#include "base/words.hpp"

namespace goblinpress {
namespace {

namespace fs = std::filesystem;

void refuse_outside(const fs::path& path, const fs::path& folder) {
  std::error_code error;
  const fs::path real = fs::canonical(path, error);
  if (error) throw Error(fmt::format("cannot read '{}': {}", path.string(), error.message()));
  if (*real.lexically_relative(fs::canonical(folder)).begin() == "..") {
    throw Error(fmt::format("'{}' leads outside its pack", path.string()),
                "copy the file into the pack instead of linking to it");
  }
}

bool belongs(const fs::path& path, std::string_view part) {
  const std::string extension = lower(path.extension().string());
  // Editors and file managers leave hidden files about.
  if (path.filename().string().starts_with('.')) return false;
  // Excel's note of who has a file open starts with ~$.
  if (part == "tables" && is_spreadsheet(path.string()))
    return !path.filename().string().starts_with("~$");
  if (part == "images") return is_image_file(extension);
  if (part == "text") return extension == ".md";
  return part == "fonts" ? extension == ".ttf" || extension == ".otf" : extension == ".toml";
}

}  // namespace

File read_file(const fs::path& path, std::size_t largest) {
  std::ifstream in(path, std::ios::binary);
  std::string bytes;
  std::array<char, 1 << 16> block{};
  while (in && bytes.size() <= largest)
    bytes.append(block.data(), in.read(block.data(), block.size()).gcount());
  if (bytes.size() > largest)
    throw Error(fmt::format("'{}' is larger than {} MB", path.string(), largest >> 20),
                is_image_file(path.string()) ? "scale it down" : "split it into smaller files");
  if (!in.eof())
    throw Error(fmt::format("cannot read '{}': {}", path.string(), std::strerror(errno)));
  return file_of(path.string(), std::move(bytes));
}

std::vector<File> files_in(const fs::path& folder, Problems& problems) {
  if (!fs::is_directory(folder))
    throw Error(fmt::format("there is no pack folder '{}'", folder.string()),
                "make one with 'goblinpress new'");
  std::vector<File> files;
  const auto take = [&](const fs::path& path) {
    refuse_outside(path, folder);
    if (!fs::is_regular_file(path)) return;
    File& file = files.emplace_back(
        read_file(path, is_image_file(path.string()) ? largest_image_file : largest_file));
    file.path = path.lexically_relative(folder).generic_string();
    file.folder = folder.string();
  };
  bool any = false;
  for (const fs::path& top : fs::directory_iterator(folder)) {
    const std::string part = lower(top.filename().string());
    if (part == manifest_path) any = problems.attempt([&] { take(top); }) || any;
    if (!fs::is_directory(top) || (part != "tables" && part != "templates" && part != "fonts" &&
                                   part != "images" && part != "text"))
      continue;
    any = true;
    if (!problems.attempt([&] { refuse_outside(top, folder); })) continue;
    for (const fs::path& path : fs::recursive_directory_iterator(top)) {
      if (belongs(path, part) || fs::is_directory(path)) problems.attempt([&] { take(path); });
    }
  }
  if (!any)
    throw Error(fmt::format("'{}' has no tables, templates or fonts folder", folder.string()),
                "put TOML tables in " + (folder / "tables").string());
  std::ranges::sort(files, {}, &File::path);
  return files;
}

std::vector<File> files_of_packs(const std::vector<std::string>& folders) {
  std::vector<File> files;
  std::set<fs::path> seen;
  for (const std::string& folder : folders) {
    const std::vector<File> more = files_in(folder);
    if (seen.insert(fs::canonical(folder)).second)
      files.insert(files.end(), more.begin(), more.end());
  }
  return files;
}

}  // namespace goblinpress
