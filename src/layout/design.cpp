#include "layout/design.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/words.hpp"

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

UsageError unfit(const Layout& layout, const std::string& subject, const Paper& paper,
                 const std::vector<std::string>& large_enough) {
  const std::string elsewhere =
      large_enough.empty() ? "" : "it works on " + listed(large_enough, "and");
  const Size piece = layout.piece_on(paper.size);
  if (piece.width < layout.least.width || piece.height < layout.least.height) {
    return UsageError(fmt::format("{} would not be readable on {}", subject, paper.name),
                      elsewhere.empty() ? "lower its `least`" : elsewhere);
  }
  const std::string size =
      fmt::format("{:.0f} × {:.0f} mm", piece.width / points_per_mm, piece.height / points_per_mm);
  // What would fit if printers could reach the edge.
  if (Imposition(paper.size, piece, printable_margin).per_page() == 0) {
    return UsageError(fmt::format("{}, at {}, is larger than {}", subject, size, paper.name),
                      elsewhere.empty() ? "make its `size` smaller" : elsewhere);
  }
  const double edge = printable_margin / points_per_mm;
  return UsageError(
      fmt::format(
          "{}, at {}, {} reaches into the {:.0f} mm at the edge of {} that printers "
          "leave blank",
          subject, size,
          piece.width > piece.height ? "is landscape, so it is turned, and then" : "fits, but",
          edge, paper.name),
      elsewhere.empty() ? fmt::format("give it a margin of {:.0f}mm, or a smaller size", edge)
                        : elsewhere);
}

}  // namespace

Design::Design(const Pack& pack, const BoxTypes& types, Problems& problems)
    : pack_(pack),
      usual_theme_(Value(pack.section("pack")).get("theme", "color")),
      values_(pack.constants()),
      markdown_(pack.section("markdown")),
      fonts_(pack),
      parts_(parts_in(pack)) {
  if (problems.gathering()) parts_.prepare_users(problems);
  using Name = const std::string&;
  const Record themes = pack.section("theme");
  const Record parents = with_usual_theme(themes, usual_theme_);
  const Record layouts = pack.section("layout");
  themes_.fill(themes, problems, [&](Name /*name*/, const Value& theme) {
    return Theme(fonts_, inherited(parents, theme, {"colors", "fonts", "styles"}));
  });
  problems.attempt([&] {
    if (usual_theme_.place().file && find_field(themes, usual_theme_.text()) == nullptr) theme();
  });
  components_.fill(pack.section("component"), problems,
                   [&](Name /*name*/, const Value& box) { return read_box(box, types, problems); });
  layouts_.fill(layouts, problems, [&](Name /*name*/, const Value& layout) {
    return Layout(inherited(layouts, layout, {"components"}), types, problems);
  });
}

const Theme& Design::theme(const std::string& name) const {
  return themes_.at(themes_.as_named(name));
}

const Theme& Design::theme() const {
  return themes_.at(usual_theme_.text(), usual_theme_.place());
}

std::vector<std::string> Design::layouts_for(const std::string& kind) const {
  std::vector<std::string> names;
  for (const auto& [name, layout] : layouts_) {
    if (layout.listed && name.starts_with(kind + "."))
      names.push_back(name.substr(kind.size() + 1));
  }
  std::ranges::stable_sort(names, {}, [](const std::string& name) { return name != "page"; });
  return names;
}

const Layout* Design::fitting(const Layout& layout, Size paper) const {
  if (layout.suits(paper)) return &layout;
  if (!layout.smaller.truthy()) return nullptr;
  const Layout& smaller = layouts_.at(layout.smaller.text(), layout.smaller.place());
  return smaller.suits(paper) ? &smaller : nullptr;
}

const Layout& Design::layout_on(const std::string& kind, const std::optional<std::string>& name,
                                const Paper& paper) const {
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
  const Layout& layout = layouts_.at(kind + "." + *found);
  if (const Layout* fit = fitting(layout, paper.size)) return *fit;
  if (paper.size.width > paper.size.height &&
      fitting(layout, {paper.size.height, paper.size.width}) != nullptr) {
    throw UsageError(
        fmt::format("the {} layout of {} sheets needs {} upright", chosen, kind, paper.name),
        "leave out " + option_name("landscape"));
  }
  std::vector<std::string> large_enough;
  for (const Paper& other : papers()) {
    if (fitting(layout, other.size) != nullptr) large_enough.emplace_back(other.name);
  }
  throw unfit(layout, fmt::format("the {} layout of {} sheets", chosen, kind), paper, large_enough);
}

}  // namespace goblinpress
