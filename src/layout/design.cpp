#include "layout/design.hpp"

#include <fmt/format.h>

#include "base/words.hpp"

namespace goblinpress {
namespace {

const Value& definition_of(const Record& section, std::string_view sort, const Value& name) {
  if (const Value* found = find_field(section, name.text())) return *found;
  throw Error(name.place(), fmt::format("no {} '{}'", sort, name.text()),
              suggest(name.text(), names_in(section)));
}

// A layout takes its parent's keys and components, and replaces those that it has itself.
Value inherited(const Record& layouts, const Value& layout, int depth = 0) {
  layout.allow_only({"extends", "body", "margin", "size", "title", "components"});
  const Value* parent_name = layout.find("extends");
  if (parent_name == nullptr) return layout;
  if (depth == deepest_nesting)
    throw Error(parent_name->place(), "this layout ends up extending itself");
  const Value parent =
      inherited(layouts, definition_of(layouts, "layout", *parent_name), depth + 1);
  Record merged = parent.record();
  for (const auto& [key, value] : layout.record()) set_field(merged, key, value);
  Record components = parent.get("components", Record{}).record();
  const Value own = layout.get("components", Record{});
  for (const auto& [name, box] : own.record()) set_field(components, name, box);
  set_field(merged, "components", std::move(components));
  return Value(std::move(merged)).located(layout.place());
}

Layout read_layout(const Value& source) {
  Layout layout;
  layout.body = read_box(source.at("body"));
  layout.margin = Edges::from(source.get("margin", 0));
  layout.title = Pattern(source.get("title", "{kind | cap} {number}"));
  if (const Value* size = source.find("size")) {
    const Edges sides = Edges::from(*size);
    layout.size = {sides.top, sides.right};
    if (std::min(sides.top, sides.right) < points_per_mm)
      throw Error(size->place(), "a size is at least 1mm each way");
  }
  const Value components = source.get("components", Record{});
  for (const auto& [name, box] : components.record()) layout.components.add(name, read_box(box));
  return layout;
}

}  // namespace

Design::Design(const Pack& pack, std::string_view theme)
    : values_(pack.section("values")),
      theme_(pack, definition_of(pack.section("theme"), "theme", std::string(theme))),
      parts_(read_parts(pack)) {
  for (const auto& [name, box] : pack.section("component")) components_.add(name, read_box(box));
  const Record& layouts = pack.section("layout");
  for (const auto& [name, layout] : layouts)
    layouts_.add(name, read_layout(inherited(layouts, layout)));
}

const Layout& Design::layout(const std::string& kind, const std::string& name) const {
  const std::string prefix = kind + ".";
  if (const Layout* found = layouts_.find(prefix + lower(name))) return *found;
  std::vector<std::string> known;
  for (const std::string& each : layouts_.names()) {
    if (each.starts_with(prefix)) known.push_back(each.substr(prefix.size()));
  }
  throw UsageError(fmt::format("no layout '{}' for {} sheets", name, kind), suggest(name, known));
}

}  // namespace goblinpress
