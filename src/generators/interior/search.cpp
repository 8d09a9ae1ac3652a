#include "generators/interior/search.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/budget.hpp"
#include "generators/interior/doors.hpp"
#include "generators/interior/furnish.hpp"
#include "generators/interior/rooms.hpp"

namespace goblinpress::interior {
namespace {

// Plain footprints divide most easily, so each gets many tries, or they would crowd out the rest.
constexpr int tries_a_footprint = 60;
constexpr int tries_a_flaw = 25;
constexpr int most_tries = 6000;
constexpr int flaws_a_lost_piece = 4;

int flaws_of_rooms(const std::vector<Area>& rooms) {
  const Area& rulers = rooms[rooms.size() - 2];
  int narrows = 0;
  int flaws = (rulers.grown() & rooms.back()).empty() ? 6 : 0;
  for (const Area& room : rooms) {
    narrows += room.narrows();
    flaws += room.size() > rulers.size() ? 4 : 0;
  }
  // An alcove or two is welcome.
  return flaws + std::max(narrows - 2, 0);
}

bool has_loop(const Plan& plan) {
  return plan.doors.size() - plan.ways.size() >= plan.rooms.size();
}

}  // namespace

Plan find_plan(const PlanOrder& order, const Stream& stream) {
  const int count = static_cast<int>(order.rooms.size());
  const bool with_loop = count > 3 && stream.fork("loop").chance(.9);
  std::optional<Plan> best;
  int fewest = std::numeric_limits<int>::max();
  Area footprint;
  // The longer it takes, the more flaws will do.
  for (int i = 0; i < most_tries && fewest > i / tries_a_flaw; ++i) {
    Budget::spend_steps(static_cast<std::size_t>(order.rows) * order.columns);
    Stream chance = stream.fork(i);
    if (i % tries_a_footprint == 0)
      footprint = roll_footprint(order.rows, order.columns, count, chance.fork("footprint"));
    Plan plan;
    plan.rows = order.rows;
    plan.columns = order.columns;
    plan.rooms = divide(footprint, count, chance);
    if (plan.rooms.empty()) continue;
    int flaws = flaws_of_rooms(plan.rooms);
    if (flaws >= fewest || !hang_doors(plan, order.ways, with_loop, chance)) continue;
    flaws += with_loop && !has_loop(plan) ? 3 : 0;
    if (flaws >= fewest) continue;
    const auto left_out = furnish(plan, order.rooms, chance.fork("furniture"));
    if (!left_out || flaws + flaws_a_lost_piece * *left_out >= fewest) continue;
    fewest = flaws + flaws_a_lost_piece * *left_out;
    best = std::move(plan);
  }
  if (best) return *best;
  throw Error(fmt::format("{} rooms, with their doors, furniture and foes, do not fit {} rows of "
                          "{} squares",
                          count, order.rows, order.columns),
              "give the plan more rows and columns, or fewer rooms, ways or foes");
}

}  // namespace goblinpress::interior
