// What the sheets of one seed share: draws that are made once, and other kinds' sheets.
#include "roll/edit.hpp"
#include "support.hpp"

using namespace goblinpress;

BOOST_AUTO_TEST_SUITE(shared_suite)

namespace {

const std::string hunt = R"(
  pack.seeds = "word"
  option.size = { type = "integer", default = 1 }
  table.word.entries = ["fern-{d1000}"]
  table.beast.entries = [{ name = "owl", age = "{d1000}" }, { name = "eel", age = "{d1000}" }]
  table.card = { deal = true, entries = ["p", "q", "r", "s", "t", "u"] }
  [recipe.den]
  beast = { draw = "beast", once = true }
  _depth = "{d1000}"
  name = "{card} {_depth} {options.size}"
  late = "{d1000}"
  [recipe.chart]
  _beast = { draw = "beast", once = true }
  title = "{_beast.name} {_beast.age}"
  luck = "{d1000}"
  second = { generate = "sheet", kind = "den", start = 2 }
  short = { generate = "sheet", kind = "den", until = "name" }
  dens = { generate = "sheet", kind = "den", count = 6, gives = { name = "{it.name}", tale = "{card}" } }
)";

struct Hunt {
  explicit Hunt(const std::string& toml = hunt)
      : pack({file_of("pack.toml", toml.substr(0, toml.find("table."))),
              file_of("tables/t.toml", toml.substr(toml.find("table.")))}),
        game(pack) {}

  Value rerolled(const Value& sheet, const std::string& path) const {
    return reroll({game, "moss"}, sheet, field_path(path), Stream("luck")).sheet;
  }

  Pack pack;
  Game game;
};

std::string refusal(const std::string& toml) {
  return error_of([&] { Hunt("table.t.entries = [1]\n" + toml).game.roll_sheet("a", "moss", 1); });
}

}  // namespace

BOOST_AUTO_TEST_CASE(a_draw_made_once_is_the_same_on_every_sheet_and_kind_of_a_seed) {
  const Hunt tables;
  std::set<std::string> titles;
  for (int i = 0; i < 20; ++i) {
    const std::string seed = std::to_string(i);
    const Value beast = tables.game.roll_sheet("den", seed, 1).at("beast");
    BOOST_TEST((tables.game.roll_sheet("den", seed, 9).at("beast") == beast));
    const std::string title = roll_recorded(tables.game, "chart", seed, 4).at("title").text();
    BOOST_TEST(title == beast.at("name").text() + " " + beast.at("age").shown());
    titles.insert(title);
  }
  BOOST_TEST(titles.size() > 15U);
}

BOOST_AUTO_TEST_CASE(another_sheet_is_the_one_that_its_seed_and_options_give) {
  const Hunt tables;
  const RollOptions options{{{"size", 7}}};
  const Value chart = roll_recorded(tables.game, "chart", "moss", 3, options);
  BOOST_TEST((chart.at("second") == tables.game.roll_sheet("den", "moss", 2, options)));
  BOOST_TEST(chart.at("short").find("late") == nullptr);
  std::set<std::string> tales;
  for (int number = 1; number <= 6; ++number) {
    const Value& den = chart.at("dens").list().at(number - 1);
    BOOST_TEST(
        (den.at("name") == tables.game.roll_sheet("den", "moss", number, options).at("name")));
    tales.insert(den.at("tale").text());
  }
  BOOST_TEST(tales.size() == 6U);
}

BOOST_AUTO_TEST_CASE(rerolls_leave_what_is_shared) {
  const Hunt tables;
  const Value chart = roll_recorded(tables.game, "chart", "moss", 1);
  const Value twice = tables.rerolled(tables.rerolled(chart, ""), "");
  BOOST_TEST((twice.at("luck") != chart.at("luck")));
  BOOST_TEST((twice.at("title") == chart.at("title")));
  BOOST_TEST((twice.at("second") == chart.at("second")));

  const Value den = tables.rerolled(chart, "dens.2.tale").at("dens").list().at(1);
  BOOST_TEST((den.at("tale") != chart.at("dens").list().at(1).at("tale")));
  BOOST_TEST((den.at("name") == chart.at("dens").list().at(1).at("name")));
  for (const char* path : {"second", "second.name", "dens.2.name"})
    BOOST_TEST(mentions(error_of([&] { tables.rerolled(chart, path); }), "is shared"));
}

BOOST_AUTO_TEST_CASE(what_is_shared_can_be_set_and_the_edit_stays) {
  const Hunt tables;
  const Value den = roll_recorded(tables.game, "den", "moss", 1);
  const Value edited =
      set_field_of({tables.game, "moss"}, den, field_path("beast.name"), "yak").sheet;
  const Value beast = tables.rerolled(edited, "").at("beast");
  BOOST_TEST(beast.at("name").text() == "yak");
  BOOST_TEST((beast.at("age") == den.at("beast").at("age")));
}

BOOST_AUTO_TEST_CASE(mistakes_and_endless_rolls_are_refused) {
  BOOST_TEST(mentions(refusal("recipe.a.x = { generate = 'sheet', kind = 'b' }\n"
                              "recipe.b.x = { generate = 'sheet', kind = 'a' }"),
                      "without end"));
  BOOST_TEST(mentions(
      refusal("table.u.entries = [{ draw = 'u', once = true }]\nrecipe.a.x = '{u}'"), "64 deep"));
  BOOST_TEST(mentions(refusal("recipe.a.x = { generate = 'sheet', kind = 'b', count = 1000 }\n"
                              "recipe.b.x = '{range(1000) | map(range(100)) | count}'"),
                      "one sheet may"));
  BOOST_TEST(mentions(refusal("recipe.a.x = { generate = 'sheet', kind = 'z' }"), "no kind"));
  BOOST_TEST(mentions(refusal("recipe.a.x = { generate = 'sheet', kind = 'b', until = 'z' }\n"
                              "recipe.b.x = 1"),
                      "no field 'z'"));
  BOOST_TEST(mentions(refusal("recipe.a.x = { draw = 't', once = true, pin = 'p' }"), "a pin"));
}

BOOST_AUTO_TEST_SUITE_END()
