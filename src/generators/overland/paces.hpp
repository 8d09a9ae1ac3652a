// Decides which trails are slow and which are risky, so that the way to go is worth an argument.
#pragma once

#include "generators/overland/trails.hpp"

namespace goblinpress {

enum class Pace { quick, slow, risky };

inline int ticks_of(Pace pace) {
  return pace == Pace::slow ? 2 : 1;
}

struct Paces {
  std::vector<Pace> of_trails;
  double faults = 0;  // how far the journey is from the ideal; 10 is a tick too many
};

Paces set_paces(const std::vector<Trail>& trails, const Itinerary& itinerary, Stream stream);

}  // namespace goblinpress
