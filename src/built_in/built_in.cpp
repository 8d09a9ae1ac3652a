#include "built_in/built_in.hpp"

#include <algorithm>

#include "base/words.hpp"
#include "pack/manifest.hpp"
#include "pack/preparsed.hpp"

// See embed.cmake.
extern "C" const char goblinpress_base[], goblinpress_base_end[], goblinpress_game[],
    goblinpress_game_end[], goblinpress_starter[], goblinpress_starter_end[], goblinpress_page[],
    goblinpress_page_end[];

namespace goblinpress {
namespace {

bool is_manifest(const File& file) {
  return lower(file.path) == manifest_path;
}

bool needs_game(const std::vector<File>& own, const std::vector<File>& game, Problems& problems) {
  std::vector<std::string> known{"base"};
  if (const auto manifest = std::ranges::find_if(game, is_manifest); manifest != game.end())
    known.push_back(pack_setting(*manifest, "name").text());
  bool needed = true;
  for (const File& file : own) {
    const Value over = is_manifest(file) ? pack_setting(file, "over") : Value();
    if (over.type() == Value::Type::nothing) continue;
    problems.attempt([&] {
      if (std::ranges::count(known, lower(over.text())) == 0)
        throw Error(over.place(), "no built-in pack '" + over.text() + "'",
                    suggest(over.text(), known));
      const bool alone = lower(over.text()) == known.front();
      if (!alone || file.in_same_pack(own.front())) needed = !alone;
    });
  }
  return needed;
}

}  // namespace

std::vector<File> base_files() {
  constexpr std::string_view folder = "base/";
  std::vector<File> files = files_in_bundle({goblinpress_base, goblinpress_base_end});
  // The fonts lie beside that folder, and messages name them as if they were in it.
  for (File& file : files) {
    if (file.path.starts_with(folder)) file.path.erase(0, folder.size());
    file.folder = "base";
  }
  return files;
}

std::vector<File> game_files() {
  return files_in_bundle({goblinpress_game, goblinpress_game_end});
}

std::vector<File> starter_files() {
  return files_in_bundle({goblinpress_starter, goblinpress_starter_end});
}

std::vector<File> page_files() {
  return files_in_bundle({goblinpress_page, goblinpress_page_end});
}

std::vector<File> over_built_in(const std::vector<File>& own, Problems& problems) {
  std::vector<File> files = base_files();
  const std::vector<File> game = game_files();
  if (own.empty() || needs_game(own, game, problems))
    files.insert(files.end(), game.begin(), game.end());
  files.insert(files.end(), own.begin(), own.end());
  return files;
}

}  // namespace goblinpress
