#pragma once

#include "engine/check_lines.hpp"

namespace goblinpress {

// Tries each `[proof.NAME]` on every combination of entries that it names, and reports those that
// fail at the line of the entry that the pack can mend.
void check_proofs(const Game& game, const OwnLines& own, Problems& problems);

}  // namespace goblinpress
