#include "pack/pack.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/words.hpp"
#include "expr/grammar.hpp"
#include "expr/strings.hpp"

namespace goblinpress {
namespace {

std::vector<SectionType> own_sections() {
  const std::string manifest(manifest_path);
  return {{"table", "tables/"},        {"recipe", "tables/"},
          {"values", "tables/", true}, {"layout", "templates/"},
          {"component", "templates/"}, {"theme", "templates/", true},
          {"part", "templates/"},      {"markdown", "templates/"},
          {"pack", manifest},          {"option", manifest},
          {"bundle", manifest},        {"command", manifest},
          {"proof", "tables/"},        {"kit", manifest},
          {"deck", "tables/"},         {"strings", "templates/", true},
          {"grammar", "tables/", true}};
}

bool is_under(const File& file, std::string_view part) {
  return file.path.starts_with(part) ||
         (file.preparsed.empty() && lower(file.path).starts_with(part));
}

Value merged(const Value& under, const Value& over, int levels) {
  if (levels == 0 || !under.is_record() || !over.is_record()) return over;
  Record fields = under.record();
  for (const auto& [key, value] : over.record()) {
    const Value* old = under.find(key);
    set_field(fields, key, old == nullptr ? value : merged(*old, value, levels - 1));
  }
  return Value(std::move(fields)).located(over.place());
}

Value with_entries_added(const Value& standing, const Value& more, const std::string& key) {
  List entries = standing.at(key).list();
  entries.insert(entries.end(), more.at(key).list().begin(), more.at(key).list().end());
  Record fields = merged(standing, more, 2).record();
  set_field(fields, key, std::move(entries));
  return Value(std::move(fields)).located(more.place());
}

// Most often the folder or the extension is wrong, so the names are compared without them.
std::string hint_for_image(const std::string& path, const std::vector<std::string>& known) {
  const auto stem_of = [](const std::string& name) {
    const std::size_t start = name.find_last_of("/\\") + 1;
    return name.substr(start, name.rfind('.') - start);
  };
  if (path.starts_with('/') || path.find("../") != std::string::npos ||
      path.find(':') != std::string::npos)
    return "a pack reads nothing outside itself, so copy the picture into its images/";
  std::vector<std::string> stems;
  std::ranges::transform(known, std::back_inserter(stems), stem_of);
  if (const auto near = near_match(stem_of(path), stems))
    return fmt::format("did you mean '{}'?",
                       known[std::ranges::find(stems, *near) - stems.begin()]);
  return "a picture is a PNG, JPEG or SVG file in the pack's images/, named with that folder";
}

void replace(Definition& standing, const Value& value) {
  standing.preparsed = {};
  standing.parsed = value;
  standing.place = value.place();
}

}  // namespace

Pack::Pack(const std::vector<File>& files, const std::vector<SectionType>& more, Problems& problems)
    : types_(own_sections()) {
  types_.insert(types_.end(), more.begin(), more.end());
  Definitions additions;
  int layer = 0;
  const auto read = [&](const File& file) {
    if (file.preparsed.empty() && keep_as_asset(file)) return;
    const auto allow = [&](const std::string& section, const Place& place) {
      refuse_misplaced(file, section, place);
    };
    for (Definition& each : definitions_in(file, problems, allow)) {
      problems.attempt([&] {
        each.adds ? additions.push_back(std::move(each)) : define(std::move(each), layer);
      });
    }
  };
  for (std::size_t i = 0; i < files.size(); ++i) {
    problems.attempt([&] { read(files[i]); });
    if (i + 1 < files.size() && files[i + 1].in_same_pack(files[i])) continue;
    give_decks_recipes();
    // After a pack's other definitions, so that the order of its files does not matter.
    for (const Definition& addition : std::exchange(additions, {}))
      problems.attempt([&] { add_to(addition); });
    ++layer;
  }
  constants_ = section("values");
  constants_.emplace_back(strings_name, section("strings"));
  constants_.emplace_back(grammar_name, section("grammar"));
}

bool Pack::keep_as_asset(const File& file) {
  constexpr std::string_view fonts = "fonts/";
  if (is_under(file, "tables/") && is_spreadsheet(file.path)) {
    spreadsheets_.push_back(file);
  } else if (is_under(file, images_folder) && is_image_file(file.path)) {
    images_.add(std::string(images_folder) + file.path.substr(images_folder.size()), file);
  } else if (is_under(file, text_folder)) {
    texts_.add(std::string(text_folder) + file.path.substr(text_folder.size()), file);
  } else if (file.extension() != ".toml") {
    fonts_.add(file.path.substr(fonts.size()), file);
  } else {
    return false;
  }
  return true;
}

void Pack::refuse_misplaced(const File& file, const std::string& section,
                            const Place& place) const {
  std::vector<std::string> here;
  for (const SectionType& type : types_) {
    if (is_under(file, type.home)) here.push_back(type.name);
  }
  if (std::ranges::count(here, section) > 0) return;
  const auto elsewhere = std::ranges::find(types_, section, &SectionType::name);
  std::string hint = suggest(section, here);
  if (elsewhere != types_.end()) {
    hint = "it belongs in " + elsewhere->home;
  } else if (!near_match(section, here) && !is_under(file, manifest_path)) {
    hint = fmt::format("in this folder, write [{}.{}] or the like: {}", here.at(0), section, hint);
  }
  throw Error(place, fmt::format("unknown section '{}'", section), hint);
}

void Pack::define(Definition&& definition, int layer) {
  auto& [definitions, known] = sections_[definition.section];
  const auto [earlier, fresh] = known.try_emplace(definition.name, definitions.size(), layer);
  if (fresh) return definitions.push_back(std::move(definition));
  Definition& standing = definitions[earlier->second.first];
  if (std::exchange(earlier->second.second, layer) == layer) {
    throw Error(definition.place,
                fmt::format("{} '{}' is defined twice", definition.section, definition.name),
                fmt::format("the other is at {}:{}", *standing.place.file, standing.place.line));
  }
  if (std::ranges::find(types_, definition.section, &SectionType::name)->merges) {
    replace(standing, merged(standing.value(), definition.value(), deepest_nesting));
  } else {
    standing = std::move(definition);
  }
}

void Pack::add_to(const Definition& addition) {
  auto& [definitions, known] = sections_[addition.section];
  const auto found = known.find(addition.name);
  if (found == known.end()) {
    std::vector<std::string> names = names_in(known);
    std::sort(names.begin(), names.end());
    throw for_lack_of(addition.name, Error(addition.place,
                                           fmt::format("there is no {} '{}' to add to",
                                                       addition.section, addition.name),
                                           suggest(addition.name, names)));
  }
  Definition& standing = definitions[found->second.first];
  const bool has_components = addition.section == "layout" || addition.section == "markdown";
  const bool is_kit = addition.section == "kit";
  replace(standing,
          addition.section == "table" || is_kit
              ? with_entries_added(standing.value(), addition.value(), is_kit ? "files" : "entries")
              : merged(standing.value(), addition.value(), has_components ? 2 : 1));
}

// A deck is a kind of sheet, whether or not anything on it is rolled.
void Pack::give_decks_recipes() {
  constexpr int beneath_all = -1;
  for (const Definition& deck : definitions("deck")) {
    if (find("recipe", deck.name) == nullptr)
      define({"recipe", deck.name, deck.place, false, {}, Value(Record{}).located(deck.place)},
             beneath_all);
  }
}

const Pack::Definitions& Pack::definitions(std::string_view section) const {
  static const Definitions none;
  const auto found = sections_.find(section);
  return found == sections_.end() ? none : found->second.definitions;
}

const Definition* Pack::find(std::string_view section, std::string_view name) const {
  const auto within = sections_.find(section);
  if (within == sections_.end()) return nullptr;
  const auto found = within->second.known.find(std::string(name));
  return found == within->second.known.end() ? nullptr
                                             : &within->second.definitions[found->second.first];
}

Record Pack::section(std::string_view name) const {
  Record all;
  for (const Definition& each : definitions(name)) all.emplace_back(each.name, each.value());
  return all;
}

Value Pack::setting(std::string_view key, Value otherwise) const {
  const Definition* found = find("pack", key);
  return found == nullptr ? std::move(otherwise) : found->value();
}

const File& Pack::image(const Value& name) const {
  const std::string path = name.shown();
  if (const File* file = images_.find(path)) return *file;
  throw for_lack_of(path, Error(name.place(), fmt::format("no picture '{}'", path),
                                hint_for_image(path, images_.names())));
}

const File& Pack::font(const Value& file_name) const {
  return fonts_.at(file_name.text(), file_name.place());
}

}  // namespace goblinpress
