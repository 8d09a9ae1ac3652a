#pragma once

#include "engine/generators.hpp"

namespace goblinpress {

const Generators& all_generators();

// Each is defined in its own folder's plug_in.cpp.
void add_items(Generators& to);
void add_overland(Generators& to);
void add_interior(Generators& to);
void add_figure(Generators& to);
void add_arena(Generators& to);
void add_odds(Generators& to);

}  // namespace goblinpress
