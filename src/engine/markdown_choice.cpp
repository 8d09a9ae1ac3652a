#include "engine/markdown_choice.hpp"

#include <algorithm>
#include <span>

#include "base/field_path.hpp"

namespace goblinpress {
namespace {

Value with_parent(const Design& design, const Value& own, int depth) {
  own.allow_only({"blocks", "components", "extends", "repeats"});
  const Value* name = own.find("extends");
  if (name == nullptr) return own;
  const Value* parent = design.markdown(name->text());
  if (parent == nullptr) {
    throw Error(name->place(), "there is no '" + name->text() + "' to extend",
                suggest(name->text(), names_in(design.pack().section("markdown"))));
  }
  if (depth == deepest_nesting) throw Error(name->place(), "this ends up extending itself");
  const Value inherited = with_parent(design, *parent, depth + 1);
  Record whole = inherited.record();
  for (const auto& [key, value] : own.record()) set_field(whole, key, value);
  Record components;
  for (const Value* source : {&inherited, &own}) {
    const Value some = source->get("components", Record{});
    for (const auto& [component, blocks] : some.record()) set_field(components, component, blocks);
  }
  set_field(whole, "components", Value(std::move(components)));
  return Value(std::move(whole)).located(own.place());
}

// "hero.card", for the layout that was asked for or the kind's usual one. A kind with no layout
// goes by its own name.
std::string whole_layout_name(const Design& design, const std::string& kind,
                              const std::optional<std::string>& layout) {
  for (const std::string& name : design.layouts_for(kind)) {
    if (!layout || lower(name) == lower(*layout)) return path_to(kind, name);
  }
  return kind;
}

}  // namespace

Value markdown_definition(const Design& design, const std::string& kind,
                          const std::optional<std::string>& layout) {
  const std::string name = whole_layout_name(design, kind, layout);
  const Value* found = design.markdown(name);
  if (found == nullptr && name == whole_layout_name(design, kind, {}))
    found = design.markdown(kind);
  return found == nullptr ? Record{} : with_parent(design, *found, 0);
}

bool told_already(const Design& design, const std::vector<Run>& runs, const Run& run) {
  if (!run.repeats) return false;
  const Value definition = markdown_definition(design, run.kind, run.layout);
  if (definition.get("repeats", false).boolean()) return true;
  const std::string name = whole_layout_name(design, run.kind, run.layout);
  return std::ranges::any_of(std::span(runs.data(), &run), [&](const Run& earlier) {
    return earlier.kind == run.kind && earlier.start < run.start + run.count &&
           run.start < earlier.start + earlier.count &&
           whole_layout_name(design, earlier.kind, earlier.layout) == name;
  });
}

}  // namespace goblinpress
