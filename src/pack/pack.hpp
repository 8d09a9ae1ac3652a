// A game as located values: the definitions of several packs, each laid over the last.
#pragma once

#include <map>
#include <unordered_map>

#include "base/catalog.hpp"
#include "pack/definition.hpp"

namespace goblinpress {

// What a file may define.
struct SectionType {
  std::string name;
  std::string home;     // "tables/", "templates/" or the manifest
  bool merges = false;  // a later pack's merges key by key, rather than replacing it
};

class Pack {
 public:
  using Definitions = std::vector<Definition>;

  // `more` are the generators' sections.
  explicit Pack(const std::vector<File>& files, const std::vector<SectionType>& more = {},
                Problems& problems = Problems::fatal());

  // In the order in which they were first written.
  const Definitions& definitions(std::string_view section) const;
  const Definition* find(std::string_view section, std::string_view name) const;
  // Reads them all.
  Record section(std::string_view name) const;
  // A key of [pack].
  Value setting(std::string_view key, Value otherwise) const;
  // What every expression sees: the values, and the strings and grammar under hidden names.
  const Record& constants() const { return constants_; }
  const File& font(const Value& file_name) const;
  const std::vector<File>& spreadsheets() const { return spreadsheets_; }
  // By their paths, such as "images/logo.svg".
  const Catalog<File>& images() const { return images_; }
  const File& image(const Value& name) const;
  // The Markdown files, by their paths.
  const Catalog<File>& texts() const { return texts_; }

 private:
  struct Section {
    Definitions definitions;
    // Each name's place in that list, and the layer that last replaced it.
    std::unordered_map<std::string, std::pair<std::size_t, int>> known;
  };

  // Unless it holds definitions.
  bool keep_as_asset(const File& file);
  void refuse_misplaced(const File& file, const std::string& section, const Place& place) const;
  void define(Definition&& definition, int layer);
  void add_to(const Definition& addition);
  void give_decks_recipes();

  std::vector<SectionType> types_;
  std::vector<File> spreadsheets_;
  std::map<std::string, Section, std::less<>> sections_;
  Record constants_;
  Catalog<File> texts_{"Markdown file"};
  Catalog<File> fonts_{"font file"};
  Catalog<File> images_{"picture"};
};

}  // namespace goblinpress
