// What a scripted crew reads off a realm's two pages: each way of doing the job, step by step.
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
  std::string weakness;
  bool boss = false;
};

// What the page says that trouble costs. Where it names nothing, the rules page decides.
struct Cost {
  int grit = 0;
  int ticks = 0;
  int gold = 0;
  bool each = false;  // from every goblin, and not only from those who rolled and helped
  bool item = false;
  bool guard = false;

  bool operator==(const Cost&) const = default;
};

// Reads the end of a text such as "Dodge, or lose 2 Grit."
Cost cost_in(const std::string& text);

// Something that takes a Try.
struct Obstacle {
  std::string stat;  // empty where the page leaves it to the table
  Cost cost;
  std::vector<Local> foes;
};

struct Step {
  enum class Kind {
    trip,       // with an encounter
    obstacle,   // a Try
    lair,       // a Try, unless a goblin is invisible
    door,       // guards whom no Try gets past
    go_inside,  // and one more Try from the job's deadline on
    room,       // a Try, a bribe or a clash
    forfeit,    // a cost with no roll
    boss,       // unless paid or beaten; only a Try that is done with no catch fools it
  };
  Kind kind = Kind::trip;
  int ticks = 0;
  Obstacle obstacle;
};

// The name of the plan that gets no way in.
constexpr const char* front_door = "door";

struct Plan {
  std::string way;
  bool does_step = true;  // it calls at the site tagged Job
  std::vector<Step> steps;
  int ticks = 0;  // if nothing goes wrong
  int deadline = 0;
  Local guard;
  std::vector<std::optional<Obstacle>> encounters;  // empty where there is nothing to roll for
};

// For each way in and the front door, with the job's step and without: the quickest route and the
// quietest rooms.
std::vector<Plan> plans_for(const Value& realm, const Value& rules);

}  // namespace goblinpress::crew
