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
// The path must lead somewhere.
Value replaced(const Value& value, Steps path, const Value& with);

}  // namespace goblinpress
