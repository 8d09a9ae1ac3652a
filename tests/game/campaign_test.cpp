// What a group keeps for a season: the stolen map and the ledger.
#include <fmt/format.h>

#include "support.hpp"

using namespace goblinpress;

BOOST_AUTO_TEST_SUITE(campaign_suite)

namespace {

RollOptions season_of(int weeks, int realms, int players = 4) {
  return {{{"weeks", weeks}, {"realms", realms}, {"players", players}}};
}

std::set<std::string> rumors_on(const Value& tree) {
  std::set<std::string> rumors;
  for (const Value& realm : tree.at("realms").list()) rumors.insert(realm.at("rumor").text());
  return rumors;
}

}  // namespace

BOOST_AUTO_TEST_CASE(the_map_has_the_realms_and_the_god_that_its_seed_prints) {
  const RollOptions options = season_of(4, 2);
  for (const char* seed : {"ash", "elm", "yew"}) {
    const Value tree = roll("tree", seed, 1, options);
    BOOST_REQUIRE(tree.at("realms").list().size() == 8U);
    int number = 0;
    for (const Value& hung : tree.at("realms").list()) {
      const Value realm = roll("realm", seed, ++number, options);
      BOOST_TEST(hung.at("name").text() == realm.at("name").text());
      BOOST_TEST(hung.at("art").text() == realm.at("era").at("art").text());
      const auto& rumors = engine().game().tables().at("rumor").entries();
      const auto told = std::ranges::find_if(
          rumors, [&](const Entry& entry) { return entry.source.at("text") == hung.at("rumor"); });
      BOOST_REQUIRE(told != rumors.end());
      const Value& about = told->source.at("about");
      BOOST_TEST((about == realm.at("era").at("name") || about == realm.at("monster").at("name")));
    }
    BOOST_TEST(tree.at("god").at("name").text() ==
               roll("market", seed, 2, options).at("god").at("name").text());
  }
}

BOOST_AUTO_TEST_CASE(no_rumor_comes_twice_on_the_fullest_map) {
  for (int seed = 0; seed < 5; ++seed)
    BOOST_TEST(rumors_on(roll("tree", std::to_string(seed), 1, season_of(12, 4))).size() == 48U);
}

BOOST_AUTO_TEST_CASE(every_era_and_monster_has_rumors_for_three_visits) {
  const auto& tables = engine().game().tables();
  std::map<std::string, int> rumors;
  for (const Entry& entry : tables.at("rumor").entries()) ++rumors[entry.source.at("about").text()];
  for (const char* table : {"era", "monster"}) {
    for (const Entry& entry : tables.at(table).entries())
      BOOST_TEST(rumors[entry.source.at("name").text()] >= 3, entry.source.at("name").text());
  }
}

BOOST_AUTO_TEST_CASE(a_packs_own_eras_and_monsters_get_plain_rumors_that_all_differ) {
  const Sandbox sandbox;
  sandbox.write("own/tables/own.toml", R"(
    table.era.entries = [{ name = "Atlantis", id = "greece" }]
    table.monster.entries = [{ name = "Swans", id = "geese" }])");
  BOOST_TEST(sandbox.output("goblinpress campaign --pack own --weeks 12 --realms 4 -q -o a.json &&"
                            "jq '[.sheets[0].realms[].rumor | select(test(\" says: \"))]"
                            " | unique | length' a.json") == "48\n");
}

BOOST_AUTO_TEST_CASE(every_size_of_season_fits_in_readable_type) {
  // One of each number of tiers, odd and even.
  for (const int weeks : {2, 3, 6, 7, 10, 12}) {
    for (int realms = 1; realms <= 4; ++realms) {
      const Value tree = roll("tree", fmt::format("{}x{}", weeks, realms), 1,
                              season_of(weeks, realms, 2 * realms));
      // Letter is the shorter, and A4 the narrower.
      const char* paper = (weeks + realms) % 3 == 0 ? "a4" : "letter";
      for (const char* layout : {"page", "ledger"}) {
        BOOST_TEST_CONTEXT(weeks << " weeks of " << realms << ", " << layout << " on " << paper) {
          const Composed page = compose(tree, paper, layout);
          BOOST_TEST(warnings_of(page) == "");
          for (const GlyphRun& run : runs_in(page.drawing)) {
            if (run.text.find_first_of("abcdefghijklmnopqrstuvwxyz") != std::string::npos)
              BOOST_TEST(run.size >= 8.5, run.text);
          }
        }
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(no_leaf_comes_within_seven_millimetres_of_the_edge) {
  const Sandbox sandbox;
  for (const int weeks : {2, 3, 12}) {
    // At 127 dpi a millimetre is five pixels, and A4 is 1050 by 1485.
    std::istringstream inked(sandbox.output(
        fmt::format("goblinpress make tree --seed edge{0} --weeks {0} --paper a4 --dpi 127 -q -o "
                    "a.png && convert a.png -trim -format '%w %h %X %Y' info:",
                    weeks)));
    int width = 0;
    int height = 0;
    int left = 0;
    int top = 0;
    inked >> width >> height >> left >> top;
    BOOST_TEST(std::min({left, top, 1050 - left - width, 1485 - top - height}) >= 35);
  }
}

BOOST_AUTO_TEST_CASE(what_cannot_fit_is_refused) {
  const Sandbox sandbox;
  for (const auto& [option, reason] :
       std::map<std::string, std::string>{{"--realms 5", "1 to 4 realms a night, not 5"},
                                          {"--realms 0", "1 to 4 realms a night, not 0"},
                                          {"--players 9", "1 to 8 players, not 9"},
                                          {"--weeks 13", "12"}}) {
    const Outcome outcome = sandbox.run("goblinpress campaign " + option);
    BOOST_TEST(outcome.status == 2);
    BOOST_TEST(mentions(outcome.err, reason));
  }
  BOOST_TEST(sandbox.listing() == "");
}

BOOST_AUTO_TEST_CASE(a_saved_campaign_prints_again_and_keeps_its_realms_through_a_reroll) {
  const Sandbox sandbox;
  const std::string campaign = "goblinpress campaign --seed oak --weeks 5 --realms 2 -q -o ";
  sandbox.output(campaign + "a.pdf && " + campaign + "a.toml && " + campaign + "a.json");
  sandbox.output("goblinpress render a.toml -q -o b.pdf");
  const auto painted = [&](const std::string& name) {
    return sandbox.output("pdftoppm -r 30 " + name + " | cksum");
  };
  BOOST_TEST(painted("a.pdf") == painted("b.pdf"));
  BOOST_TEST(mentions(sandbox.output("pdftotext -f 2 -raw b.pdf - | tr -d ' '"),
                      "session--seedoak--weekN--crewFILE--weeks5--realms2"));

  sandbox.output("goblinpress reroll a.json 1 -q -o b.json");
  const auto field = [&](const std::string& path, const std::string& name) {
    return sandbox.output(fmt::format("jq -c '[.sheets[0] | {}]' {}", path, name));
  };
  BOOST_TEST(field(".trunk", "a.json") != field(".trunk", "b.json"));
  BOOST_TEST(field(".god, .realms[].name", "a.json") == field(".god, .realms[].name", "b.json"));
}

BOOST_AUTO_TEST_CASE(markdown_and_forms_have_a_box_for_every_realm_and_the_finale) {
  const Sandbox sandbox;
  const std::string campaign = "goblinpress campaign --weeks 3 --realms 2 -q ";
  const std::string text = sandbox.output(campaign + "--format md -o - | tee a.md");
  for (const char* part : {"## Week 3", "**Realm 6: The ", "| Week |", "**Hail the Chief,**"})
    BOOST_TEST(mentions(text, part));
  BOOST_TEST(sandbox.output("grep -c '^- \\[ \\]' a.md") == "7\n");
  BOOST_TEST(sandbox.output(campaign +
                            "--fillable -o a.pdf && qpdf --json a.pdf |"
                            " jq '[.acroform.fields[] | select(.ischeckbox)] | length'") == "7\n");
}

BOOST_AUTO_TEST_SUITE_END()
