// A season on the web page: a bundle that is rolled step after step for the sheets of one option.
#pragma once

#include "engine/engine.hpp"

namespace goblinpress {

// All that the page needs to know of it, or nothing where none of the bundle's options has one.
Value season_of(const Game& game, const Bundle& bundle);

}  // namespace goblinpress
