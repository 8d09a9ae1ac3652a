// A scripted crew that plays a realm with dice, by the rules page. docs/game.md says how it
// decides.
#pragma once

#include <array>
#include <string_view>

#include "base/random.hpp"
#include "crew_plan.hpp"

namespace goblinpress::crew {

constexpr int crew_size = 4;

enum class Scroll { none, fireball, sleep, invisible, heal };
constexpr std::array<std::string_view, 5> scroll_names{"none", "Fireball", "Sleep", "Invisible",
                                                       "Heal"};
constexpr std::array<std::string_view, 6> stat_names{"strength",     "dexterity", "constitution",
                                                     "intelligence", "wisdom",    "charisma"};

struct Member {
  std::array<int, stat_names.size()> stats{};
  int full_grit = 0;
  int damage = 0;
  int defense = 0;
  int gold = 0;
  Scroll scroll = Scroll::none;
  std::string weapon;  // its name, which says its element

  static Member from(const Value& sheet);
};

// The numbers in tables/rules.toml.
struct Numbers {
  explicit Numbers(const Value& rules);

  int done, with_catch, catch_harm, trouble_harm;
  int clash_base, most_helpers, helper_harm, most_defense;
  int late_price, weakness_bonus, coming_back, fireball_dice, sleep_die, ticks;
};

struct Result {
  bool prize_out = false;
  int ticks = 0;
  int tries = 0;
  int troubles = 0;
  int clashes = 0;
  int dead = 0;
  int luck_earned = 0;
};

// How things stand at the portal out.
struct Homecoming {
  Result result;
  std::vector<Member> crew;
  std::array<bool, crew_size> fallen{};  // where a spare has the seat now
  int gold = 0;
};

// The first of the stack play, and the rest are the spare sheets.
Result play(const Numbers& numbers, const Plan& plan, const std::vector<Member>& stack,
            Stream dice);
Homecoming play_through(const Numbers& numbers, const Plan& plan, const std::vector<Member>& stack,
                        Stream dice);

}  // namespace goblinpress::crew
