#include "pack/definition.hpp"

#include "base/field_path.hpp"
#include "pack/preparsed.hpp"
#include "pack/toml.hpp"

namespace goblinpress {
namespace {

Definition definition_of(const std::string& section, std::string name, const Value& written) {
  const bool plain_values =
      section == "values" || section == "strings" || section == "grammar" || section == "pack";
  if (plain_values || written.find("add") == nullptr)
    return {section, std::move(name), written.place(), false, {}, written};
  Record fields = written.record();
  std::erase_if(fields, [](const auto& field) { return field.first == "add"; });
  return {section,
          std::move(name),
          written.place(),
          written.at("add").boolean(),
          {},
          Value(std::move(fields)).located(written.place())};
}

// `[markdown.KIND]` and each `[markdown.KIND.LAYOUT]` within it are definitions of their own, so
// that a pack can replace one and keep the rest.
Record markdown_members(const Value& written) {
  Record members;
  for (const auto& [kind, keys] : written.record()) {
    Record own;
    for (const auto& [key, value] : keys.record()) {
      if (value.is_record() && key != "components") {
        members.emplace_back(path_to(kind, key), value);
      } else {
        own.emplace_back(key, value);
      }
    }
    if (!own.empty() || keys.record().empty())
      members.emplace_back(kind, Value(std::move(own)).located(keys.place()));
  }
  return members;
}

Record members_of(const std::string& section, const Value& written) {
  if (section == "markdown") return markdown_members(written);
  if (section != "part" && section != "layout") return written.record();
  Record grouped;
  for (const auto& [group, members] : written.record()) {
    for (const auto& [name, member] : members.record())
      grouped.emplace_back(path_to(group, name), member);
  }
  return grouped;
}

}  // namespace

Value Definition::value() const {
  return preparsed.empty() ? parsed : preparsed_value(preparsed, place.file);
}

Value Definition::field(std::string_view key) const {
  return preparsed.empty() ? parsed.get(key, {}) : preparsed_field(preparsed, place.file, key);
}

std::vector<Definition> definitions_in(
    const File& file, Problems& problems,
    const std::function<void(const std::string& section, const Place&)>& allow) {
  if (!file.preparsed.empty()) return preparsed_definitions(file);
  std::vector<Definition> all;
  const Value document = read_toml(file);
  for (const auto& section : document.record()) {
    problems.attempt([&] {
      if (allow) allow(section.first, section.second.place());
      for (const auto& each : members_of(section.first, section.second))
        problems.attempt(
            [&] { all.push_back(definition_of(section.first, each.first, each.second)); });
    });
  }
  return all;
}

}  // namespace goblinpress
