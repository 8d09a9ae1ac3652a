// Ways into a value, such as "lore.3.text": keys, and numbers from 1.
#pragma once

#include <span>

#include "base/value.hpp"

namespace goblinpress {

using FieldPath = std::vector<std::string>;
using Steps = std::span<const std::string>;

FieldPath field_path(std::string_view text);
// Null where there is nothing at that step or path.
const Value* child(const Value& value, const std::string& step);
const Value* descend(const Value& value, Steps path);
// As descend(), but says what could have been named instead.
const Value& field_at(const Value& value, Steps path);
// "a.b", or "b" under nothing.
std::string path_to(const std::string& parent, const std::string& step);
std::string path_text(Steps path);
// Whether a path is that one, or one inside it.
bool is_within(std::string_view path, std::string_view outer);
inline bool overlap(std::string_view a, std::string_view b) {
  return is_within(a, b) || is_within(b, a);
}

// Visits a value and all within it, each with its path.
void walk(const Value& value, const std::string& path,
          const std::function<void(const Value&, const std::string&)>& visit);
// The path must lead somewhere, but for a last step that adds a key or a list's next entry.
Value replaced(const Value& value, Steps path, const Value& with);

}  // namespace goblinpress
