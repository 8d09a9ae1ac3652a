#include "site/publish.hpp"

#include <fmt/format.h>

#include "built_in/built_in.hpp"
#include "generators/all.hpp"
#include "image/raster.hpp"
#include "pack/json.hpp"
#include "server/assets.hpp"
#include "server/live_engine.hpp"
#include "site/cargo.hpp"

namespace goblinpress {
namespace {

using Site = std::map<std::string, std::string>;

// A folder's name may tell where its owner lives.
void hide_folders(std::vector<File>& files) {
  std::map<std::string, std::size_t> numbers;
  for (File& file : files) {
    const std::size_t number = numbers.try_emplace(file.folder, numbers.size() + 1).first->second;
    file.folder = number == 1 ? "pack" : fmt::format("pack{}", number);
  }
}

std::map<char32_t, Cargo::Traits> all_characters() {
  constexpr char32_t last = 0x10FFFF;
  std::map<char32_t, Cargo::Traits> stretches;
  Cargo::Traits before;
  for (char32_t c = 0; c <= last; ++c) {
    const Cargo::Traits traits{unicode::sort_of(c),   unicode::is_ignorable(c),
                               script_of(c),          unicode::upper(c) - c,
                               unicode::lower(c) - c, unicode::title(c) - c};
    if (c > 0 && traits != before) stretches.emplace(c - 1, before);
    before = traits;
  }
  stretches.emplace(last, before);
  return stretches;
}

void add_drawing(Cargo& cargo, const File& file) {
  try {
    cargo.drawings.emplace(drawing_key(file.bytes), svg::read_xml(file.bytes));
  } catch (const Error& error) {
    throw Error({std::make_shared<const std::string>(file.name()), error.diagnostic().place.line},
                error.diagnostic().message, "mend it, or take it out of the pack");
  }
}

Cargo cargo_of(const std::vector<File>& files, const Site& site) {
  const Engine engine(files, all_generators());
  const Pack& pack = engine.game().pack();
  Cargo cargo;
  for (const File& file : files) {
    if (file.path.starts_with("tables/") && is_spreadsheet(file.path)) continue;
    const bool apart = file.built_in() && site.contains(file.path);
    // A manifest is also read as it was written.
    const bool unread = apart || (!file.preparsed.empty() && !file.path.ends_with("pack.toml"));
    cargo.files.push_back({file.path, file.folder, std::string(unread ? "" : file.bytes),
                           std::string(file.preparsed), file.built_in(), apart});
    if (is_image_file(file.path) && !is_raster(file.bytes)) add_drawing(cargo, file);
  }
  for (const auto& [path, file] : pack.texts()) {
    const Place place{std::make_shared<const std::string>(file.name())};
    cargo.texts.emplace(file.name(), read_markdown(text_of(file), place));
  }
  for (const Definition& deck : pack.definitions("deck"))
    cargo.decks.emplace(deck.name, read_deck_source(pack, deck));
  cargo.characters = all_characters();
  return cargo;
}

void replace_in(std::string& text, std::string_view old, std::string_view with) {
  text.replace(text.find(old), old.size(), with);
}

// With it the browser keeps every file, and knows when any of them has changed.
void add_index(Site& site) {
  List paths;
  std::vector<File> files;
  for (const auto& [path, bytes] : site) {
    paths.emplace_back(path);
    files.push_back({path, bytes, nullptr});
  }
  const std::string stamp = stamp_of(files);
  replace_in(site.at("offline.js"), "{stamp}", stamp);
  site["engine/files.json"] = json_text(paths) + "\n";
}

}  // namespace

Site site_of(std::vector<File> packs, const std::vector<File>& engine) {
  const LoadedPacks loaded = load_packs(packs);
  for (const Diagnostic& mistake : loaded.mistakes) {
    if (mistake.severity == Severity::error) throw Error(mistake);
  }
  Site site;
  for (auto& [path, reply] : assets()) site[path.substr(1)] = std::move(reply.bytes);
  site.erase("");
  for (const File& file : engine) site[file.path] = file.bytes;
  // A file server sends no such header.
  replace_in(
      site.at("index.html"), "<title>",
      fmt::format("<meta http-equiv=\"Content-Security-Policy\" content=\"{}\" />\n    <title>",
                  page_policy));

  hide_folders(packs);
  Cargo cargo = cargo_of(over_built_in(packs), site);
  // Sheets that the browser has kept follow the game when this changes.
  std::vector<File> game = game_files();
  game.insert(game.end(), packs.begin(), packs.end());
  cargo.stamp = stamp_of(game);
  site["engine/game.bin"] = bytes_of(cargo);
  add_index(site);
  return site;
}

}  // namespace goblinpress
