#include "engine/deck_source.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

namespace goblinpress {
namespace {

const File& spreadsheet_named(const Pack& pack, const Value& name) {
  namespace fs = std::filesystem;
  const fs::path folder = fs::path(*name.place().file).parent_path().lexically_normal();
  const fs::path wanted = (folder / name.text()).lexically_normal();
  std::vector<std::string> near;
  for (const File& file : pack.spreadsheets()) {
    const fs::path path = fs::path(file.name()).lexically_normal();
    if (path == wanted) return file;
    near.push_back(path.lexically_relative(folder).generic_string());
  }
  if (!is_spreadsheet(wanted.string()))
    throw Error(name.place(), fmt::format("a deck cannot be read from '{}'", name.text()),
                "save it as CSV, with a name that ends in .csv");
  const std::string hint = suggest_near(name.text(), near);
  throw Error(name.place(), fmt::format("there is no '{}' beside this file", name.text()),
              hint.empty() ? "a deck's spreadsheet goes under tables/" : hint);
}

Spreadsheet read_in(const Value* encoding, const File& file, const std::string& counter) {
  if (encoding == nullptr) return read_spreadsheet(file, {}, counter);
  try {
    return read_spreadsheet(file, encoding->text(), counter);
  } catch (const Error& error) {
    // The importer's hints are about its own option.
    if (error.diagnostic().place.file) throw;
    throw Error(encoding->place(), error.diagnostic().message, "try windows-1252 or utf-16");
  }
}

}  // namespace

DeckSource read_deck_source(const Pack& pack, const Definition& deck) {
  const Value written = deck.value();
  written.allow_only({"file", "copies", "encoding"});
  const Value* copies = written.find("copies");
  const std::string counter = copies == nullptr ? "" : heading_as_field(copies->text());
  DeckSource source{
      read_in(written.find("encoding"), spreadsheet_named(pack, written.at("file")), counter)};
  if (copies == nullptr) return source;
  const std::vector<std::string>& fields = source.sheet.fields;
  const auto found = std::ranges::find(fields, counter);
  if (found == fields.end())
    throw Error(copies->place(),
                fmt::format("'{}' has no column '{}'", *source.sheet.header.file, copies->text()),
                suggest(counter, fields));
  source.counter = found - fields.begin();
  return source;
}

}  // namespace goblinpress
