// What a scripted crew reads off a realm's two pages: the route and the rooms for each way in.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/value.hpp"
#include "generators/odds/clash.hpp"

namespace goblinpress::crew {

struct Local {
  Foe stats;
  std::optional<int> price;
};

// What the page says that trouble costs.
enum class Cost { unstated, grit, tick, guard };

// Something that takes a Try.
struct Obstacle {
  std::string stat;  // empty where the page leaves it to the table
  Cost cost = Cost::unstated;
  std::vector<Local> foes;
};

struct Step {
  enum class Kind { travel, obstacle, lair, go_inside, room, getaway };
  Kind kind = Kind::travel;
  int ticks = 0;
  Obstacle obstacle;
};

struct Plan {
  std::string way;
  std::vector<Step> steps;
  int ticks = 0;  // if nothing goes wrong
  int deadline = 0;
  Local guard;
  Local boss;
};

// One for each way in, by the quickest route and the quietest rooms.
std::vector<Plan> plans_for(const Value& realm, const Value& rules);

}  // namespace goblinpress::crew
