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
  explicit Pack(const std::vector<File>& files);

  // All the [section.NAME] definitions. In the sections that group theirs, [part.hat.pot] is
  // named "hat.pot".
  const Record& section(std::string_view name) const;
  const File& font(const Value& file_name) const;

 private:
  void add(const File& file, const std::vector<std::string_view>& sections);
  void define(const std::string& section, const std::string& name, const Value& definition);

  std::map<std::string, Record, std::less<>> sections_;
  Catalog<File> fonts_{"font file"};
};

}  // namespace goblinpress
