#include "layout/prose_elements.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace goblinpress {
namespace {

// Against the text around it.
struct Proportion {
  std::string_view element;
  double size = 1;
  double leading = 0;  // 0 for the same
  bool bold = false;
  bool italic = false;
};

constexpr std::array<Proportion, 9> proportions{{{"h1", 2.1, 1.05, true},
                                                 {"h2", 1.4, 1.1, true},
                                                 {"h3", 1.1, 1.15, true},
                                                 {"h4", 1, 0, false, true},
                                                 {"quote", 1, 0, false, true},
                                                 {"code", .92},
                                                 {"table_head", .95, 1.15, true},
                                                 {"table_row", .95, 1.15},
                                                 {"caption", .9, 0, false, true}}};

TextStyle in_proportion(TextStyle style, std::string_view element) {
  const auto found = std::ranges::find(proportions, element, &Proportion::element);
  if (found == proportions.end()) return style;
  style.size *= found->size;
  style.min_size *= found->size;
  if (found->leading > 0) style.leading = found->leading;
  style.bold = style.bold || found->bold;
  style.italic = style.italic || found->italic;
  return style;
}

}  // namespace

ProseElements::ProseElements(const Box& box, const MarkupContext& context, const Phrases& opening)
    : box_(box), context_(context) {
  Box paragraph = this->box("", box.place);
  paragraph.color = box.color;
  body_ = context.node_of(std::move(paragraph)).style;
  body_.role = "P";
  std::vector<Span> words;
  for (const Phrase& phrase : opening)
    words.push_back({phrase.text, body_.family->face(false, false)});
  right_to_left_ = Paragraph(words, 0).right_to_left({});
}

Record ProseElements::usual_keys(const std::string& element) const {
  const std::string ink = body_.color.hex();
  const auto pad = [&](double top, double right, double bottom, double left) {
    const double em = body_.size;
    if (right_to_left_) std::swap(left, right);
    return fmt::format("{:.3f}pt {:.3f}pt {:.3f}pt {:.3f}pt", top * em, right * em, bottom * em,
                       left * em);
  };
  if (element.starts_with('h')) return {{"balance", true}};
  if (element == "marker") return {{"align", "end"}, {"pad", pad(0, .45, 0, 0)}};
  if (element == "quote")
    return {{"border", (right_to_left_ ? "0 1pt 0 0 " : "0 0 0 1pt ") + ink},
            {"pad", pad(.1, .6, .1, .9)}};
  if (element == "code")
    return {{"background", tint_for(body_.color).hex()}, {"pad", pad(.5, .6, .5, .6)}};
  if (element == "rule") return {{"border", "0.5pt 0 0 0 " + ink}, {"pad", "0.5pt 0 0 0"}};
  if (element == "caption")
    return {{"align", "center"}, {"balance", true}, {"pad", pad(.35, 0, 0, 0)}};
  if (element == "table_head")
    return {{"border", "0.9pt 0 0.6pt 0 " + ink}, {"pad", pad(.32, .4, .26, .4)}};
  if (element == "table_row")
    return {{"border", "0 0 0.25pt 0 " + ink}, {"pad", pad(.22, .4, .24, .4)}};
  return {};
}

bool ProseElements::is_given(const std::string& element, std::string_view key) const {
  const Value* keys = find_field(box_.prose->styles, element);
  return keys != nullptr && keys->find(key) != nullptr;
}

Box ProseElements::box(const std::string& element, const Place& place) const {
  auto found = read_.find(element);
  if (found == read_.end()) {
    Record keys = usual_keys(element);
    keys.insert(keys.end(), {{"text", ""}, {"style", box_.style}});
    // A ground of the designer's own takes the place of ours, and of our lines.
    if (is_given(element, "background") || is_given(element, "behind")) {
      std::erase_if(
          keys, [](const auto& key) { return key.first == "border" || key.first == "background"; });
    }
    if (const Value* given = find_field(box_.prose->styles, element)) {
      for (const auto& [key, value] : given->record()) set_field(keys, key, value);
    }
    found = read_.emplace(element, read_box(Value(std::move(keys)).located(box_.place), {})).first;
  }
  Box box = found->second;
  box.place = place;
  return box;
}

Node ProseElements::node(const std::string& element, Box box, const TextStyle& base,
                         const Record& names) const {
  Node node = context_.node_of(std::move(box), names);
  const Color given = node.style.color;
  if (!is_given(element, "style")) node.style = in_proportion(base, element);
  if (is_given(element, "color")) node.style.color = given;
  node.style.role = "P";
  return node;
}

PhraseStyles ProseElements::within(const TextStyle& style) const {
  const auto own = [&](const std::string& element) -> std::optional<TextStyle> {
    if (!is_given(element, "style") && !is_given(element, "color")) return std::nullopt;
    return node(element, box(element, box_.place), style).style;
  };
  return {own("code"), own("link")};
}

}  // namespace goblinpress
