// What a screen reader is told of the game's pictures, read back with qpdf.
#include "support.hpp"

namespace goblinpress {
namespace {

std::string descriptions_from(const std::string& command) {
  return Sandbox().output("goblinpress " + command +
                          " --seed told --paper a4 -q -o a.pdf && qpdf --json a.pdf | "
                          R"(jq -r '.qpdf[1][].value | objects | .["/Alt"] | strings')");
}

}  // namespace

BOOST_AUTO_TEST_SUITE(described_suite)

BOOST_AUTO_TEST_CASE(each_great_picture_names_what_it_shows) {
  const Value goblin = roll("goblin", "told");
  const Value realm = roll("realm", "told");
  const std::string name = goblin.at("name").text() + ", a";
  const std::string god = roll("finale", "told").at("god").at("name").text() + ": a";
  const std::vector<std::pair<std::string, std::string>> wanted{
      {"goblins", name},
      {"goblins --layout token", name},
      {"goblins", "Picture: " + goblin.at("loot").list().front().at("name").text()},
      {"realm", "Map of " + realm.at("name").text()},
      {"realm --layout inside", realm.at("inside").at("rooms").list().back().at("name").text()},
      {"realm --layout inside", realm.at("king").at("name").text()},
      {"make finale", god},
      {"make tree", "The World Tree, with a bough for each of 6 weeks"},
      {"skirmish", "wild goblin 1"}};
  for (const auto& [command, words] : wanted)
    BOOST_TEST(mentions(descriptions_from(command), words), command);
}

BOOST_AUTO_TEST_CASE(a_standee_is_read_once) {
  const std::string told = descriptions_from("goblins --layout standee");
  BOOST_TEST(std::ranges::count(told, '\n') == 1);
}

BOOST_AUTO_TEST_CASE(the_players_are_told_no_secret) {
  const Value realm = roll("realm", "told");
  const std::string masters = descriptions_from("realm");
  int hidden = 0;
  for (const std::string layout : {"map", "land"}) {
    const std::string told = descriptions_from("realm --layout " + layout);
    for (const Value& site : realm.at("map").at("sites").list()) {
      const bool secret = site.at("lies").text() == "aside";
      const std::string& label = site.at("label").text();
      hidden += secret ? 1 : 0;
      BOOST_TEST(mentions(masters, label + " at " + site.at("square").text()));
      BOOST_TEST((told.find(label) == std::string::npos) == secret, label);
    }
  }
  BOOST_TEST(hidden > 0);
  const std::string mat = descriptions_from("realm --layout mat");
  BOOST_TEST(mentions(mat, "Doors: "));
  BOOST_TEST(!mentions(mat, "prize"));
  for (const Value& room : realm.at("inside").at("rooms").list())
    BOOST_TEST(!mentions(mat, room.at("name").text()));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace goblinpress
