// Floor plans, read by the saved format alone, with none of the generator's code.
#include <fmt/format.h>

#include <algorithm>

#include "support.hpp"

using namespace goblinpress;

BOOST_AUTO_TEST_SUITE(plan_suite)

namespace {

using Square = std::pair<int, int>;

const std::map<std::string, Square> steps{
    {"north", {-1, 0}}, {"east", {0, 1}}, {"south", {1, 0}}, {"west", {0, -1}}};

Square square_of(const Value& thing) {
  return {thing.at("row").integer(), thing.at("column").integer()};
}

Square beyond(Square square, const std::string& side) {
  return {square.first + steps.at(side).first, square.second + steps.at(side).second};
}

char mark_at(const Value& inside, Square square) {
  const auto [row, column] = square;
  const List& rows = inside.at("rows").list();
  if (row < 0 || column < 0 || row >= std::ssize(rows) || column >= std::ssize(rows[row].text()))
    return '#';
  return rows[row].text()[column];
}

// A step is within a room or through a door, and never onto furniture.
std::set<Square> flood(const Value& inside, Square start) {
  std::set<std::set<Square>> doors;
  for (const Value& door : inside.at("doors").list())
    doors.insert({square_of(door), beyond(square_of(door), door.at("side").text())});
  std::set<Square> reached;
  std::vector<Square> open{start};
  while (!open.empty()) {
    const Square here = open.back();
    open.pop_back();
    const char mark = mark_at(inside, here);
    if (inside.at("blocked").text().find(mark) != std::string::npos) continue;
    if (!reached.insert(here).second) continue;
    for (const auto& [side, step] : steps) {
      const Square next = beyond(here, side);
      if (mark_at(inside, next) == mark || doors.contains({here, next})) open.push_back(next);
    }
  }
  return reached;
}

void check_ways(const Value& inside) {
  std::set<Square> doorsteps;
  for (const Value& way : inside.at("ways").list()) {
    const Square doorstep = beyond(square_of(way), way.at("side").text());
    BOOST_REQUIRE(mark_at(inside, doorstep) == '#');
    BOOST_REQUIRE(doorsteps.insert(doorstep).second);
    BOOST_REQUIRE(mark_at(inside, square_of(way)) !=
                  mark_at(inside, square_of(inside.at("prize"))));
    const std::set<Square> reached = flood(inside, square_of(way));
    BOOST_REQUIRE(reached.contains(square_of(inside.at("prize"))));
    for (const char* key : {"rooms", "foes"}) {
      for (const Value& each : inside.at(key).list())
        BOOST_REQUIRE(reached.contains(square_of(each)));
    }
  }
  BOOST_REQUIRE(doorsteps.size() >= 2U);
}

void check_rooms(const Value& inside) {
  const List& rooms = inside.at("rooms").list();
  std::set<Square> marked{square_of(inside.at("prize"))};
  std::map<std::pair<char, std::string>, int> foes;
  for (const Value& foe : inside.at("foes").list()) {
    BOOST_REQUIRE(marked.insert(square_of(foe)).second);
    ++foes[{mark_at(inside, square_of(foe)), foe.at("kind").text()}];
  }
  char letter = 'a';
  for (const Value& room : rooms) {
    BOOST_REQUIRE(mark_at(inside, square_of(room)) == letter);
    BOOST_REQUIRE(marked.insert(square_of(room)).second);
    for (const std::string kind : {"guard", "monster", "rival"})
      BOOST_REQUIRE((foes[{letter, kind}] == room.get(kind + "s", 0).integer()));
    BOOST_REQUIRE((foes[{letter, "ruler"}] == (&room == &rooms[rooms.size() - 2] ? 1 : 0)));
    BOOST_REQUIRE(std::ranges::any_of(inside.at("furniture").list(), [&](const Value& piece) {
      return std::tolower(mark_at(inside, square_of(piece))) == letter &&
             piece.at("name") == room.at("furniture").list().front();
    }));
    ++letter;
  }
  BOOST_REQUIRE(mark_at(inside, square_of(inside.at("prize"))) == letter - 1);
}

// Starts a command with a copy of realm.json whose inside has been through a filter of jq.
std::string edited(const std::string& filter) {
  return "jq '.sheets[0].inside |= (" + filter + ")' realm.json >edited.json && ";
}

constexpr const char* save_a_race = "goblinpress realm --seed plan --shape race -q -o realm.json";

}  // namespace

BOOST_AUTO_TEST_CASE(every_room_and_the_prize_can_be_reached_from_each_way) {
  constexpr int plans = 500;
  std::set<std::size_t> sizes;
  std::set<std::string> floors;
  std::set<std::string> kinds;
  for (int i = 0; i < plans; ++i) {
    BOOST_TEST_CONTEXT("seed plans, realm " << i + 1) {
      const Value inside = roll("realm", "plans", i + 1).at("inside");
      check_ways(inside);
      check_rooms(inside);
      sizes.insert(inside.at("rooms").list().size());
      std::string floor;
      for (const Value& row : inside.at("rows").list()) {
        for (const char mark : row.text()) floor += static_cast<char>(std::tolower(mark));
      }
      floors.insert(floor);
      for (const Value& foe : inside.at("foes").list()) kinds.insert(foe.at("kind").text());
    }
  }
  BOOST_TEST((sizes == std::set<std::size_t>{4, 5, 6}));
  BOOST_TEST(kinds.size() == 4U);
  BOOST_TEST(floors.size() > plans * .98);
}

BOOST_AUTO_TEST_CASE(the_flood_fill_stops_at_walls_and_furniture) {
  const Value walled = Record{{"rows", List{"abBb"}}, {"blocked", "#AB"}, {"doors", List{}}};
  BOOST_TEST(flood(walled, {0, 0}).size() == 1U);
  const Value door = Record{{"row", 0}, {"column", 0}, {"side", "east"}};
  BOOST_TEST(flood(with_field(walled, "doors", List{door}), {0, 0}).size() == 2U);
}

BOOST_AUTO_TEST_CASE(every_era_has_a_look_of_its_own) {
  const Value& looks = engine().game().values().at("insides");
  std::set<std::string> seen;
  for (const Entry& era : engine().game().tables().at("era").entries()) {
    const Value& look = looks.at(era.source.at("id").text());
    BOOST_TEST(seen.insert(look.at("walls").text() + " " + look.at("flooring").text()).second,
               era.source.shown());
  }
}

BOOST_AUTO_TEST_CASE(all_the_furniture_that_rooms_name_is_drawn) {
  const Sandbox sandbox;
  sandbox.output("grep -rhoP 'furniture = \\[\\K[^]]*' '" SOURCE_FOLDER
                 "/tables' | grep -oP '\\w+' | sort -u >named");
  BOOST_TEST(std::stoi(sandbox.output("wc -l <named")) > 40);
  BOOST_TEST(sandbox.output("list-parts | sed -n 's/^furniture\\.//p' | sort | comm -13 - named") ==
             "");
}

BOOST_AUTO_TEST_CASE(a_saved_plan_has_the_promised_keys) {
  const Sandbox sandbox;
  sandbox.output(save_a_race);
  BOOST_TEST(sandbox.output(R"(jq -c '.sheets[0] | [.shape, .map.shape, (.inside |
    .rows[0], .blocked, (.rooms[0] | .name, .text, .row, .column),
    (.ways[0] | .name, .catch, .row, .column), (.prize | .row, .column))] | map(type[:1]) | add' \
    realm.json)") == "\"ssssssnnssnnnn\"\n");
}

BOOST_AUTO_TEST_CASE(nonsense_in_a_saved_plan_is_refused_with_its_cause) {
  const Sandbox sandbox;
  sandbox.output(save_a_race);
  const std::vector<std::pair<std::string, std::string>> cases{
      {R"(.rows[0] = "zzzzzzz")", "square A1 is in none of its"},
      {".prize.row = 40", "0 to 8"},
      {R"(.prize.square = "Z9")", "but its `square` is Z9"},
      {".rooms |= reverse", "which is in another room"},
      {R"(.doors[0].side = "up")", "a square has no side 'up'"},
      {".doors = []", "no outer door on that side"},
      {R"(.furniture[0].name = "sofa")", "no furniture 'sofa'"},
      {R"(.foes[0].kind = "tiger")", "no foe of the kind 'tiger'"},
      {R"(.look.walls = "jelly")", "jelly"}};
  for (const auto& [filter, cause] : cases) {
    const Outcome outcome =
        sandbox.run(edited(filter) + "goblinpress render edited.json --layout mat -o mat.pdf");
    BOOST_TEST(outcome.status == 1, filter);
    BOOST_TEST(mentions(outcome.err, cause));
  }
}

BOOST_AUTO_TEST_CASE(foes_ways_and_the_prize_leave_no_trace_on_the_mat) {
  const Sandbox sandbox;
  sandbox.output(save_a_race);
  sandbox.output(edited(".prize = .foes[0] | .foes = [] | .ways |= reverse") + "true");
  const auto picture = [&](const char* file, const char* layout) {
    return sandbox.output(fmt::format(
        "goblinpress render {}.json --layout {} --format svg -q -o - | cksum", file, layout));
  };
  BOOST_TEST(picture("realm", "mat") == picture("edited", "mat"));
  BOOST_TEST(picture("realm", "inside") != picture("edited", "inside"));
}

BOOST_AUTO_TEST_CASE(the_mat_measures_one_inch_a_square) {
  const Sandbox sandbox;
  // Magenta floors and nothing else. Every plan reaches all four sides of its 7 by 9 squares.
  sandbox.write("pack/templates/bare.toml", R"(
[part.plan.fittings]
anchors = { floor = "plan.magenta" }

[part.plan.magenta]
steady = true
draw = [{ blob = "-50,-50! 50,-50! 50,50! -50,50!", color = "#ff00ff" }]
)");
  for (const std::string paper : {"a4", "letter"}) {
    std::istringstream size(sandbox.output(
        "goblinpress realm --seed plan --layout mat --pack pack -q -o mat.pdf --paper " + paper +
        " && pdftoppm -r 100 mat.pdf | convert - -fuzz 20% -fill white +opaque magenta -trim "
        "-format '%w %h' info:"));
    int width = 0;
    int height = 0;
    size >> width >> height;
    BOOST_TEST(std::abs(width - 700) <= 3, paper << " is " << width << " wide");
    BOOST_TEST(std::abs(height - 900) <= 3, paper << " is " << height << " high");
  }
}

BOOST_AUTO_TEST_SUITE_END()
