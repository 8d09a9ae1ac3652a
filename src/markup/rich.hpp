// The little markup of a spreadsheet's cell: **bold**, *italic* and :icons:.
#pragma once

#include <optional>

#include "expr/expression.hpp"
#include "markup/phrase.hpp"

namespace goblinpress {

// An asterisk that pairs with none stays text, as does one after a backslash.
Phrases rich_phrases(std::string_view text);
// The pattern with its slots filled, and then read.
Phrases rich_phrases(const Pattern& pattern, const Scope& scope);

// A name between colons.
struct IconName {
  std::size_t begin = 0;  // with the colons
  std::size_t end = 0;
  std::string name;
  bool stands_apart = false;  // so that it can hardly be anything but an icon
};
std::optional<IconName> next_icon_name(std::string_view text, std::size_t from);

}  // namespace goblinpress
