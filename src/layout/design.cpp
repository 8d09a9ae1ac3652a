#include "layout/design.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/words.hpp"
#include "layout/misfit.hpp"

namespace goblinpress {
namespace {

// A definition takes its parent's keys, and replaces those that it has itself. Under the `merged`
// keys it does the same one level down.
Value inherited(const Record& section, const Value& own,
                const std::vector<std::string_view>& merged, int depth = 0) {
  const Value* name = own.find("extends");
  if (name == nullptr) return own;
  const Value* found = find_field(section, name->text());
  if (found == nullptr)
    throw for_lack_of(name->text(),
                      Error(name->place(), fmt::format("there is no '{}' to extend", name->text()),
                            suggest(name->text(), names_in(section))));
  if (depth == deepest_nesting) throw Error(name->place(), "this ends up extending itself");
  const Value parent = inherited(section, *found, merged, depth + 1);
  Record whole = parent.record();
  for (const auto& [key, value] : own.record()) {
    if (std::ranges::count(merged, key) == 0) {
      set_field(whole, key, value);
      continue;
    }
    Record inner = parent.get(key, Record{}).record();
    for (const auto& [inner_key, inner_value] : value.record())
      set_field(inner, inner_key, inner_value);
    set_field(whole, key, Value(std::move(inner)).located(value.place()));
  }
  return Value(std::move(whole)).located(own.place());
}

// The layouts that one extends. With a name that is wrong it is all of them,
// for the hint.
Record ancestors_of(const Pack& pack, const Value& layout) {
  Record line;
  for (Value name = layout.get("extends", {}); name.truthy() && line.size() <= deepest_nesting;) {
    const Definition* parent = pack.find("layout", name.text());
    if (parent == nullptr) return pack.section("layout");
    name = line.emplace_back(parent->name, parent->value()).second.get("extends", {});
  }
  return line;
}

// Every command asks this of every layout, so none is read whole.
bool is_listed(const Pack& pack, const std::string& name) {
  const Definition* layout = pack.find("layout", name);
  for (int depth = 0; layout != nullptr && depth < deepest_nesting; ++depth) {
    if (const Value own = layout->field("listed"); own.type() == Value::Type::boolean)
      return own.boolean();
    layout = pack.find("layout", layout->field("extends").shown());
  }
  return true;
}

// A theme that extends "pack.theme" follows the pack's default, unless that follows it in turn.
Record with_usual_theme(Record themes, const Value& usual) {
  const std::string alias = "pack.theme";
  const Value* parent = find_field(themes, usual.shown());
  const Value* ancestor = parent;
  for (int depth = 0; ancestor != nullptr && depth < deepest_nesting; ++depth) {
    const std::string name = ancestor->is_record() ? ancestor->get("extends", "").shown() : "";
    if (name == alias) parent = nullptr;
    ancestor = find_field(themes, name);
  }
  if (parent == nullptr) parent = find_field(themes, "color");
  if (parent != nullptr) themes.emplace_back(alias, Value(*parent));
  return themes;
}

}  // namespace

Design::Design(const Pack& pack, BoxTypes types, Problems& problems)
    : pack_(pack),
      types_(std::make_shared<const BoxTypes>(std::move(types))),
      usual_theme_(pack.setting("theme", "color")),
      values_(pack.constants()),
      markdown_(pack.section("markdown")),
      fonts_(pack),
      parts_(parts_in(pack)),
      components_("component", pack.definitions("component"),
                  [known = types_](const std::string& /*name*/, const Value& box, Problems& found) {
                    return read_box(box, *known, found);
                  }),
      layouts_("layout", pack.definitions("layout"),
               [&pack, known = types_](const std::string& /*name*/, const Value& layout,
                                       Problems& found) {
                 return Layout(inherited(ancestors_of(pack, layout), layout, {"components"}),
                               *known, found);
               }) {
  if (problems.gathering()) parts_.prepare_users(problems);
  for (const auto& each : pack.texts()) {
    const Place place{std::make_shared<const std::string>(each.second.name())};
    problems.attempt(
        [&] { markdown_files_.add(each.first, read_markdown(text_of(each.second), place)); });
  }
  using Name = const std::string&;
  const Record themes = pack.section("theme");
  const Record parents = with_usual_theme(themes, usual_theme_);
  themes_.fill(themes, problems, [&](Name /*name*/, const Value& theme) {
    return Theme(fonts_, inherited(parents, theme, {"colors", "fonts", "styles"}));
  });
  problems.attempt([&] {
    if (usual_theme_.place().file && find_field(themes, usual_theme_.text()) == nullptr) theme();
  });
  if (!problems.gathering()) {
    components_.prepare_users(problems);
    layouts_.prepare_users(problems);
    return;
  }
  components_.prepare_all(problems);
  layouts_.prepare_all(problems);
  for (const std::string& name : layouts_.names()) {
    const Value& smaller = layouts_.at(name).smaller;
    if (smaller.truthy()) problems.attempt([&] { layouts_.at(smaller.text(), smaller.place()); });
  }
}

const MarkdownFile& Design::markdown_file(const Value& path) const {
  const std::string name = path.shown();
  if (const MarkdownFile* file = markdown_files_.find(name)) return *file;
  const std::vector<std::string> known = markdown_files_.names();
  std::string hint = suggest_near(name, known);
  if (hint.empty()) hint = suggest_near(std::string(text_folder) + name, known);
  if (hint.empty()) hint = "name a .md file in the pack's text/, such as \"text/rules.md\"";
  throw for_lack_of(name, Error(path.place(), fmt::format("no Markdown file '{}'", name), hint));
}

const Theme& Design::theme(const std::string& name) const {
  return themes_.at(themes_.as_named(name));
}

const Theme& Design::theme() const {
  return themes_.at(usual_theme_.text(), usual_theme_.place());
}

std::vector<std::string> Design::layouts_for(const std::string& kind) const {
  const std::string prefix = kind + ".";
  std::vector<std::string> names;
  for (const std::string& name : layouts_.names()) {
    if (name.starts_with(prefix) && is_listed(pack_, name))
      names.push_back(name.substr(kind.size() + 1));
  }
  std::ranges::stable_sort(names, {}, [](const std::string& name) { return name != "page"; });
  return names;
}

const Layout* Design::fitting(const Layout& layout, Size paper, std::optional<Fold> fold) const {
  const Layout* tried = &layout;
  for (int depth = 0; !tried->suits(paper, fold); ++depth) {
    if (!tried->smaller.truthy() || depth == deepest_nesting) return nullptr;
    tried = &layouts_.at(tried->smaller.text(), tried->smaller.place());
  }
  return tried;
}

std::string Design::layout_name(const std::string& kind,
                                const std::optional<std::string>& name) const {
  const std::vector<std::string> known = layouts_for(kind);
  if (known.empty())
    throw for_lack_of("layout." + kind,
                      Error(fmt::format("{} sheets have no layout", kind),
                            fmt::format("add [layout.{}.page] under templates/", kind)));
  const std::string chosen = name.value_or(known.front());
  const auto found = std::ranges::find_if(
      known, [&](const std::string& each) { return lower(each) == lower(chosen); });
  if (found == known.end())
    throw for_lack_of(kind + "." + chosen,
                      UsageError(fmt::format("no layout '{}' for {} sheets", chosen, kind),
                                 suggest(chosen, known)));
  return *found;
}

const Layout& Design::layout_on(const std::string& kind, const std::optional<std::string>& name,
                                const Paper& paper, std::optional<Fold> fold) const {
  const std::string chosen = layout_name(kind, name);
  const Layout& layout = layouts_.at(kind + "." + chosen);
  if (const Layout* fit = fitting(layout, paper.size, fold)) return *fit;
  const std::string subject = fmt::format("the {} layout of {} sheets", chosen, kind);
  if (paper.size.width > paper.size.height &&
      fitting(layout, paper.size.turned(), fold) != nullptr) {
    const bool turned = paper_named(paper.name).size != paper.size;
    throw UsageError(
        fmt::format("{} needs {} upright", subject, paper.name),
        turned ? "leave out " + option_name("landscape") : "give the shorter side first");
  }
  std::vector<std::string> works_on;
  for (const Paper& other : papers()) {
    if (fitting(layout, other.size, fold) != nullptr) works_on.push_back(other.name);
  }
  throw misfit(layout, subject, paper, fold, works_on);
}

Paper Design::paper_for(const std::string& kind, const std::optional<std::string>& name) const {
  if (layouts_for(kind).empty()) return papers().front();
  const Layout& layout = layouts_.at(kind + "." + layout_name(kind, name));
  for (const Paper& paper : papers()) {
    if (fitting(layout, paper.size) != nullptr) return paper;
  }
  const Size own = layout.size.value_or(layout.least);
  const bool possible = own.lying().width <= largest_paper && layout.suits(own);
  return possible ? Paper{"its own size", own} : papers().front();
}

}  // namespace goblinpress
