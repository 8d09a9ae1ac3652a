// Shapes the land around its sites and trails. No site's square is touched and a trail's stays
// passable, so whatever could be reached before still can.
#pragma once

#include "generators/overland/trails.hpp"

namespace goblinpress {

// Digs the terrain's `pools`, and then lets the sea, rock or city blocks take what is left.
void cover_land(Terrain& terrain, const Value& look, const Walk& sites,
                const std::vector<Trail>& trails, Stream stream);

}  // namespace goblinpress
