#include "image/svg_source.hpp"

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/words.hpp"
#include "image/svg_path.hpp"
#include "image/svg_values.hpp"

namespace goblinpress::svg {
namespace {

// An embedded raster is read only once, however often it is shown.
std::size_t steps_for(const Element& element) {
  std::size_t steps = 100;
  for (const auto& [name, value] : element.attributes)
    steps += value.starts_with("data:") && element.name == "image" ? 0 : value.size();
  for (const auto& [name, value] : element.style) steps += value.size();
  return steps;
}

}  // namespace

Source::Source(std::string_view bytes, Tally& tally) : tally_(tally), root_(read_xml(bytes)) {
  if (root_.name != "svg") throw Error("this XML is not an SVG picture");
  cascade(root_, tally);
  index(root_);
}

void Source::index(const Element& element) {
  if (!element.attribute("id").empty()) ids_.emplace(element.attribute("id"), &element);
  if (element.name.starts_with("animate") || element.name == "set") tally_.omit("animation");
  for (const Element& child : element.children) index(child);
}

const Element* Source::find(std::string_view reference) {
  tally_.spend_steps(reference.size());
  if (reference.starts_with("url("))
    reference = trimmed(reference.substr(4, reference.find(')') - 4), " \"'");
  if (!reference.starts_with('#')) {
    tally_.omit("the link to", reference);
    return nullptr;
  }
  const auto found = ids_.find(reference.substr(1));
  if (found != ids_.end()) return found->second;
  tally_.omit("the missing", reference);
  return nullptr;
}

void Source::enter(const Element& element, const Context& outer,
                   const std::function<void(const Context&)>& work) {
  tally_.spend_steps(steps_for(element));
  if (element.property("display") == "none") return;
  if (std::ranges::count(entered_, &element) > 0)
    return tally_.omit("the endless repeat of", element.attribute("id"));
  if (std::ssize(entered_) > deepest_element)
    throw Error(fmt::format("an SVG's elements may nest at most {} deep", deepest_element));
  const Context own{outer.transform * transform_of(element, outer.port), outer.port,
                    outer.style.within(element)};
  entered_.push_back(&element);
  work(own);
  entered_.pop_back();
}

Transform Source::transform_of(const Element& element, Size port) {
  const std::string_view text = element.property("transform");
  if (text.empty()) return {};
  const std::optional<Transform> transform = transform_in(text);
  if (!transform) tally_.omit("the transform", text);
  const std::string_view origin = element.property("transform-origin");
  Scanner scanner(origin == "center" ? "50% 50%" : origin);
  const Point pivot{scanner.length(port.width).value_or(0),
                    scanner.length(port.height).value_or(0)};
  if (!scanner.done()) tally_.omit("the transform-origin", origin);
  if (element.property("transform-box") == "fill-box") tally_.omit("the transform-box", "fill-box");
  return Transform::place(pivot) * transform.value_or(Transform{}) * Transform::place(-pivot);
}

Context Source::moved_by(const Element& use, Context context) {
  context.transform =
      context.transform * Transform::place({length_of(use, "x", context.port.width, tally_),
                                            length_of(use, "y", context.port.height, tally_)});
  return context;
}

void Source::each_outline(const Element& element, const Context& context,
                          const OutlineVisitor& visit) {
  const auto go_into = [&](const Element& child, const Context& outer) {
    enter(child, outer, [&](const Context& own) { each_outline(child, own, visit); });
  };
  if (is_shape(element)) {
    Path placed;
    placed.append(outline_of(element, context.port, tally_), context.transform);
    if (!placed.empty() && is_sound(context.transform)) visit(element, placed, context);
  } else if (element.name == "use") {
    if (const Element* used = find(element.attribute("href")))
      go_into(*used, moved_by(element, context));
  } else if (element.name == "text") {
    tally_.omit("text");
  } else if (element.name == "g" || element.name == "a" || element.name == "svg") {
    for (const Element& child : element.children) go_into(child, context);
  }
}

Rect Source::bounds_of(const Element& element, Size port) {
  Rect all = Rect::none();
  each_outline(element, {{}, port},
               [&](const Element& /*shape*/, const Path& path, const Context& /*context*/) {
                 all.include(tight_bounds(path));
               });
  return all;
}

}  // namespace goblinpress::svg
