#pragma once

#include "roll/game.hpp"

namespace goblinpress {

// Without rolling, finds names that lead nowhere, draws from tables that are too short, and tables
// that can only lead back to themselves.
void check_references(const Pack& pack, const Game& game, Problems& problems);

}  // namespace goblinpress
