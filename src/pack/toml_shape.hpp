#pragma once

#include "base/diagnostic.hpp"

namespace goblinpress {

// The last character of the string that opens at `start`, or of its line if it is left open.
std::size_t end_of_string(std::string_view text, std::size_t start);

// Refuses TOML that nests too deep or holds too many values, before it is parsed. toml++ has no
// limit on the parts of a dotted key, and recurses through them all.
void refuse_unwieldy_toml(std::string_view text, Place file);

}  // namespace goblinpress
