// Whole seasons, by the scripted crew. `--log_level=message` prints the figures in
// docs/campaign.md.
#include <fmt/format.h>

#include "crew_season.hpp"
#include "generators/odds/fight_odds.hpp"
#include "support.hpp"

using namespace goblinpress;

BOOST_AUTO_TEST_SUITE(season_suite)

namespace {

constexpr int seasons = 6;
constexpr int companies_a_season = 40;  // with each purse
constexpr int weeks = 6;
constexpr int nightly = 3;
constexpr int recruits = 300;
constexpr int rehearsals_of_a_plan = 20;

struct Mean {
  void add(double figure) {
    total += figure;
    ++count;
  }
  double operator*() const { return total / count; }

  double total = 0;
  int count = 0;
};

struct Week {
  crew::Tally raids;
  Mean damage, defense, against_boss, printed;  // as the night begins
  Mean gold;                                    // after the market
};

struct Fortunes {
  std::array<Week, weeks> by_week;
  std::array<int, 4> endings{};
  Mean spent;
};

class Seasons {
 public:
  Seasons() {
    for (int i = 1; i <= recruits; ++i) {
      const Value sheet = roll("goblin", "a season's recruits", i);
      recruits_.push_back({crew::Member::from(sheet), sheet.at("loot").list()});
    }
    for (int season = 0; season < seasons; ++season) {
      const std::string seed = fmt::format("season {}", season);
      std::array<std::vector<crew::Company>, 2> companies{muster(crew::Purse::shut),
                                                          muster(crew::Purse::open)};
      for (int week = 1; week <= weeks; ++week) {
        const Night night(seed, week);
        play(night, companies[0], shut.by_week.at(week - 1));
        play(night, companies[1], open.by_week.at(week - 1));
      }
      finish(roll("finale", seed), companies[0], shut);
      finish(roll("finale", seed), companies[1], open);
    }
    report("Pocket money", shut);
    report("Open purse", open);
  }

  Fortunes shut;
  Fortunes open;

 private:
  struct Night {
    Night(const std::string& seed, int week) : market(roll("market", seed, week)) {
      for (int i = 1; i <= nightly; ++i) {
        realms.push_back(
            roll("realm", seed, (week - 1) * nightly + i, RollOptions{.given = {{"week", week}}}));
        plans.push_back(crew::plans_for(realms.back(), engine().game().values().at("rules")));
      }
    }

    Value market;
    List realms;
    std::vector<std::vector<crew::Plan>> plans;
  };

  std::vector<crew::Company> muster(crew::Purse purse) {
    std::vector<crew::Company> companies;
    companies.reserve(companies_a_season);
    for (int i = 0; i < companies_a_season; ++i)
      companies.emplace_back(rules_, recruits_, purse, dice_.fork(dice_.next()));
    return companies;
  }

  static void measure(const Night& night, const crew::Company& company, Week& week) {
    for (const crew::Member& member : company.members()) {
      week.damage.add(member.damage);
      week.defense.add(std::min(member.defense, 4));
    }
    for (const Value& realm : night.realms) {
      const Value& boss = realm.at("foes").list().back();
      week.against_boss.add(100 * company.chance_against(foe_from(boss.at("stats"))));
      week.printed.add(boss.at("gang").number());
    }
  }

  void play(const Night& night, std::vector<crew::Company>& companies, Week& week) {
    const int stage = night.market.at("stage").integer_between(1, 6);
    std::vector<crew::Member> pool;
    for (const crew::Company& company : companies) {
      measure(night, company, week);
      pool.insert(pool.end(), company.members().begin(), company.members().end());
    }
    for (std::size_t i = 0; i < night.realms.size(); ++i) {
      const crew::Plan& plan = crew::best_of(
          night.plans[i],
          crew::rehearse(numbers_, night.plans[i], pool, rehearsals_of_a_plan, dice_));
      for (crew::Company& company : companies)
        week.raids.add(company.raid(night.realms[i], plan, stage));
    }
    for (crew::Company& company : companies) {
      company.shop(night.market);
      week.gold.add(company.gold());
    }
  }

  static void finish(const Value& finale, std::vector<crew::Company>& companies,
                     Fortunes& fortunes) {
    for (crew::Company& company : companies) {
      fortunes.spent.add(company.spent_at_market());
      ++fortunes.endings.at(static_cast<std::size_t>(company.face(finale)));
    }
  }

  static void report(const std::string& name, const Fortunes& fortunes) {
    BOOST_TEST_MESSAGE(name);
    for (int number = 0; const Week& week : fortunes.by_week) {
      BOOST_TEST_MESSAGE(fmt::format(
          "week {}: Damage {:.1f}, Defense {:.1f}, boss {:.0f}% (printed {:.0f}%), prize {:.0f}%, "
          "a death {:.0f}%, a clash {:.0f}%, gold {:.0f}",
          ++number, *week.damage, *week.defense, *week.against_boss, *week.printed,
          week.raids.percent(week.raids.prizes), week.raids.percent(week.raids.deadly),
          week.raids.percent(week.raids.violent), *week.gold));
    }
    BOOST_TEST_MESSAGE(fmt::format("{:.0f} gold spent at markets; won, paid, tricked, lost: {}",
                                   *fortunes.spent, fmt::join(fortunes.endings, ", ")));
  }

  const Value& rules_ = engine().game().values().at("rules");
  crew::Numbers numbers_{rules_};
  std::vector<crew::Recruit> recruits_;
  Stream dice_{"whole seasons"};
};

const Seasons& played() {
  static const Seasons all;
  return all;
}

bool between(double figure, double least, double most) {
  return figure >= least && figure <= most;
}

}  // namespace

BOOST_AUTO_TEST_CASE(the_boss_stays_a_long_shot_and_the_page_says_how_long) {
  for (const Fortunes* fortunes : {&played().shut, &played().open}) {
    for (const Week& week : fortunes->by_week) {
      BOOST_TEST(between(*week.against_boss, 15, 35), *week.against_boss);
      BOOST_TEST(std::abs(*week.against_boss - *week.printed) <= 10);
    }
  }
}

BOOST_AUTO_TEST_CASE(every_week_is_a_fair_game_on_pocket_money) {
  for (const Week& week : played().shut.by_week) {
    BOOST_TEST(between(week.raids.percent(week.raids.prizes), 55, 85));
    BOOST_TEST(between(week.raids.percent(week.raids.deadly), 12, 35));
  }
}

BOOST_AUTO_TEST_CASE(the_crew_is_better_armed_every_week) {
  const auto& by_week = played().shut.by_week;
  for (std::size_t i = 1; i < by_week.size(); ++i)
    BOOST_TEST(*by_week[i].damage > *by_week[i - 1].damage + .5);
}

BOOST_AUTO_TEST_CASE(bribes_buy_safety) {
  const crew::Tally& thrifty = played().shut.by_week.back().raids;
  const crew::Tally& lavish = played().open.by_week.back().raids;
  BOOST_TEST(lavish.deadly < thrifty.deadly);
  BOOST_TEST(lavish.prizes > thrifty.prizes);
}

BOOST_AUTO_TEST_CASE(most_crews_keep_the_map_and_some_do_not) {
  for (const Fortunes* fortunes : {&played().shut, &played().open}) {
    const double lost = fortunes->endings.at(static_cast<std::size_t>(crew::Ending::lost));
    BOOST_TEST(between(100 * lost / (seasons * companies_a_season), 10, 50));
  }
}

BOOST_AUTO_TEST_SUITE_END()
