#include "generators/overland/map.hpp"
#include "generators/overland/map_drawing.hpp"
#include "support.hpp"

using namespace goblinpress;

BOOST_AUTO_TEST_SUITE(map_suite)

namespace {

using Square = std::pair<int, int>;

Square square_of(const Value& site) {
  return {site.at("row").integer(), site.at("column").integer()};
}

// Written against the saved format alone, with none of the generator's code.
std::set<Square> flood(const Value& map, Square start) {
  const List& rows = map.at("rows").list();
  std::set<Square> reached;
  std::vector<Square> open{start};
  while (!open.empty()) {
    const auto [row, column] = open.back();
    open.pop_back();
    if (row < 0 || column < 0 || row >= std::ssize(rows) || column >= std::ssize(rows[row].text()))
      continue;
    if (map.at("blocked").text().find(rows[row].text()[column]) != std::string::npos) continue;
    if (!reached.insert({row, column}).second) continue;
    open.insert(open.end(),
                {{row - 1, column}, {row + 1, column}, {row, column - 1}, {row, column + 1}});
  }
  return reached;
}

std::vector<Square> squares_of(const Value& trail) {
  std::vector<Square> squares;
  std::istringstream words(trail.text());
  for (std::string word; words >> word;) {
    squares.emplace_back(std::string("ABCDEFGHJKLMNOPQRSTUVWXYZ").find(word[0]),
                         std::stoi(word.substr(1)) - 1);
  }
  return squares;
}

std::size_t place_of(const Value& map, const std::string& lies) {
  const List& sites = map.at("sites").list();
  return std::ranges::find(sites, lies, [](const Value& site) { return site.at("lies").text(); }) -
         sites.begin();
}

// To each site, by the best route.
std::vector<int> ticks_from(const Value& map, std::size_t site, bool daring = true) {
  std::vector<int> ticks(map.at("sites").list().size(), 99);
  ticks.at(site) = 0;
  for (std::size_t pass = 0; pass < ticks.size(); ++pass) {
    for (const Value& leg : map.at("legs").list()) {
      if (leg.at("risky").boolean() && !daring) continue;
      int& from = ticks.at(leg.at("from").integer() - 1);
      int& to = ticks.at(leg.at("to").integer() - 1);
      from = std::min(from, to + leg.at("ticks").integer_between(1, 2));
      to = std::min(to, from + leg.at("ticks").integer_between(1, 2));
    }
  }
  return ticks;
}

// What holds at any size. Returns how many squares, other than the sites', are on two trails.
int check_walks(const Value& map) {
  const List& sites = map.at("sites").list();
  const std::set<Square> reached = flood(map, square_of(sites.front()));
  std::set<Square> trodden;
  for (const Value& site : sites) {
    BOOST_REQUIRE(reached.contains(square_of(site)));
    BOOST_REQUIRE(trodden.insert(square_of(site)).second);
  }
  List trails = map.at("trails").list();
  std::ranges::copy(map.at("spurs").list(), std::back_inserter(trails));
  const List& legs = map.at("legs").list();
  BOOST_REQUIRE(legs.size() == trails.size());
  std::vector<int> ends(sites.size());
  int shared = 0;
  for (std::size_t i = 0; i < legs.size(); ++i) {
    const std::vector<Square> walk = squares_of(trails[i]);
    const Value& from = sites.at(legs[i].at("from").integer() - 1);
    const Value& to = sites.at(legs[i].at("to").integer() - 1);
    ++ends[&from - sites.data()];
    ++ends[&to - sites.data()];
    BOOST_REQUIRE((walk.front() == square_of(from) && walk.back() == square_of(to)));
    BOOST_REQUIRE((from.at("lies") == "aside" || to.at("lies") == "aside") ==
                  (i >= map.at("trails").list().size()));
    for (std::size_t step = 1; step < walk.size(); ++step) {
      const auto [row, column] = walk[step];
      BOOST_REQUIRE(
          std::abs(row - walk[step - 1].first) + std::abs(column - walk[step - 1].second) == 1);
      BOOST_REQUIRE(reached.contains(walk[step]));
      if (step + 1 < walk.size() && !trodden.insert(walk[step]).second) ++shared;
    }
  }
  BOOST_REQUIRE(std::ranges::min(ends) >= 2);
  return shared;
}

List sites_lying(const std::string& places) {
  List sites;
  std::istringstream words(places);
  for (std::string lies; words >> lies;)
    sites.emplace_back(Record{{"lies", lies}, {"label", "Site"}, {"art", "site.camp"}});
  return sites;
}

const std::vector<std::string> shapes{"river",  "islands", "streets", "caverns",
                                      "desert", "marsh",   "craters"};

// What a drawn map has on top of everything, and the points that its trails pass through.
struct Overlay {
  std::vector<Rect> labels;  // the title and the compass too
  std::vector<Rect> markers;
  std::vector<Point> treads;

  explicit Overlay(const Value& map, bool secrets = true) {
    const Design& design = engine().design();
    std::vector<Diagnostic> warnings;
    std::u32string missing;
    const Record with{{"title", "The Undercity of Extra Helpings"}, {"secrets", secrets}};
    const Group whole = draw_map({map, Record{}, with, design.parts(), design.theme("color"),
                                  Rect{0, 0, 400, 300}, warnings, missing});
    const std::vector<Mark>& inside = std::get<Group>(whole.content->marks.front()).content->marks;
    for (const Mark& mark : inside) {
      if (const auto* stroke = std::get_if<Stroke>(&mark);
          stroke != nullptr && stroke->width > 3.5 && stroke->width < 20)
        follow(stroke->path);
    }
    for (const Mark& mark : std::get<Group>(inside.back()).content->marks) {
      if (const auto* group = std::get_if<Group>(&mark))
        (group->recurs ? markers : labels)
            .push_back(group->transform.around(group->content->bounds()));
    }
  }

  void follow(const Path& path) {
    std::size_t next = 0;
    for (const Path::Verb verb : path.verbs) {
      if (verb == Path::Verb::curve) {
        const Point* p = &path.points[next - 1];
        // By length, since one curve may be a whole street.
        const int steps = 4 + static_cast<int>(length(p[3] - p[0]) / 3);
        for (int step = 0; step <= steps; ++step)
          treads.push_back(Cubic{p[0], p[1], p[2], p[3]}.at(1.0 * step / steps));
      }
      next += Path::points_of(verb);
    }
  }

  bool on_a_trail(const Rect& rect) const {
    return std::ranges::any_of(treads, [&](Point at) { return rect.overlaps(Rect::at(at, {})); });
  }

  // Bounds are generous, so neighbours may graze.
  int collisions() const {
    int count = 0;
    for (const Rect& label : labels) {
      const auto under = [&](const Rect& other) {
        return &other != &label && label.grown(-4).overlaps(other.grown(-4));
      };
      if (on_a_trail(label) || std::ranges::any_of(labels, under) ||
          std::ranges::any_of(markers, under))
        ++count;
    }
    return count;
  }
};

}  // namespace

BOOST_AUTO_TEST_CASE(a_thousand_maps_can_be_walked_and_make_a_fair_journey) {
  constexpr int maps = 1000;
  std::map<std::string, int> tally;
  for (int i = 0; i < maps; ++i) {
    BOOST_TEST_CONTEXT("map " << i) {
      const Value map = roll("realm", std::to_string(i / 10), i % 10 + 1).at("map");
      BOOST_REQUIRE(check_walks(map) == 0);
      const std::size_t start = place_of(map, "start");
      const std::size_t seat = place_of(map, "late");
      const std::size_t end = place_of(map, "end");
      int shortcuts = 0;
      for (const Value& leg : map.at("legs").list()) {
        const std::set<std::size_t> joined{static_cast<std::size_t>(leg.at("from").integer() - 1),
                                           static_cast<std::size_t>(leg.at("to").integer() - 1)};
        BOOST_REQUIRE((joined != std::set{start, seat}));
        shortcuts += leg.at("risky").boolean() ? 1 : 0;
        tally["slow legs"] += leg.at("ticks") == 2 ? 1 : 0;
        ++tally["legs"];
      }
      BOOST_REQUIRE((shortcuts == 1 || shortcuts == 2));
      const std::vector<int> out = ticks_from(map, start);
      const std::vector<int> back = ticks_from(map, seat);
      const std::vector<int> safely = ticks_from(map, start, false);
      BOOST_REQUIRE(std::ranges::max(safely) < 99);
      BOOST_REQUIRE(back[end] <= 2);
      tally["3 ticks to the seat"] += out[seat] == 3 ? 1 : 0;
      tally["sooner by a shortcut"] += out[seat] < safely[seat] ? 1 : 0;
      for (std::size_t site = 0; site < out.size(); ++site) {
        if (site == start || site == seat || site == end) continue;
        ++tally["errands"];
        tally["errands over 6 ticks"] += out[site] + back[site] + back[end] > 6 ? 1 : 0;
      }
      ++tally[map.at("shape").text()];
    }
  }
  for (const auto& [what, count] : tally) BOOST_TEST_MESSAGE(what << ": " << count);
  BOOST_TEST(tally["3 ticks to the seat"] > maps * .9);
  BOOST_TEST(tally["sooner by a shortcut"] > maps * .6);
  BOOST_TEST(tally["errands over 6 ticks"] < tally["errands"] * .03);
  BOOST_TEST(std::abs(1.0 * tally["slow legs"] / tally["legs"] - .33) < .05);
  for (const std::string& shape : shapes)
    BOOST_TEST((tally[shape] > 0 && tally[shape] < maps / 3), shape);
}

BOOST_AUTO_TEST_CASE(every_kind_can_be_walked_at_any_size_where_the_land_is_all_mountain) {
  const std::vector<std::pair<MapSize, std::string>> cases{
      {{8, 8}, "start end"},
      {{8, 8}, "start early early middle middle middle late late end aside aside aside"},
      {{8, 40}, "start late end aside"},
      {{12, 16}, "start early middle middle late end"},
      {{12, 16}, "middle middle middle aside aside aside"},
      {{25, 40}, "start early early middle middle middle late late end aside aside aside"}};
  for (const std::string& shape : shapes) {
    const Record look{{"shape", shape}, {"coast", "none"}, {"heights", 100}, {"woods", 0}};
    for (const auto& [size, places] : cases) {
      BOOST_TEST_CONTEXT(shape << ", " << size.columns << " wide: " << places) {
        for (int i = 0; i < 3; ++i)
          check_walks(roll_map(look, sites_lying(places), Stream(shape).fork(i), size));
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(every_era_has_three_lands_of_two_kinds_and_each_says_what_it_costs) {
  const auto& tables = engine().game().tables();
  for (const Entry& era : tables.at("era").entries()) {
    const auto& lands = tables.at("era_" + era.source.at("id").text() + "_land").entries();
    std::set<std::string> kinds;
    for (const Entry& land : lands) {
      const Value& terrain = land.source.at("terrain");
      kinds.insert(terrain.at("shape").text());
      BOOST_TEST(land.source.at("name").text().size() <= 9U);
      for (const char* key : {"going", "risk"}) {
        const std::string& text = terrain.at(key).text();
        const auto starts_a_letter = [](char byte) { return (byte & 0xc0) != 0x80; };
        BOOST_TEST((std::ranges::count_if(text, starts_a_letter) <= 60 && text.ends_with('.')),
                   text);
      }
    }
    BOOST_TEST((lands.size() >= 3U && kinds.size() >= 2U), era.source.shown());
  }
}

BOOST_AUTO_TEST_CASE(a_land_is_what_its_name_says_and_the_moon_is_dry) {
  const std::map<std::string, std::string> promised{
      {"Isles", "islands"},   {"Keys", "islands"},   {"Marshes", "marsh"}, {"Fens", "marsh"},
      {"Streets", "streets"}, {"Alleys", "streets"}, {"Caves", "caverns"}, {"Mines", "caverns"},
      {"Dunes", "desert"},    {"Craters", "craters"}};
  std::set<std::string> met;
  for (int i = 0; i < 240; ++i) {
    const Value realm = roll("realm", "names", i + 1);
    const Value& map = realm.at("map");
    for (const auto& [word, shape] : promised) {
      if (realm.at("name").text().find(word + " of ") == std::string::npos) continue;
      met.insert(word);
      BOOST_TEST(map.at("shape").text() == shape, realm.at("name").text());
    }
    if (realm.at("era").at("name") != "Moon Colony") continue;
    met.insert("Moon");
    BOOST_TEST((map.at("look").find("boat") == nullptr && map.at("river").text().empty()));
  }
  BOOST_TEST(met.size() == promised.size() + 1);
}

BOOST_AUTO_TEST_CASE(no_label_covers_a_trail_a_marker_or_another_label) {
  for (int i = 0; i < 144; ++i) {
    BOOST_TEST_CONTEXT("seed labels, realm " << i + 1) {
      const Value map = roll("realm", "labels", i + 1).at("map");
      const bool secrets = i % 4 != 0;
      const Overlay overlay(map, secrets);
      BOOST_TEST(overlay.collisions() == 0);
      BOOST_TEST(overlay.markers.size() == map.at(secrets ? "legs" : "trails").list().size());
      for (const Rect& marker : overlay.markers) BOOST_TEST(overlay.on_a_trail(marker.grown(-14)));
    }
  }
}

BOOST_AUTO_TEST_CASE(a_label_on_a_trail_would_be_noticed) {
  Overlay overlay(roll("realm", "labels").at("map"));
  overlay.labels.push_back(Rect::at(overlay.treads.at(90), {}).grown(10));
  BOOST_TEST(overlay.collisions() > 0);
}

BOOST_AUTO_TEST_CASE(a_terrain_without_a_shape_is_river_country_and_an_unknown_one_is_refused) {
  const Value look = Record{{"coast", "bay"}, {"heights", 10}, {"woods", 10}};
  const List sites = sites_lying("start late end");
  const Value map = roll_map(look, sites, Stream("plain"));
  BOOST_TEST((map.at("shape") == "river" && !map.at("river").text().empty()));
  BOOST_TEST(mentions(
      error_of([&] { roll_map(with_field(look, "shape", "tundra"), sites, Stream("plain")); }),
      "no land has the shape 'tundra'"));
}

BOOST_AUTO_TEST_CASE(edited_legs_are_drawn_or_refused) {
  const Value map = roll("realm", "edited").at("map");
  BOOST_TEST(Overlay(with_field(map, "legs", List{})).markers.empty());
  BOOST_TEST(Overlay(with_field(map, "trails", List{"", "A1"}), false).markers.empty());
  BOOST_TEST(mentions(error_of([&] {
                        const Overlay drawn(with_field(map, "legs", List{Record{{"ticks", 0}}}));
                      }),
                      "1 to 9"));
}

BOOST_AUTO_TEST_CASE(the_flood_fill_can_fail) {
  const Record walled{{"rows", List{".~.", "^.."}}, {"blocked", "~^"}};
  BOOST_TEST(flood(walled, {0, 0}).size() == 1U);
}

BOOST_AUTO_TEST_SUITE_END()
