// The shapes of job, and that what a realm's pages name is there to be found.
#include <regex>

#include "base/words.hpp"
#include "support.hpp"

using namespace goblinpress;

BOOST_AUTO_TEST_SUITE(shape_suite)

namespace {

const std::vector<std::string> shapes{"heist", "jailbreak", "escort", "auction", "race", "swap"};

Value pinned(std::map<std::string, std::string> pins, const std::string& seed, int number = 1) {
  RollOptions asked;
  asked.pins.insert(pins.begin(), pins.end());
  return roll("realm", seed, number, asked);
}

std::set<std::string> of_sites(const Value& realm, const std::string& key) {
  std::set<std::string> found;
  for (const Value& site : realm.at("map").at("sites").list())
    found.insert(site.get(key, "").text());
  return found;
}

// The lines that are there to be enjoyed, as against those that state a rule.
std::vector<std::string> jokes_in(const Value& realm) {
  static const std::regex joke(
      R"(\.(opening|situation|king\.(manner|want|secret)|job\.boss|prize\.text|)"
      R"((king\.levers|encounters|complications|map\.sites|inside\.rooms)\.[^.]*\.?text|)"
      R"(foes\.[^.]*\.?(text|favor)|inside\.ways\.[^.]*\.?catch))");
  std::vector<std::string> jokes;
  for (const auto& [path, text] : texts_in(realm)) {
    if (std::regex_match(path, joke)) jokes.push_back(text);
  }
  return jokes;
}

}  // namespace

BOOST_AUTO_TEST_CASE(the_realms_of_each_night_differ_and_the_shapes_come_evenly) {
  std::map<std::string, int> first;
  for (int seed = 0; seed < 120; ++seed) {
    const int night = seed % 6;
    std::set<std::string> seen;
    for (int number = 1; number <= 3; ++number) {
      const std::string shape =
          roll("realm", std::to_string(seed), 3 * night + number).at("shape").text();
      seen.insert(shape);
      first[shape] += number == 1 ? 1 : 0;
    }
    BOOST_TEST(seen.size() == 3U);
  }
  BOOST_TEST(even(first, shapes.size()));
}

BOOST_AUTO_TEST_CASE(a_shape_changes_the_goal_the_sites_the_clock_and_the_ending) {
  std::map<std::string, std::set<std::string>> seen;
  std::set<std::size_t> sizes;
  for (const std::string& shape : shapes) {
    const Value realm = pinned({{"shape", shape}}, "one story");
    BOOST_TEST(realm.at("shape").text() == shape);
    seen["goal"].insert(realm.at("opening").text());
    seen["ending"].insert(realm.at("job").at("ending").text());
    std::string clock;
    for (const Value& beat : realm.at("clock").list()) clock += beat.at("text").text();
    seen["clock"].insert(clock);
    std::string art;
    for (const std::string& part : of_sites(realm, "art")) art += part;
    seen["sites"].insert(art);
    sizes.insert(realm.at("map").at("sites").list().size());
  }
  for (const auto& [what, different] : seen) BOOST_TEST(different.size() == shapes.size(), what);
  BOOST_TEST((sizes == std::set<std::size_t>{6, 7, 8}));
}

BOOST_AUTO_TEST_CASE(every_way_plan_and_place_that_a_realm_names_is_on_its_map) {
  for (int i = 0; i < 18 * 36; ++i) {
    const Value realm = pinned({{"shape", shapes[i / 18 % 6]}}, std::to_string(i / 18), i % 18 + 1);
    const std::set<std::string> kinds = of_sites(realm, "kind");
    BOOST_TEST(realm.at("job").at("lacks").list().empty());
    BOOST_TEST(realm.at("inside").at("ways").list().size() == 3U);
    for (const Value& way : realm.at("inside").at("ways").list())
      BOOST_TEST(of_sites(realm, "way").contains(way.at("way").text()));
    BOOST_TEST(!realm.at("king").at("levers").list().empty());
    for (const Value& lever : realm.at("king").at("levers").list())
      BOOST_TEST(kinds.contains(lever.at("site").text()));

    const Value& era = realm.at("era");
    const std::map<std::string, std::string> names{{"lair", "lair"},
                                                   {"round tower", era.at("round_tower").text()},
                                                   {"square tower", era.at("square_tower").text()},
                                                   {"wonder", era.at("wonder").text()}};
    for (const std::string& line : jokes_in(realm)) {
      for (const auto& [kind, name] : names) {
        const bool named = bool(mentions(lower(line) + " ", "the " + name + " ")) ||
                           bool(mentions(lower(line), "the " + name + "."));
        BOOST_TEST((!named || kinds.contains(kind)), "no " << kind << " for: " << line);
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(no_joke_repeats_in_the_first_eighteen_realms) {
  for (int seed = 0; seed < 30; ++seed) {
    std::set<std::string> told;
    for (int number = 1; number <= 18; ++number) {
      const auto jokes = jokes_in(roll("realm", std::to_string(seed), number));
      BOOST_REQUIRE(jokes.size() > 35U);
      for (const std::string& joke : jokes) BOOST_TEST(told.insert(joke).second, joke);
    }
  }
}

BOOST_AUTO_TEST_CASE(the_printed_odds_are_those_of_the_guards_at_the_door) {
  const Sandbox sandbox;
  std::set<std::int64_t> counts;
  // The first realm of each seed, since later weeks have other foes than `odds` starts with.
  for (int i = 1; i <= 18; ++i) {
    const std::string seed = "door" + std::to_string(i);
    const Value realm = roll("realm", seed, 1);
    const std::int64_t guards = realm.at("guards").integer();
    const std::string word =
        engine().game().values().at("rules").at("words").list()[guards - 1].text();
    const List& sites = realm.at("map").at("sites").list();
    BOOST_TEST(lower(sites[sites.size() - 2].at("text").text()).starts_with(word));
    if (guards == 1 || !counts.insert(guards).second) continue;
    const std::string many = std::to_string(guards);
    const double wins = realm.at("foes").list()[1].at("wins").list()[guards - 1].number();
    BOOST_TEST(mentions(sandbox.output("goblinpress odds --goblins 4 --foe human --foes " + many),
                        Value(wins).shown()));
    BOOST_TEST(
        mentions(sandbox.output("goblinpress realm -o - --seed " + seed + " | pdftotext - -"),
                 many + ": " + std::to_string(std::lround(wins)) + "%"));
  }
  BOOST_TEST(counts.size() == 3U);
}

BOOST_AUTO_TEST_CASE(an_era_monster_and_king_from_before_shapes_get_a_plain_inside) {
  const Sandbox sandbox;
  const std::string pack = "'" SOURCE_FOLDER "/tests/data/packs/nile'";
  BOOST_TEST(mentions(sandbox.output("goblinpress check " + pack), "No problems"));
  for (const char* pins : {"--era nile --monster mummies --king wicked", "--era nile",
                           "--monster mummies", "--king wicked"}) {
    for (const char* layout : {"page", "inside", "mat", "standee"}) {
      const Outcome outcome = sandbox.run("goblinpress realm --seed old -q --paper letter --pack " +
                                          pack + " " + pins + " -o - --layout " + layout);
      BOOST_TEST(outcome.status == 0);
      BOOST_TEST(outcome.err == "", pins << " as " << layout << ": " << outcome.err);
    }
  }
  const std::string inside = sandbox.output(
      "goblinpress realm --seed old --era nile --monster mummies --king wicked --layout inside "
      "-o - --pack " +
      pack + " | pdftotext - -");
  for (const char* room : {"Guardroom", "Back room", "Throne room", "Vault"})
    BOOST_TEST(mentions(inside, room));
}

BOOST_AUTO_TEST_CASE(check_finds_a_plot_that_names_a_site_without_needing_it) {
  const Sandbox sandbox;
  sandbox.output("cp -r '" SOURCE_FOLDER
                 "/tests/data/packs/nile' p && sed -i "
                 "'s/^threat = .*/&\\nneeds = []/; s/start to march/march to the {era.wonder}/' "
                 "p/tables/monster.toml");
  const Outcome outcome = sandbox.run("goblinpress check p");
  BOOST_TEST(outcome.status == 1);
  BOOST_TEST(mentions(outcome.out, "p/tables/monster.toml:14: Snapses’s plot names the wonder"));
}

BOOST_AUTO_TEST_SUITE_END()
