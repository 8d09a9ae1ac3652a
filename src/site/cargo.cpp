#include "site/cargo.hpp"

#include <cereal/archives/binary.hpp>
#include <cereal/types/array.hpp>
#include <cereal/types/map.hpp>
#include <cereal/types/optional.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/vector.hpp>
#include <sstream>

#include "base/random.hpp"
#include "pack/json.hpp"

namespace goblinpress {

using Writing = cereal::BinaryOutputArchive;
using Reading = cereal::BinaryInputArchive;

namespace svg {

void serialize(auto& archive, Element& element) {
  archive(element.name, element.attributes, element.text, element.children);
}

}  // namespace svg

void save(Writing& archive, const Place& place) {
  archive(place.file ? *place.file : "", place.line, place.built_in);
}

void load(Reading& archive, Place& place) {
  std::string file;
  archive(file, place.line, place.built_in);
  if (!file.empty()) place.file = std::make_shared<const std::string>(std::move(file));
}

// It is a cell, and so has no parts with places of their own.
void save(Writing& archive, const Value& cell) {
  archive(json_text(cell), cell.place());
}

void load(Reading& archive, Value& cell) {
  std::string text;
  Place place;
  archive(text, place);
  cell = read_json(file_of("a cell", std::move(text))).located(std::move(place));
}

void serialize(auto& archive, Diagnostic& note) {
  archive(note.place, note.message, note.hint, note.code, note.severity);
}

void serialize(auto& archive, Phrase& phrase) {
  auto& [kind, text, bold, italic, struck, link, file, caption] = phrase;
  archive(kind, text, bold, italic, struck, link, file, caption);
}

void serialize(auto& archive, TextBlock& block) {
  auto& [kind, line, number, tight, side, phrases, blocks] = block;
  archive(kind, line, number, tight, side, phrases, blocks);
}

void serialize(auto& archive, MarkdownFile& file) {
  auto& [place, blocks, left_out, portable] = file;
  archive(place, blocks, left_out, portable);
}

void serialize(auto& archive, Spreadsheet::Row& row) {
  archive(row.number, row.cells);
}

void serialize(auto& archive, DeckSource& source) {
  auto& [header, fields, rows] = source.sheet;
  archive(header, fields, rows, source.counter);
}

void serialize(auto& archive, Cargo::Carried& file) {
  archive(file.path, file.folder, file.bytes, file.preparsed, file.built_in, file.apart);
}

void serialize(auto& archive, Cargo::Traits& traits) {
  archive(traits.sort, traits.ignorable, traits.script, traits.upper, traits.lower, traits.title);
}

void serialize(auto& archive, Cargo& cargo) {
  archive(cargo.stamp, cargo.files, cargo.texts, cargo.decks, cargo.drawings, cargo.characters);
}

std::uint64_t drawing_key(std::string_view bytes) {
  return Stream(bytes).next();
}

std::string bytes_of(const Cargo& cargo) {
  std::ostringstream bytes;
  Writing{bytes}(cargo);
  return std::move(bytes).str();
}

Cargo cargo_from(std::string bytes) {
  std::istringstream stream(std::move(bytes));
  Cargo cargo;
  Reading{stream}(cargo);
  return cargo;
}

}  // namespace goblinpress
