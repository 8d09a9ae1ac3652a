#include "generators/overland/paces.hpp"

#include <algorithm>

namespace goblinpress {
namespace {

// In ticks, by the best route.
constexpr int to_the_goal = 3;
constexpr int from_goal_to_end = 2;
constexpr int with_one_errand = 6;

double excess(double value, double limit) {
  return std::max(value - limit, 0.0);
}

class PaceScorer {
 public:
  PaceScorer(const std::vector<Trail>& trails, const Itinerary& plan)
      : trails_(trails), plan_(plan) {}

  double faults(const std::vector<Pace>& paces) const {
    double total = journey_faults(paces);
    std::vector<int> shortcuts(plan_.sites.size());
    for (std::size_t i = 0; i < trails_.size(); ++i) {
      const Trail& trail = trails_[i];
      // The picture should agree with the cost: long trails are the slow ones.
      const auto steps = static_cast<double>(trail.walk.size() - 1);
      total += paces[i] == Pace::slow ? excess(6, steps) : excess(steps, 8) * 1.5;
      if (paces[i] != Pace::risky) continue;
      // The players' copy must show every shortcut, and no site should need one.
      if (trail.spur) total += 100;
      total += 40 * (shortcuts[trail.from]++ + shortcuts[trail.to]++);
    }
    return total;
  }

 private:
  std::vector<int> ticks_from(std::size_t site, const std::vector<Pace>& paces, bool daring) const {
    constexpr int out_of_reach = 30;
    std::vector<int> ticks(plan_.sites.size(), out_of_reach);
    ticks[site] = 0;
    for (bool changed = true; changed;) {
      changed = false;
      for (std::size_t i = 0; i < trails_.size(); ++i) {
        int& a = ticks[trails_[i].from];
        int& b = ticks[trails_[i].to];
        const int cost = ticks_of(paces[i]);
        if (std::abs(a - b) <= cost || (paces[i] == Pace::risky && !daring)) continue;
        (a > b ? a : b) = std::min(a, b) + cost;
        changed = true;
      }
    }
    return ticks;
  }

  double journey_faults(const std::vector<Pace>& paces) const {
    if (!plan_.start || !plan_.goal) return 0;
    double total = 0;
    std::vector<int> direct;
    // Those who take no risks may be a tick later.
    for (const int slack : {0, 1}) {
      const std::vector<int> out = ticks_from(*plan_.start, paces, slack == 0);
      const std::vector<int> back = ticks_from(*plan_.goal, paces, slack == 0);
      const int away = plan_.end ? back[*plan_.end] : 0;
      direct.push_back(out[*plan_.goal]);
      total += 12 * excess(direct.back(), to_the_goal + slack) +
               10 * excess(to_the_goal, direct.back()) + 20 * excess(away, from_goal_to_end);
      for (std::size_t site = 0; site < out.size(); ++site) {
        if (site == plan_.end) continue;
        total +=
            (slack == 0 ? 10 : 3) * excess(out[site] + back[site] + away, with_one_errand + slack);
      }
    }
    // A shortcut is most tempting where it gets to the goal sooner.
    return total + (direct[0] == direct[1] ? 4 : 0);
  }

  const std::vector<Trail>& trails_;
  const Itinerary& plan_;
};

}  // namespace

// So many of each pace are dealt, and then swapped about for as long as that does no harm.
Paces set_paces(const std::vector<Trail>& trails, const Itinerary& itinerary, Stream stream) {
  constexpr int swaps = 160;
  const std::size_t count = trails.size();
  const std::size_t risky = count >= 9 && stream.chance(.5) ? 2 : 1;
  Paces best{std::vector(count, Pace::quick)};
  std::fill_n(best.of_trails.begin(), risky, Pace::risky);
  std::fill_n(best.of_trails.rbegin(), (count + stream.below(2)) / 3, Pace::slow);
  const PaceScorer judge(trails, itinerary);
  best.faults = judge.faults(best.of_trails);
  for (int i = 0; i < swaps && best.faults > 0; ++i) {
    Pace& one = best.of_trails[stream.below(count)];
    Pace& other = best.of_trails[stream.below(count)];
    if (one == other) continue;
    std::swap(one, other);
    const double faults = judge.faults(best.of_trails);
    if (faults > best.faults) std::swap(one, other);
    best.faults = std::min(best.faults, faults);
  }
  return best;
}

}  // namespace goblinpress
