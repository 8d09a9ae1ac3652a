#include "generators/odds/clash.hpp"

#include <algorithm>
#include <span>
#include <vector>

#include "base/budget.hpp"

namespace goblinpress {
namespace {

// The chance of each state of a fight: the Grit that the foes have left between them, where 0 is
// their defeat, and the harm that every helper has taken.
class Standing {
 public:
  Standing(int most_left, int most_harm)
      : width_(most_harm + 1), chances_(static_cast<std::size_t>(most_left + 1) * width_) {}

  int most_left() const { return static_cast<int>(chances_.size() / width_) - 1; }
  int most_harm() const { return static_cast<int>(width_) - 1; }
  std::size_t size() const { return chances_.size(); }
  std::span<double> by_harm(int left) { return {&chances_[left * width_], width_}; }
  std::span<const double> by_harm(int left) const { return {&chances_[left * width_], width_}; }

  void add(const Standing& more, double share) {
    for (std::size_t i = 0; i < size(); ++i) chances_[i] += more.chances_[i] * share;
  }

 private:
  std::size_t width_;
  std::vector<double> chances_;
};

// Adds a share of the chances by harm, with that much more harm. The last place takes what is over.
void add_harmed(std::span<double> to, std::span<const double> from, double share, int harm) {
  for (std::size_t i = 0; i < from.size(); ++i)
    to[std::min(i + harm, to.size() - 1)] += from[i] * share;
}

// The chance of each margin by which the leader wins a roll, or below zero loses it. A tie changes
// nothing, so the other results share its chance.
using Margins = std::vector<std::pair<int, double>>;

Margins margins_at(int edge) {
  Chances<int> ways;
  for (int total = 3; total <= 11; ++total) ways[total + edge] += 6 - std::abs(total - 7);
  ++ways[std::min(2 + edge, -1)];
  ++ways[std::max(12 + edge, 1)];
  const double decisive = 36 - ways[0];
  ways.erase(0);
  for (auto& [margin, chance] : ways) chance /= decisive;
  return {ways.begin(), ways.end()};
}

// One of the gang, whose turn it is to lead.
struct Leader {
  int strength = 0;
  int waiting = 0;  // how many of the gang are behind it
  const Chances<int>& grit;
};

class Fight {
 public:
  Fight(const ClashRules& rules, const FighterChances& fighter_chances, const Foe& foe)
      : rules_(rules), foe_(foe) {
    for (const auto& [gear, chance] : fighter_chances.gear) {
      // Damage beyond a sure kill changes nothing, and leaves fewer cases to follow.
      gear_[{std::min(gear.first, foe.grit + foe.defense - 1),
             std::min(gear.second, rules.most_defense)}] += chance;
    }
  }

  // The standing once one more leader has won or fallen.
  Standing led_by(const Standing& before, const Leader& leader) const {
    const int edge =
        leader.strength + std::min(leader.waiting, rules_.most_helpers) - rules_.base - foe_.threat;
    std::vector<Margins> by_extra_foes(before.most_left() / foe_.grit);
    for (int extra = 0; Margins & margins : by_extra_foes) margins = margins_at(edge - extra++);

    const std::vector<Standing> start = by_own_grit(before, leader);
    Standing after(before.most_left(), before.most_harm());
    std::vector<Standing> state;
    for (const auto& [gear, chance] : gear_) {
      state = start;
      duel(state, by_extra_foes, gear);
      for (int left = 0; left <= after.most_left(); ++left)
        add_harmed(after.by_harm(left), state[0].by_harm(left), chance, 0);
    }
    return after;
  }

 private:
  // One standing for each amount of Grit that the leader may start with.
  std::vector<Standing> by_own_grit(const Standing& before, const Leader& leader) const {
    const bool has_helped = leader.waiting < rules_.most_helpers;
    // Once the last of the gang leads, there is no more harm to count.
    const int most_harm = leader.waiting > 0 ? before.most_harm() : 0;
    std::vector state(leader.grit.rbegin()->first + 1, Standing(before.most_left(), most_harm));
    for (const auto& [grit, chance] : leader.grit) {
      for (int harm = 0; harm <= before.most_harm(); ++harm) {
        Standing& own = state[has_helped ? std::max(grit - harm, std::min(grit, 1)) : grit];
        for (int left = 0; left <= before.most_left(); ++left)
          own.by_harm(left)[std::min(harm, most_harm)] += before.by_harm(left)[harm] * chance;
      }
    }
    return state;
  }

  // Every blow moves chance downward, until it is all in the first standing.
  void duel(std::vector<Standing>& state, const std::vector<Margins>& by_extra_foes,
            std::pair<int, int> gear) const {
    Budget::spend_steps(state.size() * state[0].size() / 16 + 1);
    for (auto own = static_cast<int>(state.size()) - 1; own > 0; --own) {
      for (int left = state[0].most_left(); left > 0; --left) {
        const std::span<const double> now = reached(state[own].by_harm(left));
        if (now.empty()) continue;
        const int extra = (left - 1) / foe_.grit;
        for (const auto& [margin, chance] : by_extra_foes[extra]) {
          if (margin > 0) {
            const int blow = std::max(1, margin + gear.first - foe_.defense);
            add_harmed(state[own].by_harm(std::max(left - blow, extra * foe_.grit)), now, chance,
                       0);
          } else {
            const int blow = std::max(1, foe_.damage - margin - gear.second);
            add_harmed(state[std::max(own - blow, 0)].by_harm(left), now, chance,
                       rules_.helper_harm);
          }
        }
      }
      add_harmed(state[0].by_harm(0), state[own].by_harm(0), 1, 0);
    }
  }

  // Without the amounts of harm at the end that have no chance.
  static std::span<const double> reached(std::span<const double> chances) {
    while (!chances.empty() && chances.back() == 0) chances = chances.first(chances.size() - 1);
    return chances;
  }

  const ClashRules& rules_;
  const Foe& foe_;
  Chances<std::pair<int, int>> gear_;
};

}  // namespace

double chance_to_win(const ClashRules& rules, const FighterChances& fighter_chances, int gang,
                     const Foe& foe, int foes) {
  std::map<int, Chances<int>, std::greater<>> grit_by_strength;
  int most_harm = 0;  // more would change nothing, since a helper keeps its last Grit
  for (const auto& [body, chance] : fighter_chances.body) {
    grit_by_strength[body.first][std::max(body.second, 0)] += chance;
    if (gang > 1) most_harm = std::max(most_harm, body.second - 1);
  }

  // From the greatest strength down, `led[n]` is the standing once n of the gang have led. The
  // binomial factors count the ways to choose which of the rest have the strength in hand.
  const Fight fight(rules, fighter_chances, foe);
  std::vector led(gang + 1, Standing(foe.grit * foes, most_harm));
  led[0].by_harm(foe.grit * foes)[0] = 1;
  for (const auto& [strength, grit] : grit_by_strength) {
    for (int first = gang - 1; first >= 0; --first) {
      Standing standing = led[first];
      double ways = 1;
      for (int next = first; next < gang; ++next) {
        standing = fight.led_by(standing, {strength, gang - next - 1, grit});
        ways *= static_cast<double>(gang - next) / (next - first + 1);
        led[next + 1].add(standing, ways);
      }
    }
  }
  return std::min(led[gang].by_harm(0)[0], 1.0);
}

}  // namespace goblinpress
