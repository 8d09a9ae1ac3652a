// Trails are real walks, and whatever they cross is cleared or bridged. That is why every site can
// be reached, however the rest turns out.
#pragma once

#include <optional>

#include "generators/overland/terrain.hpp"

namespace goblinpress {

// Where the sites are, and which of them a journey starts at, makes for and ends at.
struct Itinerary {
  Walk sites;
  std::vector<bool> aside;
  std::optional<std::size_t> start;
  std::optional<std::size_t> goal;
  std::optional<std::size_t> end;
};

struct Trail {
  std::size_t from = 0;
  std::size_t to = 0;
  Walk walk;
  bool spur = false;  // it leads to a site that lies aside
};

struct Trails {
  std::vector<Trail> all;  // the spurs come last
  int tangles = 0;         // squares that a trail had to share, for want of room
};

// A ring through every site but those aside, two spurs to each of those, and ways across the ring.
Trails lay_trails(Terrain& terrain, const Itinerary& itinerary, Stream stream);

double distance(Cell a, Cell b);

}  // namespace goblinpress
