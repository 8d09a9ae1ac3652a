#include "reference.hpp"

using namespace goblinpress;
using namespace goblinpress::reference;

BOOST_AUTO_TEST_SUITE(game_pictures_suite)

BOOST_AUTO_TEST_CASE(every_command_draws_its_reference) {
  for_each_case(SOURCE_FOLDER "/tests/pictures/game", ".png",
                [](const fs::path& command, const fs::path& expected) {
                  expect_picture(Sandbox(), contents_of(command), expected);
                });
}

BOOST_AUTO_TEST_CASE(every_group_of_parts_is_on_a_contact_sheet) {
  // These are never shown alone: other parts use them, or the rig does.
  std::set<std::string> shown{"bit", "face",  "guard",       "hold", "ledger",
                              "rig", "ruler", "ruler_mouth", "tree"};
  const Sandbox sandbox;
  std::istringstream named(sandbox.output("grep -rhI '^contact-sheet ' " +
                                          for_shell(SOURCE_FOLDER "/tests/pictures/game") +
                                          " | cut -d ' ' -f 3-"));
  for (std::string group; named >> group;) shown.insert(group);
  std::istringstream groups(sandbox.output("list-parts | cut -d . -f 1 | uniq"));
  for (std::string group; groups >> group;)
    BOOST_TEST(shown.contains(group), "no case in tests/pictures/game shows " << group << ".*");
}

BOOST_AUTO_TEST_SUITE_END()
