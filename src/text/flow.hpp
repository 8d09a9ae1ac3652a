// Where text may break, and which way it runs. All our use of libunibreak and FriBidi is behind
// this.
#pragma once

#include <string>

#include "text/direction.hpp"

namespace goblinpress {

enum LineBreak : char { must_break, may_break, no_break };

// What follows each byte: a LineBreak, or else something past `no_break`.
std::string breaks_in(std::string text);
// It leaves the levels alone if nothing in the paragraph runs from right to left.
void find_levels(std::u32string_view paragraph, std::span<Level> levels);

}  // namespace goblinpress
