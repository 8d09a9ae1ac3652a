#include "generators/odds/clash.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "base/budget.hpp"

namespace goblinpress {
namespace {

// Chances are added up this many at a time, in registers. One run covers the usual Grit's amounts
// of harm.
constexpr std::size_t run_length = 10;

// How far back in a table the state after a blow lies, and the blow's chance.
struct Blow {
  std::ptrdiff_t offset = 0;
  double chance = 0;
};

template <std::size_t Length>
[[gnu::always_inline]] inline void add_blows(std::array<double, Length>& run, const double* state,
                                             std::span<const Blow> blows) {
  for (const Blow& blow : blows) {
#pragma GCC unroll run_length
    for (std::size_t i = 0; i < Length; ++i)
      run[i] += state[blow.offset + static_cast<std::ptrdiff_t>(i)] * blow.chance;
  }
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

    // One table for each amount of the leader's own Grit, end to end.
    const int most_own = leader.grit.rbegin()->first;
    std::vector<double> by_own_grit;
    for (int own = 0; own <= most_own; ++own)
      by_own_grit.insert(by_own_grit.end(), fallen.by_harm(0), fallen.by_harm(0) + fallen.size());
    std::vector any_gear(most_own + 1, hopeless());
    for (const auto& [gear, chance] : leader.gear) {
      Budget::spend_steps(by_own_grit.size() / 256 + 1);
      const std::vector<Blows> won = blows_won(by_extra_foes, gear.first);
      for (int own = 1; own <= most_own; ++own) {
        const Duel duel{&by_own_grit[own * fallen.size()], any_gear[own].by_harm(0), chance, own,
                        gear.second};
        // Harm to helpers is nothing to the last of the gang.
        leader.waiting == 0 ? follow<1>(duel, by_extra_foes, won)
                            : follow<run_length>(duel, by_extra_foes, won);
      }
    }
    double all_gear = 0;
    for (const auto& [gear, chance] : leader.gear) all_gear += chance;
    any_gear[0].add(fallen, all_gear);
    for (Prospects& prospects : any_gear) {
      for (int harm = 0; harm < width(); ++harm)
        prospects.by_harm(0)[harm] = fallen.by_harm(0)[harm] * all_gear;
      for (int left = 1; leader.waiting == 0 && left <= prospects.most_left(); ++left)
        std::fill_n(prospects.by_harm(left), width(), *prospects.by_harm(left));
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
  using Blows = std::vector<Blow>;

  // One leader, with so much Grit and one set of gear.
  struct Duel {
    double* states;
    double* mixed;  // where its share of the prospects is added
    double share;
    int own;
    int defense;
  };

  std::ptrdiff_t width() const { return static_cast<std::ptrdiff_t>(harms_ + harm_); }

  // Those of one size are one, and none is larger than `deadly`.
  static Blows blows_of(const std::vector<Margin>& margins, int extra, int deadly,
                        std::ptrdiff_t stride, std::ptrdiff_t shift) {
    Blows blows;
    blows.reserve(margins.size());
    for (const Margin& margin : margins) {
      const std::ptrdiff_t offset = shift - std::clamp(margin.size + extra, 1, deadly) * stride;
      if (blows.empty() || blows.back().offset != offset) blows.push_back({offset, 0});
      blows.back().chance += margin.chance;
    }
    return blows;
  }

  // By the Grit that the foes have left, from 1.
  std::vector<Blows> blows_won(const std::vector<Margins>& by_extra_foes, int damage) const {
    std::vector<Blows> all;
    for (const Margins& margins : by_extra_foes) {
      for (int grit = 1; grit <= foe_.grit; ++grit)
        all.push_back(blows_of(margins.won, damage - foe_.defense, grit, width(), 0));
    }
    return all;
  }

  // Every blow leads to a state with less Grit on one side, whose prospects are known.
  template <std::size_t Length>
  void follow(const Duel& duel, const std::vector<Margins>& by_extra_foes,
              const std::vector<Blows>& won) const {
    const std::ptrdiff_t table = (foe_.grit * foes_ + 1) * width();
    const std::size_t harms = Length == 1 ? 1 : harms_;
    for (int left = 0; const Margins& margins : by_extra_foes) {
      const Blows lost = blows_of(margins.lost, foe_.damage - duel.defense, duel.own, table,
                                  Length == 1 ? 0 : static_cast<std::ptrdiff_t>(harm_));
      for (int foe_grit = 1; foe_grit <= foe_.grit; ++foe_grit) {
        const std::ptrdiff_t row = ++left * width();
        for (std::size_t at = 0; at < harms; at += Length) {
          double* state = duel.states + row + at;
          double* mixed = duel.mixed + row + at;
          std::array<double, Length> run{};
          add_blows(run, state, lost);
          add_blows(run, state, won[left - 1]);
#pragma GCC unroll run_length
          for (std::size_t i = 0; i < Length; ++i) state[i] = run[i];
#pragma GCC unroll run_length
          for (std::size_t i = 0; i < Length; ++i) mixed[i] += run[i] * duel.share;
        }
        if (Length > 1) pad(duel.states + row);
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
  void pad(double* row) const {
    std::fill_n(row + harms_, harm_, row[harms_ - 1]);
  }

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
