#include "pack/pack.hpp"

#include <fmt/format.h>

#include "pack/toml.hpp"

namespace goblinpress {

Pack::Pack(const std::vector<File>& files) {
  constexpr std::string_view fonts = "fonts/";
  for (const File& file : files) {
    if (file.path.starts_with(fonts)) {
      fonts_.add(file.path.substr(fonts.size()), file);
    } else if (file.path.starts_with("tables/")) {
      add(file, {"table", "recipe", "values", "forge"});
    } else {
      add(file, {"layout", "component", "theme", "part"});
    }
  }
}

void Pack::add(const File& file, const std::vector<std::string_view>& sections) {
  const Value document = read_toml(file);
  document.allow_only(sections);
  for (const auto& [section, definitions] : document.record()) {
    for (const auto& [name, definition] : definitions.record()) {
      if (section != "part" && section != "layout") {
        define(section, name, definition);
        continue;
      }
      for (const auto& [member, inner] : definition.record()) {
        define(section, fmt::format("{}.{}", name, member), inner);
      }
    }
  }
}

void Pack::define(const std::string& section, const std::string& name, const Value& definition) {
  Record& definitions = sections_[section];
  if (const Value* earlier = find_field(definitions, name)) {
    throw Error(
        definition.place(), fmt::format("{} '{}' is defined twice", section, name),
        fmt::format("the other is at {}:{}", *earlier->place().file, earlier->place().line));
  }
  definitions.emplace_back(name, definition);
}

const Record& Pack::section(std::string_view name) const {
  static const Record nothing;
  const auto found = sections_.find(name);
  return found == sections_.end() ? nothing : found->second;
}

const File& Pack::font(const Value& file_name) const {
  return fonts_.at(file_name.text(), file_name.place());
}

}  // namespace goblinpress
