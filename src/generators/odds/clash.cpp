#include "generators/odds/clash.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <span>
#include <tuple>

#include "base/budget.hpp"

namespace goblinpress {
namespace {

// Chances are added up in runs of these, which stay in registers. The longest run covers the usual
// Grit's amounts of harm.
constexpr std::size_t lanes = 4;
constexpr std::size_t longest_run = 3 * lanes;
using Lanes [[gnu::vector_size(lanes * sizeof(double))]] = double;

// How far back in a table the state after a blow lies, and the blow's chance.
struct Blow {
  std::ptrdiff_t offset = 0;
  double chance = 0;
};

using Blows = std::vector<Blow>;

// The states of one leader against one foe, as rows for each amount of Grit that the foe has left.
struct Rows {
  double* states;
  double* mixed;  // where their share of the prospects is added
  double share;
  std::ptrdiff_t width;
  std::span<const Blow> lost;
  std::span<const Blows> won;  // for each row
};

template <class Run>
[[gnu::always_inline]] inline void add_share(Run& sum, const double* chances, double share) {
  Run more;
  std::memcpy(&more, chances, sizeof more);
  sum += more * share;
}

template <class Run>
[[gnu::always_inline]] inline void settle(const Run& run, double* state, double* mixed,
                                          double share) {
  Run sum = run;
  std::memcpy(state, &sum, sizeof sum);
  std::memcpy(&sum, mixed, sizeof sum);
  sum += run * share;
  std::memcpy(mixed, &sum, sizeof sum);
}

// Every blow leads to a state with less Grit on one side, whose prospects are known.
template <class Run, std::size_t... Each>
[[gnu::always_inline]] inline void follow_run(const Rows& rows, std::size_t from) {
  double* state = rows.states + from;
  double* mixed = rows.mixed + from;
  const double share = rows.share;
  for (const Blows& won : rows.won) {
    std::tuple runs{(void(Each), Run{})...};
    for (const Blow& blow : rows.lost)
      (add_share(std::get<Each>(runs), state + blow.offset + Each * lanes, blow.chance), ...);
    for (const Blow& blow : won)
      (add_share(std::get<Each>(runs), state + blow.offset + Each * lanes, blow.chance), ...);
    (settle(std::get<Each>(runs), state + Each * lanes, mixed + Each * lanes, share), ...);
    state += rows.width;
    mixed += rows.width;
  }
}

// For at least so many amounts of harm. Wider registers give the same sums in half the time.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
[[gnu::target_clones("avx2", "default")]]
#endif
void follow(const Rows& rows, std::size_t harms) {
  if (harms == 1) return follow_run<double, 0>(rows, 0);
  std::size_t from = 0;
  for (; from + 2 * lanes < harms; from += longest_run) follow_run<Lanes, 0, 1, 2>(rows, from);
  if (from + lanes < harms) return follow_run<Lanes, 0, 1>(rows, from);
  if (from < harms) follow_run<Lanes, 0>(rows, from);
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
    std::ranges::transform(chances_, more.chances_, chances_.begin(),
                           [share](double own, double other) { return own + other * share; });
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
  bool first = false;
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
        harms_((most_harm / lanes + 1) * lanes),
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
    std::map<int, std::vector<Blows>> by_damage;
    std::map<int, std::vector<Blows>> by_defense;
    for (const auto& [gear, chance] : leader.gear) {
      Budget::spend_steps(by_own_grit.size() / 256 + 1);
      std::vector<Blows>& won = by_damage[gear.first];
      if (won.empty()) won = blows_won(by_extra_foes, gear.first);
      std::vector<Blows>& lost = by_defense[gear.second];
      if (lost.empty()) lost = blows_lost(by_extra_foes, gear.second, leader);
      auto next_lost = lost.begin();
      for (int own = 1; own <= most_own; ++own) {
        double* states = &by_own_grit[own * fallen.size()];
        const std::size_t harms = harms_met(leader, own);
        for (int left = 1; left <= fallen.most_left(); left += foe_.grit) {
          follow({states + left * width(), any_gear[own].by_harm(left), chance, width(),
                  *next_lost++, std::span(won).subspan(left - 1, foe_.grit)},
                 harms);
        }
        for (int left = 1; harms == harms_ && left <= fallen.most_left(); ++left)
          pad(states + left * width());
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

  // By the leader's own Grit from 1, and then by the number of foes.
  std::vector<Blows> blows_lost(const std::vector<Margins>& by_extra_foes, int defense,
                                const Leader& leader) const {
    const std::ptrdiff_t table = (foe_.grit * foes_ + 1) * width();
    const auto shift = static_cast<std::ptrdiff_t>(leader.waiting == 0 ? 0 : harm_);
    std::vector<Blows> all;
    for (int own = 1; own <= leader.grit.rbegin()->first; ++own) {
      for (const Margins& margins : by_extra_foes)
        all.push_back(blows_of(margins.lost, foe_.damage - defense, own, table, shift));
    }
    return all;
  }

  // How many amounts of harm can go with so much of the leader's own Grit. One that starts a fight,
  // or has shared all its harm, has lost Grit for each. Harm is nothing to the last of the gang.
  std::size_t harms_met(const Leader& leader, int own) const {
    if (leader.waiting == 0) return 1;
    if (own == 1 || !(leader.first || has_helped(leader))) return harms_;
    const auto lost = static_cast<std::size_t>(leader.grit.rbegin()->first - own);
    return std::min(harms_, lost * std::max<std::size_t>(harm_, 1) + 1);
  }

  bool has_helped(const Leader& leader) const { return leader.waiting < rules_.most_helpers; }

  // The weakest of the gang have been helping, and start with that much less Grit.
  Prospects stepping_up(const Leader& leader, const std::vector<Prospects>& by_own_grit) const {
    const bool helped = has_helped(leader);
    Prospects prospects = hopeless();
    std::vector<const double*> by_harm(harms_);
    for (const auto& [grit, chance] : leader.grit) {
      for (int harm = 0; const double*& table : by_harm) {
        const int own = helped ? std::max(grit - harm, std::min(grit, 1)) : grit;
        table = by_own_grit[own].by_harm(0) + harm++;
      }
      const double share = chance;
      for (int left = 0; left <= prospects.most_left(); ++left) {
        double* sums = prospects.by_harm(left);
        const std::ptrdiff_t row = left * width();
        for (const double* table : by_harm) *sums++ += table[row] * share;
      }
    }
    for (int left = 0; left <= prospects.most_left(); ++left) pad(prospects.by_harm(left));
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
    const Prospects last =
        fight.led_by({strength, 0, gang == 1, grit, gear}, fight.with_nobody_left());
    // Nobody is stronger than the strongest, so nobody has fallen before they lead.
    const int firsts = strength == grit_by_strength.rbegin()->first ? 1 : gang;
    for (int first = 0; first < firsts; ++first) {
      Prospects prospects = last;
      double ways = 1;
      for (int waiting = 1; waiting < gang - first; ++waiting) {
        ways *= static_cast<double>(gang - first - waiting + 1) / waiting;
        prospects.add(rest[gang - waiting], ways);
        prospects = fight.led_by({strength, waiting, waiting == gang - 1, grit, gear}, prospects);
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
    const bool first = waiting + 1 == std::ssize(gang);
    prospects = fight.led_by({leader.strength, waiting, first, grit, gear}, prospects);
  }
  return fight.by_foes(prospects);
}

}  // namespace goblinpress
