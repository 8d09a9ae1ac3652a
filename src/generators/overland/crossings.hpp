// Finds where a drawn trail is over drawn water, so that a bridge always meets both its banks.
#pragma once

#include "generators/overland/distance_field.hpp"

namespace goblinpress {

// From one bank to the other.
class WetStretch {
 public:
  explicit WetStretch(std::vector<Sample> steps) : steps_(std::move(steps)) {}

  const Sample& first() const { return steps_.front(); }
  const Sample& last() const { return steps_.back(); }
  double length() const;
  // Evenly and about so far apart, with one on each bank.
  std::vector<Sample> spaced(double spacing) const;

 private:
  std::vector<Sample> steps_;
};

std::vector<WetStretch> wet_stretches(const Curve& trail, const DistanceField& water);

}  // namespace goblinpress
