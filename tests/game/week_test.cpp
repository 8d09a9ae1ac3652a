// A campaign's nights: `session --week` and `--crew`, and how their loot and foes are paced.
#include <fmt/format.h>

#include "generators/odds/fight_odds.hpp"
#include "support.hpp"

using namespace goblinpress;

BOOST_AUTO_TEST_SUITE(week_suite)

namespace {

std::string asked(const Sandbox& sandbox, const std::string& command, const std::string& filter) {
  return sandbox.output(
      fmt::format("goblinpress {} -q --format json -o - | jq -j '{}'", command, filter));
}

std::string sheets_of(const Sandbox& sandbox, const std::string& options) {
  return asked(sandbox, "session " + options,
               R"jq([.sheets[] | "\(.kind)\(.number)"] | join(" "))jq");
}

std::string goblins_of(const Sandbox& sandbox, const std::string& options) {
  return asked(sandbox, "session --realms 0 " + options,
               R"([.sheets[] | select(.kind == "goblin").number] | tojson)");
}

std::int64_t modifier(const Value& item, const char* name) {
  return item.at("modifiers").get(name, 0).integer();
}

}  // namespace

BOOST_AUTO_TEST_CASE(a_week_has_its_own_sheets_and_the_last_has_the_finale) {
  const Sandbox sandbox;
  BOOST_TEST(sheets_of(sandbox, "--week 1 --players 2 --realms 1") ==
             "rules1 goblin1 goblin2 goblin3 goblin4 realm1 skirmish1 market1");
  BOOST_TEST(sheets_of(sandbox, "--week 2") ==
             "rules1 goblin13 goblin14 realm4 realm5 realm6 skirmish2 market2");
  BOOST_TEST(sheets_of(sandbox, "--week 4 --weeks 4 --realms 2") ==
             "rules1 goblin25 goblin26 realm7 realm8 skirmish4 market4 finale1");
  BOOST_TEST(sheets_of(sandbox, "--start 5 --players 1 --realms 1") ==
             "rules5 goblin5 goblin6 goblin7 realm5 skirmish5");
  BOOST_TEST(mentions(sandbox.run("goblinpress session --week 7").err, "has no week 7"));
  BOOST_TEST(mentions(sandbox.run("goblinpress kit --week 2 --start 4").err, "a start"));
  BOOST_TEST(sandbox.listing() == "");
}

BOOST_AUTO_TEST_CASE(no_spare_is_dealt_twice_even_as_the_options_change) {
  const Sandbox sandbox;
  BOOST_TEST(goblins_of(sandbox, "--week 1 --players 8 --spares 4") ==
             "[1,2,3,4,5,6,7,8,9,10,11,12]");
  BOOST_TEST(goblins_of(sandbox, "--week 2 --spares 6") == "[13,14,15,16,17,18]");
  BOOST_TEST(goblins_of(sandbox, "--week 3 --players 2 --spares 1") == "[19]");
  BOOST_TEST(goblins_of(sandbox, "--week 2 --players 20 --spares 1") == "[22]");
}

BOOST_AUTO_TEST_CASE(a_realm_is_the_same_alone_on_the_map_and_in_its_week) {
  const Sandbox sandbox;
  const std::string realms =
      R"([.sheets[] | select(.kind == "realm") | del(._roll, .complications)] | tojson)";
  BOOST_TEST(asked(sandbox, "session --week 3", realms) ==
             asked(sandbox, "realm 3 --start 7", realms));
  BOOST_TEST(
      asked(sandbox, "session --week 3 --realms 2 --weeks 9", ".sheets[3].name") ==
      asked(sandbox, "campaign --seed test --realms 2 --weeks 9", ".sheets[0].realms[4].name"));
}

BOOST_AUTO_TEST_CASE(a_crew_comes_from_any_saved_file_and_no_spare_is_one_of_it) {
  const Sandbox sandbox;
  sandbox.output(
      "goblinpress session --players 3 --realms 0 -o night.toml &&"
      "goblinpress session --week 2 --realms 0 -o spares.toml &&"
      "goblinpress goblins 2 --start 13 -o late.json && goblinpress loot -o loot.toml");
  BOOST_TEST(goblins_of(sandbox, "--week 2 --crew night.toml") == "[1,2,3,13,14]");
  BOOST_TEST(goblins_of(sandbox, "--week 2 --crew night.toml --players 4") == "[1,2,3,4,13,14]");
  BOOST_TEST(goblins_of(sandbox, "--week 2 --crew late.json") == "[13,14,15,16]");
  BOOST_TEST(goblins_of(sandbox, "--crew " SOURCE_FOLDER "/tests/data/format1.toml") == "[1,5,6]");
  sandbox.output("goblinpress set night.toml 3=");
  BOOST_TEST(goblins_of(sandbox, "--crew night.toml") == "[1,3,4,5,6]");

  const auto refusal = [&](const std::string& options) {
    return sandbox.run("goblinpress session " + options).err;
  };
  BOOST_TEST(mentions(refusal("--crew loot.toml"), "--crew holds no goblin sheets"));
  BOOST_TEST(mentions(refusal("--crew spares.toml"), "only spare"));
  BOOST_TEST(mentions(refusal("--crew late.json --players 3"), "holds 2 goblin sheets"));
  sandbox.output("jq '.sheets[0].loot = 3' late.json > odd.json");
  BOOST_TEST(mentions(refusal("--crew odd.json"), "--crew cannot use goblin 13"));
  sandbox.output("goblinpress set late.json 3=@late.json:13");
  BOOST_TEST(mentions(refusal("--crew late.json"), "two goblin sheets with the number 13"));
}

BOOST_AUTO_TEST_CASE(a_week_takes_its_crews_seed_and_prints_again_from_its_file) {
  const Sandbox sandbox;
  sandbox.output(
      "$PROGRAM goblins 3 --seed tuesday -o crew.toml &&"
      "$PROGRAM session --seed tuesday --week 2 --realms 1 -o night.toml &&"
      "$PROGRAM set crew.toml 2=@night.toml:2 1.loot.4=@night.toml:6.wares.1.item &&"
      "$PROGRAM session --week 6 --realms 1 --crew crew.toml &&"
      "$PROGRAM session --week 6 --realms 1 --crew crew.toml --format toml &&"
      "$PROGRAM render session-week-6-tuesday.toml -o again.pdf");
  const std::string text = sandbox.output("pdftotext session-week-6-tuesday.pdf -");
  BOOST_TEST(text == sandbox.output("pdftotext again.pdf -"));
  BOOST_TEST(mentions(text, "no. 13"));
  BOOST_TEST(mentions(text, "In a clash: Damage"));
  BOOST_TEST(asked(sandbox, "session --seed other --realms 0 --crew crew.toml",
                   ".sheets[1].seed") == "tuesday");
}

BOOST_AUTO_TEST_CASE(the_odds_are_the_crews_own_with_its_best_gear) {
  const Sandbox sandbox;
  sandbox.write("twins.jq", R"(.sheets[] |= (.grit = 7
    | .stats = [{category: "strength", word: "Oof", value: 1}]
    | .loot = [{kind: "weapon", modifiers: {damage: 1}}, {kind: "weapon", modifiers: {damage: 4}},
               {kind: "armor", modifiers: {defense: 1}}, {kind: "armor", modifiers: {defense: 2}},
               {kind: "trinket", modifiers: {damage: 1}}]))");
  sandbox.output("goblinpress goblins 3 --format json -o - | jq -f twins.jq > crew.json");
  const std::string realm = "realm --start 8 --crew crew.json";
  const std::string foe = asked(
      sandbox, realm,
      R"jq(.sheets[0].foes[2].stats | "--threat \(.threat) --foe-grit \(.grit) --foe-damage \(.damage) --foe-defense \(.defense)")jq");
  BOOST_TEST(mentions(
      sandbox.output("goblinpress odds --goblins 3 --strength 1 --grit 7 --damage 5 --defense 2 " +
                     foe),
      fmt::format(" {:.1f}%", std::stod(asked(sandbox, realm, ".sheets[0].foes[2].wins[0]")))));
}

BOOST_AUTO_TEST_CASE(the_ledgers_command_prints_the_next_week) {
  const Sandbox sandbox;
  sandbox.write("week.sh", R"sh(seed="Bob's \$5 \"night\""
    "$1" goblins 2 --seed other -o crew.toml
    "$1" campaign --seed "$seed" --weeks 4 --realms 1 --players 3 -o kept.pdf
    line=$(pdftotext -layout kept.pdf - | grep -o 'session --seed.*')
    eval "\"\$1\" $(echo "$line" | sed 's/ N / 4 /; s/FILE/crew.toml/') -o next.json"
    test "$(jq -r .seed next.json)" = "$seed"
  )sh");
  sandbox.output("sh -e week.sh $PROGRAM");
  BOOST_TEST(sandbox.output("jq -j '.sheets[5].number, .sheets[-1].kind' next.json") == "4finale");
}

BOOST_AUTO_TEST_CASE(every_boss_is_a_long_shot_at_every_level) {
  const Value& values = engine().game().values();
  const FightOdds& odds = engine().game().state<FightOdds>();
  std::set<Foe> different;
  for (const Value& level : values.at("pace").at("levels").list()) {
    FightOdds::Gear gear;
    if (const Value& usual = level.at("gear"); usual.truthy())
      gear.emplace(usual.at("damage").integer(), usual.at("defense").integer());
    for (const auto& [name, build] : values.at("boss_builds").record()) {
      Record stats = values.at("rules").at("foes").at("boss").record();
      for (auto& [key, number] : stats)
        number = number.integer() + build.at(key).integer() + level.at("foe").get(key, 0).integer();
      const double chance = odds.usual_chances(foe_from(stats), 4, 1, gear).front();
      BOOST_TEST((chance >= .15 && chance <= .35), name << " is beaten by " << chance);
      different.insert(foe_from(stats));
    }
  }
  BOOST_TEST(different.size() == 36U);
}

BOOST_AUTO_TEST_CASE(a_night_has_three_kinds_of_prize_and_each_suits_its_week) {
  for (int seed = 0; seed < 5; ++seed) {
    std::multiset<std::string> kinds;
    for (int number = 1; number <= 18; ++number) {
      const Value item =
          roll("realm", fmt::format("prizes {}", seed), number).at("prize").at("item");
      const int week = (number + 2) / 3;
      const std::string& kind = item.at("kind").text();
      kinds.insert(kind);
      BOOST_TEST_CONTEXT(item.at("name").text() << " in week " << week) {
        BOOST_TEST(item.at("tier").integer() == week);
        BOOST_TEST(modifier(item, "damage") >= (kind == "weapon" ? week + 1 : 0));
        BOOST_TEST(modifier(item, "damage") <= (kind == "weapon" ? week + 2 : 1));
        BOOST_TEST(modifier(item, "defense") >= (kind == "armor" || kind == "shield" ? 2 : 0));
        BOOST_TEST(modifier(item, "defense") <= 4);
        BOOST_TEST(modifier(item, "uses") >= (kind == "trinket" ? 2 : 0));
      }
      if (number % 3 != 0) continue;
      BOOST_TEST(kinds.count("weapon") == static_cast<std::size_t>(week));
      BOOST_TEST(kinds.count("trinket") == static_cast<std::size_t>(week));
    }
  }
}

BOOST_AUTO_TEST_CASE(no_goblin_starts_above_the_cap_on_defense) {
  const FighterChances chances = engine().game().state<FightOdds>().fighter_chances({});
  for (const auto& [gear, chance] : chances.gear) BOOST_TEST(gear.second <= 4);
  for (int number = 1; number <= 1500; ++number) {
    const Value goblin = roll("goblin", "armored", number);
    std::int64_t defense = 0;
    for (const Value& item : goblin.at("loot").list()) defense += modifier(item, "defense");
    BOOST_REQUIRE(defense <= 4);
  }
}

BOOST_AUTO_TEST_SUITE_END()
