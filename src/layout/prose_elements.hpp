// How each element of Markdown looks. What a box's `styles` leave unsaid follows from the style of
// its paragraphs, so one `style` is enough for a page in proportion.
#pragma once

#include "layout/phrasing.hpp"
#include "layout/prose_rules.hpp"

namespace goblinpress {

class ProseElements {
 public:
  // The box has `prose`, and both must outlive this. The opening words set the direction.
  ProseElements(const Box& box, const MarkupContext& context, const Phrases& opening);

  const TextStyle& body() const { return body_; }
  bool right_to_left() const { return right_to_left_; }
  // From one baseline of a paragraph to the next.
  double line() const { return body_.size * body_.leading; }
  // A text box, not yet bound. One that no style names is a paragraph.
  Box box(const std::string& element, const Place& place) const;
  // With its style, and no words yet. `base` is the style of the text around it.
  Node node(const std::string& element, Box box, const TextStyle& base,
            const Record& names = {}) const;
  // Those of code and links in text of this style.
  PhraseStyles within(const TextStyle& style) const;

 private:
  Record usual_keys(const std::string& element) const;
  bool is_given(const std::string& element, std::string_view key) const;

  const Box& box_;
  const MarkupContext& context_;
  TextStyle body_;
  bool right_to_left_ = false;
  mutable std::map<std::string, Box> read_;
};

}  // namespace goblinpress
