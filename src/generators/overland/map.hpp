#pragma once

#include "generators/overland/terrain.hpp"

namespace goblinpress {

// A map: terrain to suit `look`, the sites placed on it, and the legs between them. A site's `lies`
// is start, early, middle, late, end or aside; one that lies aside is off the ring of trails.
Value roll_map(const Value& look, const Value& sites, Stream stream, MapSize size = {});

}  // namespace goblinpress
