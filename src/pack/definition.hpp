// The [section.NAME] definitions that a TOML file holds.
#pragma once

#include "base/value.hpp"
#include "pack/files.hpp"

namespace goblinpress {

struct Definition {
  std::string section;
  // In the sections that group theirs, [part.hat.pot] is named "hat.pot".
  std::string name;
  Place place;
  bool adds = false;  // it has `add = true`
  // A built-in one stays as the build left it until it is asked for, since a sheet needs few.
  std::string_view preparsed{};
  Value parsed{};

  Value value() const;
  // One of its keys, or nothing, without reading the rest.
  Value field(std::string_view key) const;
};

// `allow` may refuse a section by throwing.
std::vector<Definition> definitions_in(
    const File& file, Problems& problems = Problems::fatal(),
    const std::function<void(const std::string& section, const Place&)>& allow = {});

}  // namespace goblinpress
