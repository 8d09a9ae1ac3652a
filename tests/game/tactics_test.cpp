#include "generators/arena/tactics.hpp"

#include "base/words.hpp"
#include "support.hpp"

using namespace goblinpress;

BOOST_AUTO_TEST_SUITE(tactics_suite)

namespace {

// g is the goblin that moves, and G another. Foes point ^ v < or >, and move in reading order. D is
// a decoy and i is invisible.
Skirmish board(const std::string& rows, bool shaman = false) {
  List lines;
  for (const auto row : split(rows, " ")) lines.emplace_back(std::string(row));
  const std::map<char, Cell> foes{{'^', {-1, 0}}, {'v', {1, 0}},  {'<', {0, -1}},
                                  {'>', {0, 1}},  {'D', {-1, 0}}, {'i', {-1, 0}}};
  Skirmish skirmish{Grid(lines), {}, {}, shaman};
  for (const Cell cell : skirmish.board.cells()) {
    const char mark = skirmish.board.at(cell);
    if (foes.contains(mark))
      skirmish.foes.push_back({cell, foes.at(mark), mark == 'D', mark != 'i'});
    if (mark == 'G') skirmish.goblins.push_back(cell);
    if (mark == 'g') skirmish.goblins.insert(skirmish.goblins.begin(), cell);
  }
  return skirmish;
}

std::string target(const std::string& rows, bool shaman = false) {
  const Skirmish skirmish = board(rows, shaman);
  const auto chosen = choose_target(skirmish, skirmish.goblins.front());
  return chosen ? reference(skirmish.foes[*chosen].at) : "none";
}

std::string step(const std::string& rows, bool shaman = false) {
  const Skirmish skirmish = board(rows, shaman);
  const Cell from = skirmish.goblins.front();
  const Cell to = choose_move(skirmish, from);
  return std::string(split("NW N NE W stay E SW S SE", " ")
                         .at(3 * (to.row - from.row + 1) + to.column - from.column + 1));
}

}  // namespace

BOOST_AUTO_TEST_CASE(the_target_is_the_nearest_visible_foe_by_rows_plus_columns) {
  BOOST_TEST(target("g..> .... ..v.") == "A4");
  BOOST_TEST(target("gi.>") == "A4");
  BOOST_TEST(target("gi") == "none");
  BOOST_TEST(step("gi") == "stay");
}

BOOST_AUTO_TEST_CASE(a_tie_goes_to_the_foe_who_moves_last) {
  BOOST_TEST(target("<.g.>") == "A5");
}

BOOST_AUTO_TEST_CASE(a_decoy_comes_last_while_another_is_within_five) {
  BOOST_TEST(target("Dg....>") == "A7");
  BOOST_TEST(target("Dg.....>") == "A1");
  BOOST_TEST(target("Dg.i") == "A1");
}

BOOST_AUTO_TEST_CASE(the_targets_square_is_best_even_past_its_weapon) {
  BOOST_TEST(step("... g^. ...") == "E");
}

BOOST_AUTO_TEST_CASE(squares_next_to_the_weapon_are_worst) {
  BOOST_TEST(step("g...>") == "E");
  BOOST_TEST(step("g..<") == "stay");
  BOOST_TEST(step(".g.<") == "W");
  BOOST_TEST(step("g.... ..... ..... ..^..") == "S");
}

BOOST_AUTO_TEST_CASE(walls_pits_all_water_and_creatures_are_left_out_but_hazards_are_not) {
  for (const char blocked : std::string("#O~,Gi"))
    BOOST_TEST(step(std::string("g") + blocked + "..>") == "stay");
  BOOST_TEST(step("gs..>") == "E");
}

BOOST_AUTO_TEST_CASE(ties_go_from_north_west_to_south_east) {
  BOOST_TEST(step(".^. ... ... .#. .g.") == "NW");
  BOOST_TEST(step("..... g#..> .....") == "NE");
  BOOST_TEST(step("..... <..#g .....") == "NW");
  BOOST_TEST(step(".g. .#. ... ... .v.") == "SW");
  BOOST_TEST(step("g.. ... ..# #.# ... ... ...") == "stay");
  // Where every square is feared, the first in the order is taken.
  BOOST_TEST(step("#..# #g.< ####") == "N");
  BOOST_TEST(step("##.# #g.< ####") == "NE");
  BOOST_TEST(step("#### #g.< #..#") == "stay");
}

BOOST_AUTO_TEST_CASE(a_shaman_ignores_decoys_and_finds_the_way_round) {
  BOOST_TEST(target("Dg.......>", true) == "A10");
  const std::string dead_end = "....... .###... ..g#..> .###... #######";
  BOOST_TEST(step(dead_end) == "stay");
  BOOST_TEST(step(dead_end, true) == "W");
}

BOOST_AUTO_TEST_CASE(a_shaman_prefers_straight_steps) {
  BOOST_TEST(step("g...... ....... ......>") == "SE");
  BOOST_TEST(step("g...... ....... ......>", true) == "E");
}

BOOST_AUTO_TEST_CASE(instinct_returns_with_no_path_or_near_the_target) {
  BOOST_TEST(step("g..#..>", true) == "E");
  BOOST_TEST(step("g..<", true) == "stay");
}

BOOST_AUTO_TEST_CASE(the_printed_diagram_goes_round_the_weapon_and_attacks) {
  std::map<std::int64_t, Value> steps;
  const Value rows = roll("skirmish", "diagram").at("example").at("rows");
  for (const Value& row : rows.list()) {
    for (const Value& square : row.list()) steps[square.at("step").integer()] = square;
  }
  steps.erase(0);
  BOOST_TEST(steps.size() == 5U);
  BOOST_TEST(steps.rbegin()->second.at("mark").text() == "^");
  for (const auto& [step, square] : steps) BOOST_TEST(!square.at("feared").boolean());
}

BOOST_AUTO_TEST_CASE(every_board_has_its_band_its_terrain_and_a_start) {
  for (int number = 1; number <= 200; ++number) {
    const Value sheet = roll("skirmish", "boards", number);
    const std::string marks = sheet.at("rows").shown();
    for (const char mark : std::string("@$%#123")) BOOST_REQUIRE(mentions(marks, {mark}));
    BOOST_REQUIRE(marks.find_first_of("O~") != std::string::npos);
    for (const Value& gadget : sheet.at("gadgets").list())
      BOOST_REQUIRE(mentions(marks, gadget.at("mark").text()));
    BOOST_REQUIRE(std::ranges::count(marks, '@') == 4);
    BOOST_REQUIRE(std::ranges::count(marks, '4') + 3 == std::ssize(sheet.at("band").list()));
    if (number <= 36) BOOST_TEST(compose(sheet, "letter").warnings.empty());
  }
}

BOOST_AUTO_TEST_SUITE_END()
