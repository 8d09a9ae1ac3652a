// Rolls one field of a saved sheet anew.
#pragma once

#include "base/field_path.hpp"
#include "roll/replay.hpp"

namespace goblinpress {

// How often a reroll tries for something new.
constexpr int reroll_tries = 200;

// The result differs in that field and in what follows from it, and keeps every other value, edited
// or not.
Value reroll_field(const Reroll& reroll, const Value& sheet, Steps path, Stream luck);
// The same for one of the rolls that can be pinned, such as a realm's era. Nothing, if its table
// has no other entry.
std::optional<Value> repinned(const Reroll& reroll, const Value& sheet, const std::string& pin,
                              Stream luck);

// Whether the path names one of those rolls.
bool is_pin(const Value& sheet, Steps path);
// What tells a list's entries apart: its first field, such as a stat's category or an item's name.
const Value& identity(const Value& entry);

}  // namespace goblinpress
