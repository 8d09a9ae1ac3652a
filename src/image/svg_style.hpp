// The part of CSS that editors write.
#pragma once

#include "image/svg_tally.hpp"
#include "image/xml.hpp"

namespace goblinpress::svg {

// Fills in each element's `style` from its attributes, the file's style sheets and its own `style`.
// Selectors may have types, classes and ids, within one another.
void cascade(Element& root, Tally& tally);

// The properties that pass from an element to those that it draws. They point into the elements.
class Inherited {
 public:
  Inherited within(const Element& element) const;
  // Empty where nothing has set it.
  std::string_view operator[](std::string_view property) const;

 private:
  std::map<std::string_view, std::string_view> values_;
};

}  // namespace goblinpress::svg
