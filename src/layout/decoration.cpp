#include "layout/decoration.hpp"

#include <fmt/format.h>

#include "base/words.hpp"
#include "page/link.hpp"

namespace goblinpress {
namespace {

double degrees_from(const std::string& text) {
  const auto degrees = parsed<double>(text);
  if (!degrees || !(std::abs(*degrees) <= 360))
    throw Error(fmt::format("'{}' is not a turn", text),
                "give degrees clockwise from -360 to 360, such as 90");
  return std::fmod(*degrees + 360, 360);
}

Length radius_from(const std::string& text) {
  if (text.ends_with('%')) return Length::from(text);
  return {Length::Unit::points, distance_from(text)};
}

// Names of colours wait for a theme.
Color color_from(const std::string& text, const Theme* theme) {
  if (theme != nullptr) return color_named(text, *theme);
  return text.starts_with('#') ? Color::from(text) : Color{};
}

void set_border(Decoration& decoration, const std::string& text, const Theme* theme) {
  const std::size_t last_word = text.rfind(' ') + 1;
  const bool colored = text[last_word] == '#' || std::isalpha(text[last_word] & 0xff) != 0;
  if (colored && last_word == 0)
    throw Error("a border needs a width", fmt::format("write it like \"0.5pt {}\"", text));
  decoration.border = Edges::from(colored ? text.substr(0, last_word) : text);
  decoration.border_color = color_from(colored ? text.substr(last_word) : "ink", theme);
}

void set_key(Decoration& decoration, std::string_view key, const Value& value, const Theme* theme) {
  const std::string text(trimmed(value.shown(), " "));
  if (text.empty()) return;
  if (key == "background") decoration.background = color_from(text, theme);
  if (key == "border") set_border(decoration, text, theme);
  if (key == "radius") decoration.radius = radius_from(text);
  if (key == "rotate") decoration.degrees = degrees_from(text);
  if (key == "link") decoration.link = link_address(text);
}

}  // namespace

Color color_named(const Value& value, const Theme& theme) {
  const std::string& name = value.text();
  if (name.starts_with('#')) return Color::from(value);
  std::vector<std::string> known;
  for (const auto& [each, color] : theme.colors()) {
    if (!color.is_text()) continue;
    if (lower(each) == lower(name)) return Color::from(color);
    known.push_back(each);
  }
  const std::string near = suggest_near(name, known);
  throw Error(value.place(), fmt::format("'{}' is not a colour", name),
              near.empty() ? "write it as #rrggbb, or name one of the theme's" : near);
}

std::shared_ptr<const DecorationRule> DecorationRule::of(const Value& box) {
  DecorationRule rule;
  rule.oval_ = box.get("round", false).boolean();
  rule.upside_down_ = box.get("upside_down", false).boolean();
  for (const char* key : {"background", "border", "radius", "rotate", "link"}) {
    const Value* written = box.find(key);
    if (written == nullptr) continue;
    const Value text =
        Value(written->is_number() ? written->shown() : written->text()).located(written->place());
    rule.keys_.emplace_back(key, Pattern(text));
    Decoration tried;
    if (text.text().find('{') == std::string::npos)
      at_place(text.place(), [&] { set_key(tried, key, text, nullptr); });
  }
  if (rule.oval_ && box.find("radius") != nullptr)
    throw Error(box.place(), "a round box has no corners for a radius", "leave out one of the two");
  if (rule.keys_.empty() && !rule.oval_ && !rule.upside_down_) return nullptr;
  return std::make_shared<const DecorationRule>(std::move(rule));
}

Decoration DecorationRule::evaluate(const Scope& scope, const Theme& theme) const {
  Decoration decoration;
  decoration.oval = oval_;
  for (const auto& key : keys_) {
    const Value value = key.second.evaluate(scope);
    // A mistake in a table's cell is blamed on the cell.
    at_place(value.place().file ? value.place() : key.second.place(),
             [&] { set_key(decoration, key.first, value, &theme); });
  }
  if (upside_down_) decoration.degrees = std::fmod(decoration.degrees + 180, 360);
  return decoration;
}

}  // namespace goblinpress
