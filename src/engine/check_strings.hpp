// Strings that do not parse or that nothing knows, and rules of grammar that no function reads.
#pragma once

#include "engine/check_lines.hpp"

namespace goblinpress {

// `beneath` is the game without the pack that is being checked.
void check_strings(const Pack& pack, const Pack& beneath, const OwnLines& own, Problems& problems);

}  // namespace goblinpress
