#include "layout/phrasing.hpp"

#include <algorithm>

#include "base/budget.hpp"
#include "base/words.hpp"
#include "image/image.hpp"
#include "layout/icons.hpp"
#include "markup/rich.hpp"
#include "page/link.hpp"

namespace goblinpress {
namespace {

// No line breaks within "2 :coin:".
void tie_to_number(std::string& before) {
  const std::size_t size = before.size();
  if (size > 1 && before.back() == ' ' && is_digit(before[size - 2]))
    before.replace(size - 1, 1, "\u00A0");
}

class Phraser {
 public:
  Phraser(Node& node, const Place& place, const MarkupContext& context, const PhraseStyles& styles)
      : node_(node), place_(place), context_(context), styles_(styles) {}

  void add(const Phrase& phrase) {
    if (phrase.kind == Phrase::Kind::picture)
      return add_icon(phrase, picture_node(phrase, style_of(phrase).color, place_, context_));
    std::size_t done = 0;
    for (auto found = next_icon_name(phrase.text, 0);
         found && phrase.kind == Phrase::Kind::words;) {
      std::optional<Node> icon = icon_node(found->name, style_of(phrase).color, place_, context_);
      if (icon) {
        add_words(phrase, phrase.text.substr(done, found->begin - done));
        add_icon(phrase, std::move(*icon));
        done = found->end;
      } else if (found->stands_apart) {
        report_unknown_icon(found->name, place_, context_);
      }
      found = next_icon_name(phrase.text, icon ? found->end : found->end - 1);
    }
    add_words(phrase, phrase.text.substr(done));
  }

  void finish() {
    node_.paragraph = std::make_shared<const Paragraph>(spans_, node_.style.tracking);
  }

 private:
  const TextStyle& style_of(const Phrase& phrase) const {
    if (phrase.kind == Phrase::Kind::code && styles_.code) return *styles_.code;
    return !phrase.link.empty() && styles_.link ? *styles_.link : node_.style;
  }

  const Fonts& fonts_of(const Phrase& phrase) const {
    const TextStyle& style = style_of(phrase);
    // Emphasis in italic text is upright.
    return style.family->face(style.bold || phrase.bold, style.italic != phrase.italic);
  }

  Ornament ornament_of(const Phrase& phrase) const {
    return {style_of(phrase).color, context_.address_of(phrase.link, place_), phrase.struck,
            phrase.kind == Phrase::Kind::code && !styles_.code && !context_.theme.line_only()};
  }

  int mark_for(Ornament ornament) {
    if (ornament == Ornament{node_.style.color}) return 0;
    if (node_.ornaments.empty() || node_.ornaments.back() != ornament)
      node_.ornaments.push_back(std::move(ornament));
    return static_cast<int>(node_.ornaments.size());
  }

  void add_words(const Phrase& phrase, const std::string& text) {
    if (text.empty()) return;
    Budget::spend_bytes(bytes_a_letter * text.size());
    const int mark = mark_for(ornament_of(phrase));
    const Fonts& fonts = fonts_of(phrase);
    if (spans_.empty() || spans_.back().fonts != fonts || spans_.back().mark != mark)
      spans_.push_back({{}, fonts, mark});
    spans_.back().text += style_of(phrase).capitals ? upper(text) : text;
  }

  // A no-break space keeps its place, and holds it to a number or a stop beside it.
  void add_icon(const Phrase& phrase, Node icon) {
    constexpr double widest = 4;
    const Size own = icon.image ? icon.image->size : Size{1, 1};
    const double aspect = std::min(own.width / own.height, widest);
    Ornament ornament = ornament_of(phrase);
    // A picture has its link already.
    if (phrase.kind == Phrase::Kind::picture) ornament.link.clear();
    ornament.icon = static_cast<int>(node_.icons.size());
    ornament.width = aspect * icon_height + 2 * icon_margin;
    if (!spans_.empty()) tie_to_number(spans_.back().text);
    node_.icons.push_back(std::move(icon));
    spans_.push_back({"\u00A0", fonts_of(phrase), mark_for(ornament), ornament.width});
  }

  Node& node_;
  const Place& place_;
  const MarkupContext& context_;
  const PhraseStyles& styles_;
  std::vector<Span> spans_;
};

}  // namespace

Node MarkupContext::node_of(Box box, const Record& names) const {
  Budget::spend_steps(10);
  Budget::spend_bytes(sizeof(Box));
  const auto kept = std::make_shared<const Box>(std::move(box));
  Node node = at_place(kept->place, [&] { return bind(*kept, names); });
  node.own(kept);
  node.width = kept->width.value_or(Length{});
  node.height = kept->height.value_or(Length{});
  return node;
}

void MarkupContext::report(const Place& place, std::string message, std::string hint) const {
  Budget::spend_steps(warnings.size() / 8);
  if (std::ranges::count(warnings, message, &Diagnostic::message) == 0)
    warnings.push_back(
        {place, std::move(message), std::move(hint), Code::notice, Severity::warning});
}

std::string MarkupContext::address_of(const std::string& link, const Place& place) const {
  Problems met;
  std::string address;
  if (!link.empty() && !met.attempt([&] { address = link_address(link); }))
    report(place, met.all().front().message, met.all().front().hint);
  return address;
}

void set_phrases(Node& node, const Phrases& phrases, const Place& place,
                 const MarkupContext& context, const PhraseStyles& styles) {
  Phraser phraser(node, place, context, styles);
  for (const Phrase& phrase : phrases) phraser.add(phrase);
  phraser.finish();
}

Color tint_for(Color text) {
  return text.lightness() < .6 ? mix(text, {255, 255, 255}, .92) : mix(text, {}, .7);
}

}  // namespace goblinpress
