#include "pack/files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <fstream>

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
  return part == "fonts" ? extension == ".ttf" || extension == ".otf" : extension == ".toml";
}

}  // namespace

File file_of(std::string path, std::string bytes) {
  auto owner = std::make_shared<const std::string>(std::move(bytes));
  return {std::move(path), *owner, owner};
}

File read_file(const fs::path& path) {
  constexpr std::size_t largest = std::size_t{16} << 20;
  std::ifstream in(path, std::ios::binary);
  std::string bytes;
  std::array<char, 1 << 16> block{};
  while (in && bytes.size() <= largest)
    bytes.append(block.data(), in.read(block.data(), block.size()).gcount());
  if (bytes.size() > largest)
    throw Error(fmt::format("'{}' is larger than 16 MB", path.string()),
                "split it into smaller files");
  if (!in.eof())
    throw Error(fmt::format("cannot read '{}': {}", path.string(), std::strerror(errno)));
  return file_of(path.string(), std::move(bytes));
}

std::string_view text_of(const File& file) {
  constexpr std::string_view mark = "\xEF\xBB\xBF";
  if (!is_utf8(file.bytes) || file.bytes.find('\0') != std::string_view::npos) {
    throw Error(fmt::format("'{}' is not UTF-8 text", file.name()),
                "save it again with the encoding UTF-8");
  }
  return file.bytes.substr(file.bytes.starts_with(mark) ? mark.size() : 0);
}

std::vector<File> files_in(const fs::path& folder, Problems& problems) {
  if (!fs::is_directory(folder))
    throw Error(fmt::format("there is no pack folder '{}'", folder.string()),
                "make one with 'goblinpress new'");
  std::vector<File> files;
  bool any = false;
  for (const fs::path& top : fs::directory_iterator(folder)) {
    const std::string part = lower(top.filename().string());
    if (!fs::is_directory(top) || (part != "tables" && part != "templates" && part != "fonts"))
      continue;
    any = true;
    if (!problems.attempt([&] { refuse_outside(top, folder); })) continue;
    for (const fs::path& path : fs::recursive_directory_iterator(top)) {
      problems.attempt([&] {
        if (belongs(path, part) || fs::is_directory(path)) refuse_outside(path, folder);
        if (!belongs(path, part) || !fs::is_regular_file(path)) return;
        File& file = files.emplace_back(read_file(path));
        file.path = path.lexically_relative(folder).generic_string();
        file.folder = folder.string();
      });
    }
  }
  if (!any)
    throw Error(fmt::format("'{}' has no tables, templates or fonts folder", folder.string()),
                "put TOML tables in " + (folder / "tables").string());
  std::ranges::sort(files, {}, &File::path);
  return files;
}

}  // namespace goblinpress
