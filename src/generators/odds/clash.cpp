#include "generators/odds/clash.hpp"

#include <algorithm>
#include <array>

#include "base/budget.hpp"

namespace goblinpress {
namespace {

// Amounts of harm are worked out this many at a time, in registers. One run covers the usual Grit.
constexpr std::size_t run_length = 10;
using Run = std::array<double, run_length>;

void add_share(Run& to, const double* from, double share) {
#pragma GCC unroll run_length
  for (std::size_t i = 0; i < run_length; ++i) to[i] += from[i] * share;
}

// The chance of winning from each state of a fight: the Grit that the foes have left between them,
// where 0 is their defeat, and the harm that every helper has taken.
class Prospects {
 public:
  Prospects(int most_left, std::size_t width) : width_(width), chances_((most_left + 1) * width) {}

  int most_left() const { return static_cast<int>(chances_.size() / width_) - 1; }
  std::size_t size() const { return chances_.size(); }
  double* by_harm(int left) { return &chances_[left * width_]; }
  const double* by_harm(int left) const { return &chances_[left * width_]; }

  void add(const Prospects& more, double share) {
    for (std::size_t i = 0; i < size(); ++i) chances_[i] += more.chances_[i] * share;
  }

 private:
  std::size_t width_;
  std::vector<double> chances_;
};

struct Margin {
  int size = 0;
  double chance = 0;
  double or_more = 0;
};

// By how much the leader wins or loses a roll, least first. A tie changes nothing, so the other
// results share its chance.
struct Margins {
  std::vector<Margin> won;
  std::vector<Margin> lost;
};

Margins margins_at(int edge) {
  Chances<int> ways;
  for (int total = 3; total <= 11; ++total) ways[total + edge] += 6 - std::abs(total - 7);
  ++ways[std::min(2 + edge, -1)];
  ++ways[std::max(12 + edge, 1)];
  const double decisive = 36 - ways[0];
  ways.erase(0);
  Margins margins;
  for (const auto& [margin, count] : ways)
    (margin > 0 ? margins.won : margins.lost).push_back({std::abs(margin), count / decisive});
  std::reverse(margins.lost.begin(), margins.lost.end());
  for (std::vector<Margin>* side : {&margins.won, &margins.lost}) {
    double sum = 0;
    std::for_each(side->rbegin(), side->rend(),
                  [&](Margin& margin) { margin.or_more = sum += margin.chance; });
  }
  return margins;
}

// One of the gang, whose turn it is to lead.
struct Leader {
  int strength = 0;
  int waiting = 0;  // how many of the gang are behind it
  const Chances<int>& grit;
  const Chances<std::pair<int, int>>& gear;
};

// Works back from the end of a fight, so one pass gives the chances against any number of foes.
class Fight {
 public:
  // More harm than `most_harm` would change nothing, since a helper keeps its last Grit.
  Fight(const ClashRules& rules, const Foe& foe, int foes, int most_harm)
      : rules_(rules),
        foe_(foe),
        foes_(foes),
        harms_((most_harm / run_length + 1) * run_length),
        harm_(std::min(rules.helper_harm, most_harm)) {}

  Prospects hopeless() const { return {foe_.grit * foes_, harms_ + harm_}; }

  Prospects with_nobody_left() const {
    Prospects prospects = hopeless();
    std::fill_n(prospects.by_harm(0), harms_ + harm_, 1);
    return prospects;
  }

  // Damage beyond a sure kill changes nothing, and leaves fewer cases to follow.
  Chances<std::pair<int, int>> telling(const Chances<std::pair<int, int>>& all_gear) const {
    Chances<std::pair<int, int>> cases;
    for (const auto& [gear, chance] : all_gear) {
      cases[{std::min(gear.first, foe_.grit + foe_.defense - 1),
             std::min(gear.second, rules_.most_defense)}] += chance;
    }
    return cases;
  }

  // The prospects as a leader steps up, from those once it has fallen.
  Prospects led_by(const Leader& leader, const Prospects& fallen) const {
    const int edge =
        leader.strength + std::min(leader.waiting, rules_.most_helpers) - rules_.base - foe_.threat;
    std::vector<Margins> by_extra_foes(foes_);
    for (int extra = 0; Margins & margins : by_extra_foes) margins = margins_at(edge - extra++);

    std::vector by_own_grit(leader.grit.rbegin()->first + 1, fallen);
    std::vector any_gear(by_own_grit.size(), hopeless());
    for (const auto& [gear, chance] : leader.gear) {
      Budget::spend_steps(by_own_grit.size() * fallen.size() / 256 + 1);
      for (int own = 0; own < std::ssize(by_own_grit); ++own) {
        if (own > 0) duel(by_own_grit, own, by_extra_foes, gear);
        if (starts_with(leader, own)) mix_in(any_gear[own], by_own_grit[own], chance);
      }
    }
    return stepping_up(leader, any_gear);
  }

  std::vector<double> by_foes(const Prospects& at_start) const {
    std::vector<double> chances(foes_);
    for (int foes = 0; double& chance : chances)
      chance = std::min(*at_start.by_harm(++foes * foe_.grit), 1.0);
    return chances;
  }

 private:
  bool starts_with(const Leader& leader, int grit) const {
    const bool has_helped = leader.waiting < rules_.most_helpers;
    return leader.grit.contains(grit) || (has_helped && grit > 0);
  }

  // Every blow leads to a state with less Grit on one side, whose prospects are known.
  void duel(std::vector<Prospects>& by_own_grit, int own, const std::vector<Margins>& by_extra_foes,
            std::pair<int, int> gear) const {
    Prospects& now = by_own_grit[own];
    for (int left = 0; const Margins& margins : by_extra_foes) {
      for (int foe_grit = 1; foe_grit <= foe_.grit; ++foe_grit) {
        double* row = now.by_harm(++left);
        for (std::size_t at = 0; at < harms_; at += run_length) {
          Run run{};
          add_blows(run, margins.won, gear.first - foe_.defense, foe_grit,
                    [&](int blow) { return now.by_harm(left - blow) + at; });
          add_blows(run, margins.lost, foe_.damage - gear.second, own,
                    [&](int blow) { return by_own_grit[own - blow].by_harm(left) + at + harm_; });
          std::copy(run.begin(), run.end(), row + at);
        }
        pad(row);
      }
    }
  }

  static void add_blows(Run& to, const std::vector<Margin>& margins, int extra, int deadly,
                        const auto& after_blow) {
    for (const Margin& margin : margins) {
      const int blow = std::clamp(margin.size + extra, 1, deadly);
      add_share(to, after_blow(blow), blow == deadly ? margin.or_more : margin.chance);
      if (blow == deadly) return;
    }
  }

  void mix_in(Prospects& to, const Prospects& from, double share) const {
    for (int left = 0; left <= to.most_left(); ++left) {
      for (std::size_t at = 0; at < harms_; at += run_length) {
        Run run{};
        add_share(run, to.by_harm(left) + at, 1);
        add_share(run, from.by_harm(left) + at, share);
        std::copy(run.begin(), run.end(), to.by_harm(left) + at);
      }
    }
  }

  // The weakest of the gang have been helping, and start with that much less Grit.
  Prospects stepping_up(const Leader& leader, const std::vector<Prospects>& by_own_grit) const {
    const bool has_helped = leader.waiting < rules_.most_helpers;
    Prospects prospects = hopeless();
    for (int left = 0; left <= prospects.most_left(); ++left) {
      double* row = prospects.by_harm(left);
      for (const auto& [grit, chance] : leader.grit) {
        for (int harm = 0; harm < static_cast<int>(harms_); ++harm) {
          const int own = has_helped ? std::max(grit - harm, std::min(grit, 1)) : grit;
          row[harm] += by_own_grit[own].by_harm(left)[harm] * chance;
        }
      }
      pad(row);
    }
    return prospects;
  }

  // A lost roll looks past the end of a row.
  void pad(double* row) const { std::fill_n(row + harms_, harm_, row[harms_ - 1]); }

  const ClashRules& rules_;
  const Foe& foe_;
  int foes_;
  std::size_t harms_;
  std::size_t harm_;
};

}  // namespace

std::vector<double> chances_to_win(const ClashRules& rules, const FighterChances& fighter_chances,
                                   int gang, const Foe& foe, int foes) {
  std::map<int, Chances<int>> grit_by_strength;
  int most_harm = 0;
  for (const auto& [body, chance] : fighter_chances.body) {
    grit_by_strength[body.first][std::max(body.second, 0)] += chance;
    if (gang > 1) most_harm = std::max(most_harm, body.second - 1);
  }

  // From the least strength up, `rest[n]` is the prospects once n of the gang have fallen and the
  // rest are no stronger. The binomial factors count the ways to choose which have this strength.
  const Fight fight(rules, foe, foes, most_harm);
  const auto gear = fight.telling(fighter_chances.gear);
  std::vector rest(gang, fight.hopeless());
  for (const auto& [strength, grit] : grit_by_strength) {
    const Prospects last = fight.led_by({strength, 0, grit, gear}, fight.with_nobody_left());
    // Nobody is stronger than the strongest, so nobody has fallen before they lead.
    const int firsts = strength == grit_by_strength.rbegin()->first ? 1 : gang;
    for (int first = 0; first < firsts; ++first) {
      Prospects prospects = last;
      double ways = 1;
      for (int waiting = 1; waiting < gang - first; ++waiting) {
        ways *= static_cast<double>(gang - first - waiting + 1) / waiting;
        prospects.add(rest[gang - waiting], ways);
        prospects = fight.led_by({strength, waiting, grit, gear}, prospects);
      }
      rest[first].add(prospects, 1);
    }
  }
  return fight.by_foes(rest[0]);
}

std::vector<double> chances_to_win(const ClashRules& rules, const std::vector<GangMember>& gang,
                                   const Foe& foe, int foes) {
  int most_harm = 0;
  for (const GangMember& fighter : gang) most_harm = std::max(most_harm, fighter.grit - 1);
  const Fight fight(rules, foe, foes, most_harm);
  Prospects prospects = fight.with_nobody_left();
  for (int waiting = 0; waiting < std::ssize(gang); ++waiting) {
    const GangMember& leader = gang[gang.size() - 1 - waiting];
    const Chances<int> grit{{std::max(leader.grit, 0), 1}};
    const auto gear = fight.telling({{{leader.damage, leader.defense}, 1}});
    prospects = fight.led_by({leader.strength, waiting, grit, gear}, prospects);
  }
  return fight.by_foes(prospects);
}

}  // namespace goblinpress
