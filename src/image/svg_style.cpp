#include "image/svg_style.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "base/words.hpp"

namespace goblinpress::svg {
namespace {

constexpr std::array<std::string_view, 20> inherited_properties{"clip-rule",
                                                                "color",
                                                                "fill",
                                                                "fill-opacity",
                                                                "fill-rule",
                                                                "marker",
                                                                "marker-end",
                                                                "marker-mid",
                                                                "marker-start",
                                                                "paint-order",
                                                                "stroke",
                                                                "stroke-dasharray",
                                                                "stroke-dashoffset",
                                                                "stroke-linecap",
                                                                "stroke-linejoin",
                                                                "stroke-miterlimit",
                                                                "stroke-opacity",
                                                                "stroke-width",
                                                                "visibility",
                                                                "color-interpolation"};
constexpr std::array<std::string_view, 15> own_properties{
    "background",   "background-color", "clip-path",     "display",          "filter",
    "mask",         "mix-blend-mode",   "opacity",       "overflow",         "stop-color",
    "stop-opacity", "transform",        "transform-box", "transform-origin", "vector-effect"};

bool is_inherited(std::string_view name) {
  return std::ranges::find(inherited_properties, name) != inherited_properties.end();
}

bool is_property(std::string_view name) {
  return is_inherited(name) || std::ranges::find(own_properties, name) != own_properties.end();
}

std::string without_comments(std::string_view css) {
  std::string out;
  for (auto at = css.find("/*"); at != std::string_view::npos; at = css.find("/*")) {
    out.append(css.substr(0, at));
    const std::size_t end = css.find("*/", at + 2);
    css = end == std::string_view::npos ? std::string_view() : css.substr(end + 2);
  }
  return out.append(css);
}

// Takes either the important declarations or the others.
void declare(Properties& style, std::string_view declarations, bool important) {
  for (const std::string_view each : split(declarations, ";")) {
    const std::size_t colon = each.find(':');
    const std::size_t bang = each.find("!important", colon);
    if (colon == std::string_view::npos || (bang != std::string_view::npos) != important) continue;
    const std::string_view name = trimmed(each.substr(0, colon));
    if (is_property(name))
      style[std::string(name)] = trimmed(each.substr(0, bang).substr(colon + 1));
  }
}

// What one element must be, such as "rect", ".dark" and "#sky".
struct Compound {
  std::vector<std::string> marks;
  bool child = false;  // of the one before, and not merely within it
};

struct StyleRule {
  std::vector<Compound> selector;
  std::size_t specificity = 0;
  std::size_t declarations = 0;  // among the sheet's, which are in order
};

std::optional<StyleRule> rule_for(std::string_view selector) {
  if (selector.find_first_of(":[+~\\|") != std::string_view::npos) return std::nullopt;
  StyleRule rule;
  while (!(selector = trimmed(selector)).empty()) {
    Compound& compound = rule.selector.emplace_back();
    compound.child = selector.starts_with('>');
    selector = trimmed(selector.substr(compound.child ? 1 : 0));
    std::string_view rest = selector.substr(0, selector.find_first_of(" \t\r\n>"));
    if (rest.empty()) return std::nullopt;
    selector.remove_prefix(rest.size());
    while (!rest.empty()) {
      const std::string_view mark = rest.substr(0, rest.find_first_of(".#", 1));
      rest.remove_prefix(mark.size());
      compound.marks.emplace_back(mark);
      const std::size_t weight =
          mark.starts_with('.') ? 1000 : static_cast<std::size_t>(mark != "*");
      rule.specificity += mark.starts_with('#') ? 1'000'000 : weight;
    }
  }
  return rule.selector.empty() ? std::nullopt : std::optional(std::move(rule));
}

// Just past the brace that closes the one at `open`.
std::size_t end_of_block(std::string_view css, std::size_t open) {
  int depth = 0;
  for (std::size_t at = open; at < css.size(); ++at) {
    if (css[at] == '{') ++depth;
    if (css[at] == '}' && --depth == 0) return at + 1;
  }
  return css.size();
}

class StyleSheet {
 public:
  explicit StyleSheet(Tally& tally) : tally_(tally) {}

  void gather(const Element& element) {
    if (element.name == "style") read(without_comments(element.text));
    for (const Element& child : element.children) gather(child);
  }

  void apply(Element& element, std::string_view clip_rule = "nonzero") {
    Marks& marks = lineage_.emplace_back(Marks{"*", element.name});
    marks.push_back('#' + std::string(element.attribute("id")));
    for (const std::string_view name : split(element.attribute("class"), " \t\r\n"))
      marks.push_back('.' + std::string(name));
    for (const auto& [name, value] : element.attributes) {
      if (is_property(name)) element.style[name] = trimmed(value);
    }
    const auto rules = matching_rules();
    const std::string own = without_comments(element.attribute("style"));
    for (const bool important : {false, true}) {
      for (const auto& [specificity, index] : rules) {
        tally_.spend_steps(20 + declarations_[index].size());
        declare(element.style, declarations_[index], important);
      }
      declare(element.style, own, important);
    }
    std::erase_if(element.style, [](const auto& each) { return each.second == "inherit"; });
    // A clip path inherits from where it is written, and not from what it clips.
    if (element.name == "clipPath") element.style.emplace("clip-rule", clip_rule);
    if (!element.property("clip-rule").empty()) clip_rule = element.property("clip-rule");
    for (Element& child : element.children) apply(child, clip_rule);
    lineage_.pop_back();
  }

 private:
  using Marks = std::vector<std::string>;

  void read(std::string_view css) {
    while (!(css = trimmed(css)).empty()) {
      const std::size_t open = std::min(css.find_first_of("{;"), css.size());
      const std::string_view head = trimmed(css.substr(0, open));
      const bool block = css.substr(open).starts_with('{');
      const std::size_t end = block ? end_of_block(css, open) : std::min(open + 1, css.size());
      if (block && !head.starts_with('@')) {
        add_rules(head, trimmed(css.substr(open, end - open), "{}"));
      } else if (head.starts_with('@') && head != "@font-face" && !head.starts_with("@charset")) {
        tally_.omit("the style rule", head);
      }
      css.remove_prefix(end);
    }
  }

  void add_rules(std::string_view selectors, std::string_view declarations) {
    for (const std::string_view selector : split(selectors, ",")) {
      tally_.spend_steps(200 + 20 * selector.size());
      std::optional<StyleRule> rule = rule_for(selector);
      if (!rule) {
        tally_.omit("the style rule", trimmed(selector));
        continue;
      }
      rule->declarations = declarations_.size();
      const std::string last = rule->selector.back().marks.back();
      rules_.emplace(last, std::move(*rule));
    }
    declarations_.emplace_back(declarations);
  }

  // Weakest first.
  std::vector<std::pair<std::size_t, std::size_t>> matching_rules() {
    std::vector<std::pair<std::size_t, std::size_t>> found;
    for (const std::string& mark : lineage_.back()) {
      for (auto [each, end] = rules_.equal_range(mark); each != end; ++each) {
        const StyleRule& rule = each->second;
        if (matches(rule.selector, lineage_.size() - 1))
          found.emplace_back(rule.specificity, rule.declarations);
      }
    }
    std::ranges::sort(found);
    return found;
  }

  bool matches(std::span<const Compound> selector, std::size_t depth) {
    const Marks& marks = lineage_[depth];
    for (const std::string& mark : selector.back().marks) {
      tally_.spend_steps(5 + marks.size());
      if (std::ranges::find(marks, mark) == marks.end()) return false;
    }
    if (selector.size() == 1) return true;
    for (std::size_t above = depth; above > 0; --above) {
      if (matches(selector.first(selector.size() - 1), above - 1)) return true;
      if (selector.back().child) break;
    }
    return false;
  }

  Tally& tally_;
  std::multimap<std::string, StyleRule> rules_;  // by the last mark of their selectors
  std::vector<std::string> declarations_;
  std::vector<Marks> lineage_;  // from the root to the element in hand
};

}  // namespace

void cascade(Element& root, Tally& tally) {
  StyleSheet sheet(tally);
  sheet.gather(root);
  sheet.apply(root);
}

Inherited Inherited::within(const Element& element) const {
  Inherited inner = *this;
  for (const auto& [name, value] : element.style) {
    if (is_inherited(name) && (name != "color" || value != "currentColor"))
      inner.values_[name] = value;
  }
  return inner;
}

std::string_view Inherited::operator[](std::string_view property) const {
  const auto found = values_.find(property);
  return found == values_.end() ? std::string_view() : found->second;
}

}  // namespace goblinpress::svg
