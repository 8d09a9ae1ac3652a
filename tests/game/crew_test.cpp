// The game's balance, by a scripted crew. `--log_level=message` prints the figures in docs/game.md.
#include "crew.hpp"

#include <fmt/format.h>

#include <limits>

#include "crew_tally.hpp"
#include "support.hpp"

using namespace goblinpress;

BOOST_AUTO_TEST_SUITE(crew_suite)

namespace {

constexpr int journeys = 4;
constexpr int realms_a_journey = 18;
constexpr int rolled_goblins = 600;
constexpr int rehearsals = 50;  // of each plan, to choose one
constexpr int crews_a_realm = 100;

using crew::Tally;
using Tallies = std::map<std::string, Tally>;

// How often each was the best choice in a realm. Those that tie share the credit.
struct Contest {
  void judge(const Tallies& entrants) {
    double best = -100;
    for (const auto& [name, tally] : entrants) best = std::max(best, tally.merit());
    const auto is_best = [&](const auto& entrant) { return entrant.second.merit() == best; };
    const auto winners = static_cast<double>(std::ranges::count_if(entrants, is_best));
    for (const auto& entrant : entrants) {
      ++entered[entrant.first];
      won[entrant.first] += is_best(entrant) ? 1 / winners : 0;
    }
  }
  double percent(const std::string& name) const { return 100 * won.at(name) / entered.at(name); }

  std::map<std::string, int> entered;
  std::map<std::string, double> won;
};

class Study {
 public:
  Study() {
    for (int i = 1; i <= rolled_goblins; ++i)
      goblins_.push_back(crew::Member::from(roll("goblin", "the scripted crew", i)));
    // Fresh goblins meet the foes of a first night.
    const RollOptions one_long_night{.given = {{"week", 1}, {"realms", realms_a_journey}}};
    for (int journey = 0; journey < journeys; ++journey) {
      for (int number = 1; number <= realms_a_journey; ++number)
        visit(roll("realm", fmt::format("journey {}", journey), number, one_long_night));
    }
    report();
  }

  Tally all;
  Tallies by_shape;
  Tallies by_way;     // as chosen
  Tallies by_scroll;  // as the crew's only one
  Contest ways;
  std::map<std::string, Contest> ways_by_shape;
  Contest scrolls;
  int realms = 0;
  int steps_skipped = 0;
  std::map<int, int> quickest;          // realms, by the ticks for the job's step and a way in
  std::map<std::string, int> too_slow;  // realms in which that way and the step overrun the clock

 private:
  const crew::Plan& choose(const std::vector<crew::Plan>& plans, const std::string& shape) {
    const std::vector<Tally> tried = crew::rehearse(numbers_, plans, goblins_, rehearsals, dice_);
    Tallies best;
    for (std::size_t i = 0; i < plans.size(); ++i) {
      Tally& rival = best.try_emplace(plans[i].way, tried[i]).first->second;
      if (tried[i].merit() > rival.merit()) rival = tried[i];
    }
    ways.judge(best);
    ways_by_shape[shape].judge(best);
    return crew::best_of(plans, tried);
  }

  void time(const std::vector<crew::Plan>& plans) {
    int least = std::numeric_limits<int>::max();
    for (const crew::Plan& plan : plans) {
      if (!plan.does_step || plan.way == crew::front_door) continue;
      least = std::min(least, plan.ticks);
      too_slow[plan.way] += plan.ticks > numbers_.ticks ? 1 : 0;
    }
    ++quickest[least];
  }

  void visit(const Value& realm) {
    const std::string& shape = realm.at("shape").text();
    const std::vector<crew::Plan> plans = crew::plans_for(realm, rules_);
    time(plans);
    const crew::Plan& plan = choose(plans, shape);
    ++realms;
    steps_skipped += plan.does_step ? 0 : 1;
    Tallies with_scroll;
    for (int i = 0; i < crews_a_realm; ++i) {
      std::vector<crew::Member> sheets = crew::stack_from(goblins_, dice_);
      const Stream dice = dice_.fork(dice_.next());
      const crew::Result result = crew::play(numbers_, plan, sheets, dice);
      all.add(result);
      by_shape[shape].add(result);
      by_way[plan.way].add(result);

      for (crew::Member& sheet : sheets) sheet.scroll = crew::Scroll::none;
      for (std::size_t scroll = 0; scroll < crew::scroll_names.size(); ++scroll) {
        sheets[0].scroll = static_cast<crew::Scroll>(scroll);
        const crew::Result read = crew::play(numbers_, plan, sheets, dice);
        const std::string name(crew::scroll_names[scroll]);
        by_scroll[name].add(read);
        if (scroll > 0) with_scroll[name].add(read);
      }
    }
    scrolls.judge(with_scroll);
  }

  static void report(const std::string& name, const Tally& tally, const std::string& more = {}) {
    BOOST_TEST_MESSAGE(fmt::format(
        "{:<20}{:>6} plays: prize {:.1f}%, trouble {:.1f}%, six ticks {:.0f}%, a death {:.1f}%, "
        "a clash {:.0f}%, Dumb Luck {:.0f}%, {:.1f} Tries{}",
        name, tally.plays, tally.percent(tally.prizes), tally.percent(tally.troubled),
        tally.percent(tally.lengthy), tally.percent(tally.deadly), tally.percent(tally.violent),
        tally.percent(tally.lucky), tally.percent(tally.tries) / 100, more));
  }

  static std::string best_in(const Contest& contest, const std::string& name) {
    if (!contest.won.contains(name)) return {};
    return fmt::format("; {} best in {:.0f}%", name, contest.percent(name));
  }

  void report() const {
    report("all", all);
    for (const auto& [shape, tally] : by_shape) {
      std::string shares;
      for (const auto& way : by_way) shares += best_in(ways_by_shape.at(shape), way.first);
      report(shape, tally, shares);
    }
    for (const auto& [way, tally] : by_way) report(way, tally, best_in(ways, way));
    for (const auto& [scroll, tally] : by_scroll) report(scroll, tally, best_in(scrolls, scroll));
    BOOST_TEST_MESSAGE(
        fmt::format("of {} realms, the best plan skips the step in {}", realms, steps_skipped));
    for (const auto& [ticks, count] : quickest)
      BOOST_TEST_MESSAGE(fmt::format("the whole job takes {} ticks in {}", ticks, count));
    for (const auto& [way, count] : too_slow)
      BOOST_TEST_MESSAGE(
          fmt::format("by {} it overruns in {} of {}", way, count, ways.entered.at(way)));
  }

  const Value& rules_ = engine().game().values().at("rules");
  crew::Numbers numbers_{rules_};
  std::vector<crew::Member> goblins_;
  Stream dice_{"the scripted crew"};
};

const Study& study() {
  static const Study played;
  return played;
}

boost::test_tools::assertion_result within(double figure, double least, double most) {
  boost::test_tools::assertion_result result(figure >= least && figure <= most);
  result.message() << figure << " is not from " << least << " to " << most;
  return result;
}

}  // namespace

BOOST_AUTO_TEST_CASE(costs_are_read_as_the_pages_word_them) {
  using crew::Cost;
  using crew::cost_in;
  BOOST_TEST((cost_in("It hides 2d6 gold. Dodge, or lose 2 Grit.") == Cost{.grit = 2}));
  BOOST_TEST((cost_in("Be quick, or reknit for a tick.") == Cost{.ticks = 1}));
  BOOST_TEST((cost_in("Plead, or pay 3 gold each.") == Cost{.gold = 3, .each = true}));
  BOOST_TEST((cost_in("Touch one, and his shriek brings a guard.") == Cost{.guard = true}));
  BOOST_TEST((cost_in("A guard is asleep. Lift it, or get a ticket.") == Cost{}));
}

BOOST_AUTO_TEST_CASE(every_job_can_be_done_whole_before_the_portal_shuts) {
  BOOST_TEST(study().quickest.rbegin()->first <=
             engine().game().values().at("rules").at("ticks").integer());
}

BOOST_AUTO_TEST_CASE(a_sensible_crew_usually_wins_but_not_easily) {
  const Tally& all = study().all;
  BOOST_TEST(within(all.percent(all.prizes), 55, 80));
  BOOST_TEST(within(all.percent(all.troubled), 87, 96));
  BOOST_TEST(all.percent(all.lengthy) >= 75);
  BOOST_TEST(within(all.percent(all.deadly), 20, 32));
}

BOOST_AUTO_TEST_CASE(every_shape_of_job_is_a_fair_game) {
  BOOST_TEST(study().by_shape.size() >= 6U);
  for (const auto& [shape, tally] : study().by_shape) {
    BOOST_TEST_CONTEXT(shape) {
      BOOST_TEST(within(tally.percent(tally.prizes), 55, 80));
      BOOST_TEST(tally.percent(tally.troubled) >= 80);
      BOOST_TEST(tally.percent(tally.lengthy) > 50);
      BOOST_TEST(within(tally.percent(tally.deadly), 15, 38));
    }
  }
}

BOOST_AUTO_TEST_CASE(no_way_in_is_nearly_always_best_or_never) {
  for (const auto& [way, tally] : study().by_way)
    BOOST_TEST_CONTEXT(way) BOOST_TEST(within(study().ways.percent(way), 5, 60));
  for (const auto& [shape, contest] : study().ways_by_shape) {
    for (const auto& [way, times] : contest.entered)
      BOOST_TEST(contest.percent(way) <= 85,
                 shape << " by " << way << ": " << contest.percent(way));
  }
}

BOOST_AUTO_TEST_CASE(every_scroll_helps_and_none_is_nearly_always_best) {
  for (const auto& [scroll, times] : study().scrolls.entered) {
    BOOST_TEST_CONTEXT(scroll) {
      BOOST_TEST(study().by_scroll.at(scroll).merit() > study().by_scroll.at("none").merit());
      BOOST_TEST(study().scrolls.percent(scroll) <= 70);
    }
  }
}

BOOST_AUTO_TEST_SUITE_END()
