#include <fmt/format.h>

#include "support.hpp"

using namespace goblinpress;

BOOST_AUTO_TEST_SUITE(gods_suite)

namespace {

RollOptions season_of(int weeks, int realms, int week = 1) {
  RollOptions options;
  options.given = Record{{"week", week}, {"weeks", weeks}, {"realms", realms}};
  return options;
}

// A seed for each god, by name.
const std::map<std::string, std::string>& seeds_by_god() {
  static const auto seeds = [] {
    std::map<std::string, std::string> found;
    for (int seed = 0; seed < 60; ++seed) {
      const Value finale = roll("finale", std::to_string(seed));
      found.emplace(finale.at("god").at("name").text(), std::to_string(seed));
    }
    return found;
  }();
  return seeds;
}

void expect_fit(const Value& sheet) {
  for (const char* paper : {"a4", "letter"}) {
    const Composed page = compose(sheet, paper);
    BOOST_TEST(warnings_of(page) == "");
    for (const GlyphRun& run : runs_in(page.drawing)) {
      if (run.size < 8.5)
        BOOST_TEST(run.text.find_first_of("aeiou") == std::string::npos, run.text);
    }
  }
}

Value sixth_complication(const Value& realm) {
  return realm.at("complications").list().back();
}

}  // namespace

BOOST_AUTO_TEST_CASE(markets_fit_both_papers) {
  for (int seed = 0; seed < 10; ++seed) {
    for (int week = 1; week <= 6; ++week) {
      BOOST_TEST_CONTEXT("seed " << seed << ", week " << week) {
        expect_fit(roll("market", std::to_string(seed), week));
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(a_season_of_markets_tells_no_joke_twice) {
  for (int seed = 0; seed < 10; ++seed) {
    std::set<std::string> told;
    const auto tell = [&](const Value& joke) {
      BOOST_TEST(told.insert(joke.text()).second, "seed " << seed << ": " << joke.text());
    };
    for (int week = 1; week <= 6; ++week) {
      const Value market = roll("market", std::to_string(seed), week);
      tell(market.at("keeper").at("name"));
      tell(market.at("god").at("sign"));
      for (const char* offers : {"services", "follies"}) {
        for (const Value& offer : market.at(offers).list()) tell(offer.at("text"));
      }
      for (const Value& ware : market.at("wares").list())
        tell(ware.get("pitch", ware.at("item").at("note")));
    }
  }
}

BOOST_AUTO_TEST_CASE(wares_are_of_the_weeks_tier_and_cost_more_than_the_crew_has) {
  for (const auto& [weeks, week, tier, income] : std::vector<std::array<int, 4>>{
           {6, 1, 1, 750}, {6, 4, 4, 1200}, {6, 6, 6, 1500}, {2, 2, 6, 1500}, {12, 6, 3, 1050}}) {
    for (int seed = 0; seed < 10; ++seed) {
      const Value market = roll("market", std::to_string(seed), week, season_of(weeks, 3));
      double asked = 0;
      for (const Value& ware : market.at("wares").list()) {
        const double price = ware.at("price").number();
        BOOST_TEST(ware.at("item").at("tier").number() == tier);
        BOOST_TEST(price >= 2 * ware.at("item").at("modifiers").at("worth").number());
        BOOST_TEST(price < income / 2.0);
        asked += price;
      }
      for (const Value& folly : market.at("follies").list()) asked += folly.at("price").number();
      BOOST_TEST(asked > income);
    }
  }
}

BOOST_AUTO_TEST_CASE(every_gods_finale_fits_both_papers) {
  BOOST_TEST(seeds_by_god().size() == engine().game().tables().at("season_god").entries().size());
  for (const auto& [god, seed] : seeds_by_god()) expect_fit(roll("finale", seed));
  for (int seed = 0; seed < 18; ++seed) {
    BOOST_TEST_CONTEXT("seed " << seed) {
      expect_fit(roll("finale", std::to_string(seed), 1, season_of(2 + seed % 11, 1 + seed % 5)));
    }
  }
}

BOOST_AUTO_TEST_CASE(one_god_haunts_the_markets_and_meddles_anew_in_every_realm) {
  int weeks = 12;
  for (const auto& [god, seed] : seeds_by_god()) {
    for (int week = 1; week <= 6; ++week)
      BOOST_TEST(roll("market", seed, week).at("god").at("name").text() == god);
    std::set<std::string> deeds;
    for (int number = 1; number <= 3 * weeks; ++number) {
      const Value meddling =
          sixth_complication(roll("realm", seed, number, season_of(weeks, 3, (number + 2) / 3)));
      BOOST_TEST(meddling.at("god").at("name").text() == god);
      BOOST_TEST(deeds.insert(meddling.at("text").text()).second, meddling.at("text").text());
    }
    weeks = weeks == 12 ? 7 : 6;
  }
}

BOOST_AUTO_TEST_CASE(a_meddling_takes_the_sixth_complications_place_and_changes_nothing_else) {
  for (const auto& [god, seed] : seeds_by_god()) {
    for (int number = 3; number <= 18; number += 5) {
      BOOST_TEST_CONTEXT("seed " << seed << ", realm " << number) {
        const Value plain = roll("realm", seed, number);
        const Value meddled = roll("realm", seed, number, season_of(6, 3, (number + 2) / 3));
        BOOST_CHECK(!sixth_complication(plain).find("god"));
        BOOST_TEST(meddled.at("opening").text() == plain.at("opening").text());
        const Value same_but_for_it =
            with_field(meddled, "complications", plain.at("complications"));
        for (const char* layout : {"page", "inside"}) {
          BOOST_TEST(warnings_of(compose(meddled, "letter", layout)) ==
                     warnings_of(compose(same_but_for_it, "letter", layout)));
        }
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(a_realm_of_another_week_is_refused) {
  BOOST_TEST(mentions(error_of([] { roll("realm", "late", 1, season_of(6, 3, 3)); }),
                      "week 3 has realms 7 to 9"));
  BOOST_TEST(
      mentions(error_of([] { roll("realm", "late", 19, season_of(6, 3, 7)); }), "no week 7"));
}

BOOST_AUTO_TEST_CASE(a_ware_can_be_handed_to_a_goblin) {
  const Sandbox sandbox;
  const std::string held = sandbox.output(
      "goblinpress market --seed shop -q -o market.toml && goblinpress goblins -q -o crew.json && "
      "goblinpress set crew.json 1.loot.4=@market.toml:1.wares.1.item >&2 && "
      "jq -j '.sheets[0].loot[3].name' crew.json");
  BOOST_TEST(held ==
             roll("market", "shop").at("wares").list().front().at("item").at("name").text());
}

BOOST_AUTO_TEST_CASE(a_calm_god_can_be_beaten_and_an_angry_one_hardly) {
  const Value finale = roll("finale", "odds");
  const Value& stats = finale.at("stats");
  const Sandbox sandbox;
  const auto wins = [&](const Value& threat) {
    return std::stod(sandbox.output(fmt::format(
        "goblinpress odds --goblins 4 --tier 5 --power 1.5 --carry weapon --carry armor --carry "
        "shield --threat {} --foe-grit {} --foe-damage {} --foe-defense {} | "
        "awk 'END {{ print $NF + 0 }}'",
        threat.shown(), stats.at("grit").shown(), stats.at("damage").shown(),
        stats.at("defense").shown())));
  };
  const List& threats = finale.at("wrath").at("threats").list();
  BOOST_TEST(wins(threats.front()) > 70);
  BOOST_TEST(wins(threats.back()) < 10);
}

BOOST_AUTO_TEST_CASE(markdown_has_every_price_and_every_ending) {
  const Sandbox sandbox;
  const std::string market = sandbox.output("goblinpress market --seed md --format md -o -");
  const Value stall = roll("market", "md");
  for (const char* offers : {"wares", "services", "follies"}) {
    for (const Value& offer : stall.at(offers).list())
      BOOST_TEST(mentions(market, "** " + offer.at("price").shown() + " gold."));
  }
  const std::string finale = sandbox.output("goblinpress finale --seed md --format md -o -");
  for (const auto& [path, ending] : texts_in(roll("finale", "md").at("scene").at("endings")))
    BOOST_TEST(mentions(finale, "> " + ending));
  BOOST_TEST(mentions(finale, "| 4 | 12 | 2000 | −1 |"));
}

BOOST_AUTO_TEST_SUITE_END()
