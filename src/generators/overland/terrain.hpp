// The land of a realm, before anyone builds on it.
#pragma once

#include "base/random.hpp"
#include "generators/grid/grid.hpp"
#include "generators/overland/land_kind.hpp"

namespace goblinpress {

// In squares. A rule that does not say gets these.
struct MapSize {
  int rows = 12;
  int columns = 16;
};

struct Terrain {
  LandKind kind;
  Grid grid;
  std::vector<Walk> rivers;  // from source to mouth, in single steps; the rest feed the first
  Walk sea;                  // the water that is not only river
  Walk banner;               // the strip along one edge that the map's name covers
};

// Reads `shape`, `coast` and `rivers`, and `woods` and `heights` as percentages.
Terrain roll_terrain(const Value& look, MapSize size, Stream stream);

}  // namespace goblinpress
