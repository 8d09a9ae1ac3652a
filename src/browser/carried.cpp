// Answers from the cargo what the program asks of md4c, libcsv, pugixml and Unicode's tables.
#include "browser/carried.hpp"

#include "browser/host.hpp"

namespace goblinpress {
namespace {

const Cargo::Traits& traits_of(char32_t character) {
  static const Cargo::Traits none;
  const auto found = cargo().characters.lower_bound(character);
  return found == cargo().characters.end() ? none : found->second;
}

}  // namespace

const Cargo& cargo() {
  static const Cargo carried = cargo_from(host::ask("file", std::string("engine/game.bin")));
  return carried;
}

std::vector<File> carried_files() {
  static std::map<std::string, std::string> apart;
  std::vector<File> files;
  for (const Cargo::Carried& each : cargo().files) {
    File file =
        each.built_in ? File{each.path, each.bytes, nullptr} : file_of(each.path, each.bytes);
    if (each.apart) file.bytes = apart[each.path] = host::ask("file", each.path);
    file.folder = each.folder;
    file.preparsed = each.preparsed;
    files.push_back(std::move(file));
  }
  return files;
}

MarkdownFile read_markdown(std::string_view /*text*/, const Place& place) {
  return cargo().texts.at(*place.file);
}

DeckSource read_deck_source(const Pack& /*pack*/, const Definition& deck) {
  return cargo().decks.at(deck.name);
}

svg::Element svg::read_xml(std::string_view bytes) {
  return cargo().drawings.at(drawing_key(bytes));
}

Script script_of(char32_t character) {
  return traits_of(character).script;
}

unicode::Sort unicode::sort_of(char32_t character) {
  return traits_of(character).sort;
}

bool unicode::is_ignorable(char32_t character) {
  return traits_of(character).ignorable;
}

char32_t unicode::upper(char32_t character) {
  return character + traits_of(character).upper;
}

char32_t unicode::lower(char32_t character) {
  return character + traits_of(character).lower;
}

char32_t unicode::title(char32_t character) {
  return character + traits_of(character).title;
}

}  // namespace goblinpress
