// A game as located values: every TOML file of a pack, gathered by section and name.
#pragma once

#include <map>
#include <string>

#include "base/catalog.hpp"
#include "base/value.hpp"
#include "pack/files.hpp"

namespace goblinpress {

class Pack {
 public:
  // The files of each folder are laid over those that come before them.
  explicit Pack(const std::vector<File>& files, Problems& problems = Problems::fatal());

  // All the [section.NAME] definitions. In the sections that group theirs, [part.hat.pot] is
  // named "hat.pot".
  const Record& section(std::string_view name) const;
  const File& font(const Value& file_name) const;

 private:
  struct Section {
    Record definitions;
    // Each name's place in the record, and the folder that last replaced it.
    std::map<std::string, std::pair<std::size_t, std::string>> known;
  };

  struct Addition {
    std::string section;
    std::string name;
    Value definition;
  };

  void apply_additions(Problems& problems);
  void add(const File& file, const Value& document, Problems& problems);
  void define(const std::string& section, const std::string& name, const Value& definition,
              const std::string& folder);

  std::map<std::string, Section, std::less<>> sections_;
  std::vector<Addition> additions_;
  Catalog<File> fonts_{"font file"};
};

}  // namespace goblinpress
