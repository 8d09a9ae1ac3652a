// A night as files, read back with jq, ImageMagick, pngcheck and poppler.
#include <fmt/format.h>

#include <algorithm>
#include <sstream>

#include "base/words.hpp"
#include "support.hpp"

using namespace goblinpress;

BOOST_AUTO_TEST_SUITE(kit_suite)

namespace {

constexpr const char* small_kit =
    "goblinpress kit --seed kit --paper a4 --players 1 --spares 1 --realms 1 --pixels 50 -q ";

// Rows of four numbers.
std::vector<Board::Line> lines_in(const std::string& text) {
  std::istringstream numbers(text);
  std::vector<Board::Line> lines;
  for (Board::Line line; numbers >> line.from.x >> line.from.y >> line.to.x >> line.to.y;)
    lines.push_back(line);
  return lines;
}

// The file as an importer takes it.
struct Imported {
  Imported(const Sandbox& sandbox, const std::string& file) {
    const auto query = [&](const std::string& filter, const std::string& then = {}) {
      return sandbox.output(fmt::format("jq -r '{}' {} {}", filter, file, then));
    };
    std::istringstream(query(".resolution | .map_size.x, .map_size.y, .pixels_per_grid")) >>
        columns >> rows >> pixels;
    walls = lines_in(query(".line_of_sight[][] | .x, .y"));
    doors = lines_in(query(".portals[].bounds[] | .x, .y"));
    grey = query(".image", "| base64 -d | convert png:- -depth 8 gray:-");
  }

  // Whether there is ink within a sixth of a square, to either side of a line through this point.
  bool inked_across(Point at, Point along) const {
    for (int step = -pixels / 6; step <= pixels / 6; ++step) {
      const Point pixel = at * pixels + across(unit(along)) * step;
      const auto place =
          static_cast<std::size_t>(pixel.y) * columns * pixels + static_cast<std::size_t>(pixel.x);
      if (static_cast<unsigned char>(grey.at(place)) < 110) return true;
    }
    return false;
  }

  // The share of the walls' length that is on ink, once they are moved by so many squares.
  double share_on_ink(Point shift) const {
    int all = 0;
    int inked = 0;
    for (const auto& [from, to] : walls) {
      const int steps = static_cast<int>(length(to - from) * 10) + 1;
      for (int step = 0; step < steps; ++step, ++all)
        inked += inked_across(lerp(from, to, (step + .5) / steps) + shift, to - from) ? 1 : 0;
    }
    return 1.0 * inked / all;
  }

  int columns = 0;
  int rows = 0;
  int pixels = 0;
  std::vector<Board::Line> walls;
  std::vector<Board::Line> doors;
  std::string grey;
};

int lines_through(const std::vector<Board::Line>& lines, Point at) {
  return static_cast<int>(std::ranges::count_if(lines, [&](const Board::Line& line) {
    return length(at - line.from) + length(line.to - at) < length(line.to - line.from) + 1e-6;
  }));
}

// The letter of the room at a square of the board, which has one more all round than the plan.
char room_at(const Value& inside, int row, int column) {
  const List& rows = inside.at("rows").list();
  if (row < 1 || row > std::ssize(rows)) return '#';
  const std::string line = lower(rows[row - 1].text());
  return column < 1 || column > std::ssize(line) ? '#' : line[column - 1];
}

}  // namespace

BOOST_AUTO_TEST_CASE(the_walls_lie_on_the_picture_and_close_every_room) {
  const Sandbox sandbox;
  sandbox.output("goblinpress realm 6 --seed walls --layout mat --dpi 60 -o mat.dd2vtt");
  for (int number = 1; number <= 6; ++number) {
    BOOST_TEST_INFO_SCOPE("realm " << number);
    const Imported mat(sandbox, fmt::format("mat-{}.dd2vtt", number));
    BOOST_REQUIRE(std::ssize(mat.grey) == std::int64_t{60} * mat.columns * 60 * mat.rows);
    BOOST_TEST(mat.share_on_ink({}) > .99);
    BOOST_TEST(mat.share_on_ink({.4, .4}) < .6);

    const Value inside = roll("realm", "walls", number).at("inside");
    BOOST_TEST(mat.doors.size() == inside.at("doors").list().size());
    for (const auto& [from, to] : mat.doors) {
      // Doors are drawn ajar, between two posts.
      BOOST_TEST((mat.inked_across(from, to - from) && mat.inked_across(to, to - from)));
      BOOST_TEST(lines_through(mat.walls, from) * lines_through(mat.walls, to) == 1);
    }
    for (int row = 0; row < mat.rows; ++row) {
      for (int column = 0; column < mat.columns; ++column) {
        for (const int down : {0, 1}) {
          const bool parted =
              room_at(inside, row, column) != room_at(inside, row + down, column + 1 - down);
          for (const double part : {.05, .3, .5, .95}) {
            const Point at =
                down == 1 ? Point{column + part, row + 1.0} : Point{column + 1.0, row + part};
            BOOST_REQUIRE(lines_through(mat.walls, at) + lines_through(mat.doors, at) ==
                          (parted ? 1 : 0));
          }
        }
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(a_mat_has_all_that_importers_read) {
  const Sandbox sandbox;
  sandbox.output("goblinpress realm --layout mat -o mat.dd2vtt");
  BOOST_TEST(sandbox.output(R"(jq -c '[.format, .resolution.map_origin, .resolution.pixels_per_grid,
      .lights, .objects_line_of_sight, (.line_of_sight | map(length) | unique), .image[:8],
      (.portals | map(.closed and .position.x * 2 - .bounds[0].x - .bounds[1].x < 1e-6) | all)]' \
      mat.dd2vtt)") == R"([0.3,{"x":0,"y":0},140,[],[],[2],"iVBORw0K",true])"
                       "\n");
  for (const auto& [arguments, message] : std::map<std::string, std::string>{
           {"--layout land", "no grid, walls or doors in the land layout"},
           {"--layout mat --bleed 3", "--bleed is for PDF, PNG and SVG only"}}) {
    const Outcome refused = sandbox.run("goblinpress realm -o no.dd2vtt " + arguments);
    BOOST_TEST(refused.status == 2);
    BOOST_TEST(mentions(refused.err, message));
  }
  BOOST_TEST(sandbox.listing() == "mat.dd2vtt");
}

BOOST_AUTO_TEST_CASE(every_foe_and_the_ruler_have_a_round_token) {
  const Sandbox sandbox;
  sandbox.output(
      "goblinpress realm --seed kit --shape race --layout token --split --format png -o t");
  RollOptions race;
  race.pins["shape"] = "race";
  const Value realm = roll("realm", "kit", 1, race);
  List cast = realm.at("foes").list();
  cast.push_back(realm.at("king"));
  std::ranges::copy(realm.at("job").at("crew").list(), std::back_inserter(cast));
  BOOST_REQUIRE(cast.size() > 4);
  std::string expected;
  for (std::size_t i = 0; i < cast.size(); ++i)
    expected += fmt::format("1-{}-{}.png 300 0 1\n", i + 1, slug(lower(cast[i].at("name").text())));
  BOOST_TEST(sandbox.output("identify -format '%f %w %[fx:p{9,9}.a] %[fx:p{150,150}.a]\\n' t/*") ==
             expected);
  BOOST_TEST(sandbox.output("md5sum t/* | cut -c-32 | sort | uniq -d").empty());
}

BOOST_AUTO_TEST_CASE(a_kit_has_the_whole_night_and_the_players_have_no_secret) {
  const Sandbox sandbox;
  sandbox.output(small_kit + std::string("-o k"));
  BOOST_TEST(sandbox.output("ls k | xargs") == "gm players\n");
  const Value realm = roll("realm", "kit");
  const auto name_of_goblin = [](int number) {
    return slug(lower(roll("goblin", "kit", number).at("name").text()));
  };
  for (const std::string& path : std::vector<std::string>{
           "players/rules.pdf", "players/players-goblins/1-" + name_of_goblin(1) + ".png",
           "players/spare-goblins/2-" + name_of_goblin(2) + ".pdf", "players/tokens/2-*.png",
           "players/realm-1/land.png", "players/skirmish-1/tokens/4-*.png",
           "gm/realm-1/*-inside.pdf", "gm/realm-1/prize-*.png", "gm/realm-1/tokens/4-*.png"})
    BOOST_TEST(sandbox.run("test -s k/" + path).status == 0, path);
  sandbox.output(
      "jq -r .image k/gm/realm-1/*.dd2vtt | base64 -d | cmp - k/players/realm-1/mat-9x11-50px.png");
  BOOST_TEST(sandbox.output("identify -format '%wx%h ' k/players/*/mat-*") == "450x550 350x350 ");
  BOOST_TEST(sandbox.output("find k -name '*.png' | xargs pngcheck -v | "
                            "awk '$1 == \"chunk\" { print $2 }' | sort -u | xargs") ==
             "IDAT IEND IHDR pHYs\n");

  const auto all_words = [&](const std::string& folder) {
    return as_typed(sandbox.output("cd k/" + folder + R"( && find . && cat chat/* &&
        find . -name '*.pdf' -exec pdftotext -raw {} - \; -exec pdfinfo {} \;)"));
  };
  const std::string players = all_words("players");
  const std::string master = all_words("gm");
  std::vector<std::string> secrets{
      realm.at("king").at("secret").text(), realm.at("king").at("name").text(),
      realm.at("prize").at("item").at("name").text(), realm.at("situation").text(),
      realm.at("foes").list().back().at("name").text()};
  for (const Value& list :
       {realm.at("map").at("sites"), realm.at("inside").at("rooms"), realm.at("foes")}) {
    for (const Value& entry : list.list()) secrets.push_back(entry.at("text").text());
  }
  for (const std::string& secret : secrets) {
    BOOST_TEST(master.find(as_typed(secret)) != std::string::npos,
               "the game master lacks " << secret);
    BOOST_TEST(players.find(as_typed(secret)) == std::string::npos, "the players have " << secret);
  }

  BOOST_TEST(sandbox.output("LC_ALL=C.UTF-8 wc -m k/*/chat/* | awk '$1 >= 2000 { print $2 }'") ==
             "total\n");
  const std::string words = " | LC_ALL=C tr -cs '[:alnum:]' '\\n'";
  BOOST_TEST(sandbox.output("cat k/gm/chat/realm-1-?.md" + words) ==
             sandbox.output("goblinpress realm --seed kit --format md -o -" + words));
}

// Words can be searched for, but pictures cannot.
BOOST_AUTO_TEST_CASE(the_players_pictures_do_not_change_with_the_secrets) {
  const Sandbox sandbox;
  sandbox.output(R"(goblinpress realm --seed kit -o one.json && jq '.sheets[0] |= (del(._roll) |
      .inside.foes[0] = .inside.foes[0] + .inside.prize | .inside.foes |= .[:1] |
      .inside.prize += (.inside.rooms[-1] | {row, column, square}) |
      .map.sites[] |= (if .lies == "aside" then .name = "Moved" | .label = "Moved" else . end))' \
      one.json > two.json)");
  const auto same_in = [&](const std::string& layout) {
    const std::string arguments = " --paper a4 --dpi 30 --format png -o - --layout " + layout;
    return sandbox.output("goblinpress render one.json" + arguments) ==
           sandbox.output("goblinpress render two.json" + arguments);
  };
  BOOST_TEST(same_in("land"));
  BOOST_TEST(same_in("mat"));
  BOOST_TEST(!same_in("page"));
  BOOST_TEST(!same_in("inside"));
}

BOOST_AUTO_TEST_CASE(a_second_kit_keeps_what_the_user_wrote) {
  const Sandbox sandbox;
  const std::string kit =
      "goblinpress kit --seed kit --players 0 --spares 0 --realms 0 --pixels 50 ";
  sandbox.output(kit +
                 "&& cd kit-kit && echo mine > notes.md && echo more > players/chat/rules-1.md");
  BOOST_TEST(mentions(sandbox.run(kit + "-q").err, "rules-1.backup-1.md"));
  BOOST_TEST(sandbox.output("cat kit-kit/notes.md $(find . -name '*backup*')") == "mine\nmore\n");
}

BOOST_AUTO_TEST_CASE(what_cannot_make_a_kit_leaves_nothing) {
  const Sandbox sandbox;
  for (const char* arguments : {"-o -", "--format png", "--paper a5", "--pixels 10"})
    BOOST_TEST(sandbox.run("goblinpress kit " + std::string(arguments)).status == 2, arguments);
  BOOST_TEST(sandbox.listing().empty());
}

BOOST_AUTO_TEST_SUITE_END()
