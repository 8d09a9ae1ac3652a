// The exact chance of winning a clash, by following every way that the dice can fall.
#pragma once

#include <compare>
#include <map>
#include <utility>
#include <vector>

namespace goblinpress {

struct ClashRules {
  int base = 0;  // the roll to meet, before Threat
  int most_helpers = 0;
  int most_defense = 0;
  int helper_harm = 0;  // the Grit that a lost roll costs each helper, who keeps its last
};

struct Foe {
  int threat = 0;
  int grit = 1;
  int damage = 0;
  int defense = 0;

  auto operator<=>(const Foe&) const = default;
};

template <class Outcome>
using Chances = std::map<Outcome, double>;

// What a member of the gang may turn out to be. Gear is independent of the body.
struct FighterChances {
  Chances<std::pair<int, int>> body;  // strength and Grit
  Chances<std::pair<int, int>> gear;  // Damage and Defense
};

// The strongest leads until it falls, while the weakest help. Foes fall one at a time. Gives the
// chance against one foe, against two, and so on up to `foes`.
std::vector<double> chances_to_win(const ClashRules& rules, const FighterChances& fighter_chances,
                                   int gang, const Foe& foe, int foes = 1);

struct GangMember {
  int strength = 0;
  int grit = 1;
  int damage = 0;
  int defense = 0;
};

// The same for these very fighters, who lead in this order.
std::vector<double> chances_to_win(const ClashRules& rules, const std::vector<GangMember>& gang,
                                   const Foe& foe, int foes = 1);

}  // namespace goblinpress
