#include "pack/manifest.hpp"

#include <algorithm>

#include "base/field_path.hpp"
#include "base/words.hpp"

namespace goblinpress {
namespace {

Bundle read_bundle(const Definition& definition, const Pack& pack) {
  const Value source = definition.value();
  source.allow_only({"label", "parts", "parts_value", "let", "tag"});
  Value parts = source.at("parts");
  if (const Value* path = source.find("parts_value")) {
    const Value values = pack.section("values");
    if (const Value* instead = descend(values, field_path(path->text()))) parts = *instead;
  }
  parts.list();
  return {definition.name, source.get("label", label_of(definition.name)).text(), parts,
          source.get("let", Record{}), source.get("tag", "")};
}

GameCommand read_command(const Definition& definition, Problems& problems) {
  const Value source = definition.value();
  source.allow_only(
      {"help", "aliases", "examples", "kind", "bundle", "kit", "report", "file", "option"});
  GameCommand command{definition.name,
                      definition.place,
                      texts_of(source.get("aliases", List{})),
                      source.get("help", "").text(),
                      texts_of(source.get("examples", List{})),
                      source.get("kind", "").text(),
                      source.get("bundle", "").text(),
                      source.get("report", "").text(),
                      source.get("file", definition.name).text(),
                      {}};
  require_plain_name(command.name, definition.place);
  for (const std::string& alias : command.aliases) require_plain_name(alias, definition.place);
  const std::string kit = source.get("kit", "").text();
  if (std::ranges::count(std::vector{command.kind, command.bundle, kit, command.report}, "") != 3)
    throw Error(definition.place, "a command needs one of kind, bundle, kit and report");
  command.kit = !kit.empty();
  if (command.kit) command.bundle = kit;
  const Value own = source.get("option", Record{});
  for (const auto& each : own.record())
    problems.attempt([&] { command.own.push_back(read_option(each.first, each.second)); });
  return command;
}

template <class Thing>
const Thing* named_in(const std::vector<Thing>& things, std::string_view name) {
  const auto found = std::ranges::find(things, name, &Thing::name);
  return found == things.end() ? nullptr : &*found;
}

}  // namespace

Manifest::Manifest(const Pack& pack, Problems& problems) {
  problems.attempt([&] {
    const Value own = pack.section("pack");
    seeds = own.get("seeds", {});
    title = own.get("title", "").text();
    theme = own.get("theme", theme).text();
    own.allow_only({"name", "title", "theme", "over", "seeds", "language"});
    language_of(pack);
  });
  for (const Definition& each : pack.definitions("option"))
    problems.attempt([&] { options.push_back(read_option(each.name, each.value())); });
  for (const Definition& each : pack.definitions("bundle"))
    problems.attempt([&] { bundles.push_back(read_bundle(each, pack)); });
  for (const Definition& each : pack.definitions("command"))
    problems.attempt([&] { commands.push_back(read_command(each, problems)); });
}

const Bundle* Manifest::bundle(std::string_view name) const {
  return named_in(bundles, name);
}

const GameCommand* Manifest::command(std::string_view name) const {
  return named_in(commands, name);
}

Record Manifest::with_defaults(const Record& given) const {
  Record all;
  for (const Option& option : options) {
    const bool empty_list = option.repeats && !option.usual.truthy();
    all.emplace_back(option.name, empty_list ? List{} : option.usual);
  }
  for (const auto& [name, value] : given) {
    if (find_field(all, name) != nullptr) set_field(all, name, value);
  }
  return all;
}

std::string language_of(const Pack& pack) {
  const Value tag = pack.setting("language", "en");
  const std::string text = lower(tag.text());
  const std::size_t letters = std::min(text.find_first_of("-0123456789"), text.size());
  if (letters < 2 || letters > 3 || text.size() > 35 || text.ends_with('-') ||
      text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") != std::string::npos) {
    throw Error(tag.place(), "'" + tag.text() + "' is not a language's code",
                "write one such as fr or pt-BR");
  }
  return tag.text();
}

Value pack_setting(const File& manifest, std::string_view key) {
  // A mistake in the file is reported when the pack is read.
  Problems ignored;
  Value found;
  ignored.attempt([&] {
    for (const Definition& each : definitions_in(manifest, ignored)) {
      if (each.section == "pack" && each.name == key) found = each.value();
    }
  });
  return found;
}

}  // namespace goblinpress
