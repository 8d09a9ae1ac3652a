// Counts how a scripted crew fares over many plays, and picks its plan by that.
#pragma once

#include <span>

#include "crew.hpp"

namespace goblinpress::crew {

struct Tally {
  void add(const Result& result) {
    ++plays;
    prizes += result.prize_out ? 1 : 0;
    troubled += result.troubles > 0 ? 1 : 0;
    lengthy += result.ticks >= 6 ? 1 : 0;
    deadly += result.dead > 0 ? 1 : 0;
    violent += result.clashes > 0 ? 1 : 0;
    lucky += result.luck_earned > 0 ? 1 : 0;
    tries += result.tries;
  }
  double percent(int count) const { return 100.0 * count / plays; }
  // The prize counts for twice as much as a crew that all come home.
  double merit() const { return percent(prizes) - percent(deadly) / 2; }

  int plays = 0;
  int prizes = 0;
  int troubled = 0;
  int lengthy = 0;
  int deadly = 0;
  int violent = 0;
  int lucky = 0;
  int tries = 0;
};

// A crew and as many spares, drawn from the pool.
std::vector<Member> stack_from(std::span<const Member> pool, Stream& dice);

// How each plan fares with the same crews from the pool. It stands in for the players' judgment.
std::vector<Tally> rehearse(const Numbers& numbers, const std::vector<Plan>& plans,
                            std::span<const Member> pool, int times, Stream& dice);

// The plan with the most merit in its rehearsals.
const Plan& best_of(const std::vector<Plan>& plans, const std::vector<Tally>& rehearsals);

}  // namespace goblinpress::crew
