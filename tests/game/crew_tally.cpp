#include "crew_tally.hpp"

#include <algorithm>

namespace goblinpress::crew {

std::vector<Member> stack_from(std::span<const Member> pool, Stream& dice) {
  std::vector<Member> stack(std::size_t{2} * crew_size);
  for (Member& sheet : stack) sheet = pool[dice.below(pool.size())];
  return stack;
}

std::vector<Tally> rehearse(const Numbers& numbers, const std::vector<Plan>& plans,
                            std::span<const Member> pool, int times, Stream& dice) {
  std::vector<Tally> tallies(plans.size());
  for (int time = 0; time < times; ++time) {
    const std::vector<Member> stack = stack_from(pool, dice);
    for (std::size_t i = 0; i < plans.size(); ++i)
      tallies[i].add(play(numbers, plans[i], stack, dice.fork(dice.next())));
  }
  return tallies;
}

const Plan& best_of(const std::vector<Plan>& plans, const std::vector<Tally>& rehearsals) {
  return plans.at(std::ranges::max_element(rehearsals, {}, &Tally::merit) - rehearsals.begin());
}

}  // namespace goblinpress::crew
