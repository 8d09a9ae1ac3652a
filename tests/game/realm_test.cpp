#include <regex>

#include "base/words.hpp"
#include "support.hpp"

using namespace goblinpress;

BOOST_AUTO_TEST_SUITE(realm_suite)

namespace {

std::vector<std::string> ids_of(const std::string& table) {
  std::vector<std::string> ids;
  for (const Entry& entry : engine().game().tables().at(table).entries())
    ids.push_back(entry.source.at("id").text());
  return ids;
}

Value pinned(const std::string& era, const std::string& monster, const std::string& king,
             const std::string& seed) {
  RollOptions asked;
  asked.pins = {{"era", era}, {"monster", monster}, {"king", king}};
  return roll("realm", seed, 1, asked);
}

bool is_prose(const std::string& path) {
  return std::ranges::any_of(split(".situation .text .want .secret .manner .favor", " "),
                             [&](auto end) { return path.ends_with(end); });
}

std::string fault_in(const std::string& path, const std::string& text) {
  static const std::regex slips(
      R"([{}]|  |^ | $| [.,;:]|[^.]\.\.[^.]|\b(the|a|an) (the|a|an)\b|\b(The|A|An) (the|a|an|The)\b|\b[Aa] [aeio]\w\w|\b[Aa]n [^aeiouh8AEIOU\W]|[a-z]{2}\. [a-z]{3}|'|")");
  std::smatch found;
  if (std::regex_search(text, found, slips) && !found.str().ends_with("one"))
    return path + ": '" + found.str() + "' in: " + text;
  const bool may_be_empty = path.ends_with("weakness") || path.ends_with(".way") ||
                            path == ".map.sea" || path.find(".portrait.") != std::string::npos;
  if (text.empty() && !may_be_empty) return path + " is empty";
  const bool ended =
      text.ends_with('.') || text.ends_with('!') || text.ends_with('?') || text.ends_with("”");
  return is_prose(path) && !ended && path != ".prize.text" ? path + " has no full stop: " + text
                                                           : "";
}

}  // namespace

BOOST_AUTO_TEST_CASE(all_5832_combinations_roll_cleanly) {
  std::set<std::string> read;
  int count = 0;
  for (const std::string& era : ids_of("era")) {
    for (const std::string& monster : ids_of("monster")) {
      for (const std::string& king : ids_of("king")) {
        const Value realm = pinned(era, monster, king, std::to_string(++count));
        for (const auto& [path, text] : texts_in(realm)) {
          if (!path.starts_with(".map.") || path.starts_with(".map.sites")) {
            if (text.empty() || read.insert(text).second) BOOST_TEST(fault_in(path, text) == "");
          }
        }
        BOOST_REQUIRE(mentions(realm.at("situation").text(), realm.at("king").at("name").text()));
      }
    }
  }
  BOOST_TEST(count == 5832);
}

BOOST_AUTO_TEST_CASE(no_table_guesses_the_article_before_a_slot) {
  const std::regex guess(R"(\b[Aa]n? \{(era|monster|ruler|_plot)\.)");
  for (const File& file : over_built_in()) {
    if (file.path.starts_with("tables/"))
      BOOST_TEST(!std::regex_search(file.bytes.begin(), file.bytes.end(), guess), file.path);
  }
}

BOOST_AUTO_TEST_CASE(the_proofreader_can_fail) {
  for (const char* slip : {"Rob the the king.", "Rob {ruler}.", "Rob the  king.",
                           "Ride a ox cart or a eel.", "Run. then rob him.", "No stop", ""}) {
    BOOST_TEST(fault_in(".situation", slip) != "");
  }
}

BOOST_AUTO_TEST_CASE(egypt_has_a_pharaoh_and_america_a_president_to_save) {
  for (int seed = 0; seed < 30; ++seed) {
    const Value egypt = pinned("Ancient Egypt", "ZOMBIES", "Evil King", std::to_string(seed));
    BOOST_TEST(egypt.at("king").at("name").text().starts_with("Pharaoh "));
    BOOST_TEST(egypt.at("king").at("nature").text() == "Evil King");
    const Value america = pinned("modern america", "Assassins", "good", std::to_string(seed));
    BOOST_TEST(mentions(america.at("situation").text(), "President "));
    BOOST_TEST(america.at("king").at("side").text() == "ruler");
    const Value& calm = america.at("king").at("levers").list().front();
    BOOST_TEST(calm.at("plan").text() == "calm");
  }
}

BOOST_AUTO_TEST_CASE(a_journey_repeats_nothing_and_its_prizes_rise) {
  for (int seed = 0; seed < 100; ++seed) {
    std::set<std::string> seen;
    for (int number = 1; number <= 6; ++number) {
      const Value realm = roll("realm", std::to_string(seed), number);
      seen.insert({realm.at("era").shown(), realm.at("monster").shown()});
      BOOST_REQUIRE(realm.at("prize").at("item").at("tier").integer() == (number + 2) / 3);
    }
    BOOST_REQUIRE(seen.size() == 12U);
  }
}

BOOST_AUTO_TEST_CASE(the_three_rolls_are_even_and_independent) {
  std::map<std::string, int> era_and_monster;
  std::map<std::string, int> monster_and_king;
  for (int seed = 0; seed < 2500; ++seed) {
    const Value realm = roll("realm", std::to_string(seed));
    ++era_and_monster[realm.at("era").shown() + realm.at("monster").shown()];
    ++monster_and_king[realm.at("monster").shown() + realm.at("king").at("nature").text()];
  }
  BOOST_TEST(even(era_and_monster, std::size_t{18} * 18));
  BOOST_TEST(even(monster_and_king, std::size_t{18} * 18));
}

BOOST_AUTO_TEST_CASE(every_monster_has_plots_three_ways_in_and_a_much_tougher_boss) {
  for (const std::string& monster : ids_of("monster")) {
    BOOST_TEST(engine().game().tables().at("monster_" + monster + "_plot").entries().size() >= 4U);
    const Value realm = pinned("rome", monster, "good", "ways");
    std::set<std::string> ways;
    for (const Value& site : realm.at("map").at("sites").list())
      ways.insert(site.get("way", "").text());
    BOOST_TEST(ways.size() == 4U);
    const List& foes = realm.at("foes").list();
    BOOST_TEST(foes[2].at("gang").number() * 2 <
                   std::min(foes[0].at("gang").number(), foes[1].at("gang").number()),
               monster);
  }
}

BOOST_AUTO_TEST_CASE(a_thousand_realms_have_nearly_as_many_situations) {
  std::set<std::string> situations;
  for (int seed = 0; seed < 1000; ++seed)
    situations.insert(roll("realm", std::to_string(seed)).at("situation").text());
  BOOST_TEST_MESSAGE(situations.size() << " situations");
  BOOST_TEST(situations.size() >= 950U);
}

BOOST_AUTO_TEST_CASE(every_foe_has_a_standee_of_its_own) {
  std::set<std::string> figures;
  for (int number = 1; number <= 18; ++number) {
    const Value realm = roll("realm", "parade", number);
    figures.insert({realm.at("monster").at("standee").text(),
                    realm.at("monster").at("boss_standee").text(),
                    realm.at("era").at("guard_standee").text()});
    BOOST_TEST(compose(realm, "a4", "standee").warnings.empty());
  }
  BOOST_TEST(figures.size() == 54U);
}

BOOST_AUTO_TEST_CASE(a_prize_shows_its_main_number_even_at_zero) {
  ItemOptions fish;
  fish.with = {"Wet Fish"};
  fish.power = 0;
  const Value realm = roll("realm", "prize");
  const Value prize =
      with_field(realm.at("prize"), "item", roll("loot", "prize", 1, fish).at("item"));
  std::string text;
  for (const GlyphRun& run : runs_in(compose(with_field(realm, "prize", prize), "a4").drawing))
    text += run.text;
  BOOST_TEST(mentions(text, "(Damage\u00a00)"));
}

BOOST_AUTO_TEST_CASE(the_players_map_keeps_the_secrets) {
  const Sandbox sandbox;
  const std::string command = "goblinpress realm --seed secrets --era egypt --shape heist -o - ";
  const std::string players = sandbox.output(command + "--layout map | pdftotext - -");
  const std::string master = sandbox.output(command + "| pdftotext - -");
  BOOST_TEST(mentions(players, "Pyramid"));
  for (const char* secret : {"Lair", "SECRET", "gold"})
    BOOST_TEST((mentions(master, secret) && !mentions(players, secret)), secret);
}

BOOST_AUTO_TEST_SUITE_END()
