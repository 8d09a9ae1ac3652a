#include "generators/overland/crossings.hpp"

#include <algorithm>

namespace goblinpress {
namespace {

constexpr double step_length = 2;

}  // namespace

double WetStretch::length() const {
  return static_cast<double>(steps_.size()) * step_length;
}

std::vector<Sample> WetStretch::spaced(double spacing) const {
  const auto gaps = std::max<std::size_t>(std::lround(length() / spacing), 1);
  std::vector<Sample> found;
  for (std::size_t i = 0; i <= gaps; ++i) found.push_back(steps_[i * (steps_.size() - 1) / gaps]);
  return found;
}

std::vector<WetStretch> wet_stretches(const Curve& trail, const DistanceField& water) {
  // Any shallower, and the trail only brushes the shore.
  constexpr double worth_crossing = 4;
  const std::vector<Sample> steps = samples(trail, step_length);
  const auto depth = [&](const Sample& step) { return water(step.at); };
  const auto wet = [&](const Sample& step) { return depth(step) > -1; };
  std::vector<WetStretch> found;
  for (auto from = std::ranges::find_if(steps, wet); from != steps.end();) {
    const auto to = std::find_if_not(from, steps.end(), wet);
    if (depth(*std::ranges::max_element(from, to, {}, depth)) > worth_crossing)
      found.emplace_back(std::vector(from, to));
    from = std::find_if(to, steps.end(), wet);
  }
  return found;
}

}  // namespace goblinpress
