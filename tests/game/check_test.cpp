#include "engine/check.hpp"
#include "engine/check_art.hpp"
#include "engine/check_manifest.hpp"
#include "roll/references.hpp"
#include "support.hpp"

using namespace goblinpress;

namespace {

// A nineteenth monster, made of the zombies' tables and art.
class MothPack : public Sandbox {
 public:
  MothPack() {
    write("p/tables/roll.toml",
          "[table.monster]\nadd = true\nentries = [{ name = 'Moths', id = 'moths' }]\n");
    write("p/templates/art.toml",
          "[part.emblem]\nmonster_moths.draw = [{ use = 'emblem.monster_zombies' }]\n"
          "boss_moths.draw = [{ use = 'emblem.boss_zombies' }]\n");
    output("sed s/table.monster_zombies/table.monster_moths/ '" SOURCE_FOLDER
           "/tables/realm/monsters/zombies.toml' >p/tables/moths.toml");
  }
};

}  // namespace

BOOST_AUTO_TEST_SUITE(check_suite)

BOOST_AUTO_TEST_CASE(a_monster_that_the_rules_page_leaves_out_gets_a_warning) {
  BOOST_TEST(MothPack().output("goblinpress check p") ==
             "p/tables/roll.toml:3: warning: 'Moths' is left out of the rules page, whose Monster "
             "table has room for 18\nNo problems in p, but 1 warning\n");
}

BOOST_AUTO_TEST_CASE(a_slip_in_reading_a_built_in_value_is_at_the_packs_line) {
  const MothPack pack;
  const std::string line = pack.output(
      "sed -i s/foes.zombie/foes.moth/ p/tables/moths.toml; grep -n foes.moth p/tables/moths.toml "
      "| cut -d: -f1 | tr -d '\\n'");
  const std::string mistake = "p/tables/moths.toml:" + line + ": 'rules.foes' has no 'moth'";
  const Outcome checked = pack.run("goblinpress check p");
  BOOST_TEST(mentions(checked.out, mistake));
  BOOST_TEST(mentions(checked.err, "1 problem in"));
  BOOST_TEST(mentions(pack.run("goblinpress realm --monster moths --pack p").err, mistake));
}

BOOST_AUTO_TEST_CASE(a_name_that_the_game_makes_from_an_entry_is_at_that_entry) {
  const Outcome checked =
      MothPack().run("sed -i /boss_moths/d p/templates/art.toml; goblinpress check p");
  BOOST_TEST(mentions(checked.out, "p/tables/roll.toml:3: no art part 'emblem.boss_moths'"));
  BOOST_TEST(!mentions(checked.out, "did you mean"));
  BOOST_TEST(mentions(checked.err, "1 problem in"));
}

BOOST_AUTO_TEST_CASE(translated_stats_are_no_longer_compared) {
  const Sandbox sandbox;
  sandbox.write("p/tables/t.toml", R"([table.stat]
fields = { value = 1, word = "MUT" }
entries = [{ category = "Kraft" }, { category = "Geschick" }, { category = "Konstitution" }])");
  sandbox.write("p/templates/t.toml", R"([part.icon]
kraft.draw = [{ use = "icon.strength" }]
geschick.draw = [{ use = "icon.dexterity" }]
konstitution.draw = [{ use = "icon.constitution" }])");
  const std::string said = sandbox.output("goblinpress check p");
  BOOST_TEST(mentions(said, "p/tables/t.toml:3: warning: no entry's category is 'constitution'"));
  BOOST_TEST(mentions(said, "but 2 warnings"));
}

BOOST_AUTO_TEST_CASE(a_hat_that_no_table_lists_gets_a_warning) {
  const Sandbox sandbox;
  sandbox.write("p/tables/t.toml",
                "[table.goblin_headgear]\nadd = true\nentries = [{ name = 'beret' }]");
  sandbox.write("p/templates/t.toml",
                "[part.headgear.beret]\ndraw = []\n[part.headgear.toque]\ndraw = []\n"
                "[part.headgear.pot]\ndraw = []");
  const std::string said = sandbox.output("goblinpress check p");
  BOOST_TEST(
      mentions(said, "t.toml:3: warning: nothing can roll or draw the art part 'headgear.toque'"));
  BOOST_TEST(mentions(said, "but 1 warning"));
}

BOOST_AUTO_TEST_CASE(the_game_has_no_mistakes_and_uses_all_its_art) {
  Problems found;
  check_references(engine().game(), found);
  check_manifest(engine(), found);
  check_art(engine(), OwnLines(engine().game().pack(), game_files()), found);
  for (const Diagnostic& warning : found.all()) BOOST_ERROR(warning.text());
}

BOOST_AUTO_TEST_SUITE_END()
