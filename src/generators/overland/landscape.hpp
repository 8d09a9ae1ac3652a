// A saved map's cells and walks as smooth shapes, in units of which a cell has 70.
#pragma once

#include "generators/overland/distance_field.hpp"
#include "generators/overland/land_kind.hpp"

namespace goblinpress {

struct DrawnTrail {
  Curve curve;
  int ticks = 0;  // 0 where the map gives it no leg
  bool risky = false;
};

// A city block, or a park.
struct CityBlock {
  Rect rect;
  bool park = false;
};

struct Landscape {
  Landscape(const Value& map, bool with_secrets, const Stream& stream);

  // Where a building in this square stands.
  static Point foot_of(Cell cell) { return centre_on_map(cell) + Point{0, 20}; }
  static Cell square_of(const Value& site, const Grid& grid);
  double from_the_edge(Point point) const;

  LandKind kind;
  // A map that was saved without legs has trails that fork, and crossings only on its river.
  bool has_legs;
  Grid grid;
  Size size;
  Walk sites;
  std::vector<Course> rivers;
  DistanceField streams;  // the rivers alone
  DistanceField deep;     // the sea alone
  DistanceField water;    // both
  DistanceField green;
  DistanceField high;
  DistanceField rough;            // the bad going along slow trails
  std::vector<Sample> crossings;  // each with the direction in which it is crossed
  std::vector<DrawnTrail> trails;
  std::vector<CityBlock> blocks;
};

}  // namespace goblinpress
