// A seed is a promise: these values must never change, under any compiler.
#include "generators/overland/map.hpp"
#include "support.hpp"

using namespace goblinpress;

BOOST_AUTO_TEST_SUITE(pinned_suite)

BOOST_AUTO_TEST_CASE(known_seeds_give_known_sheets) {
  const Pack pack({file_of("tables/t.toml", R"(
    table.pet = { deal = true, entries = ["ant", "bee", "cat", "dog", "eel"] }
    table.hat.entries = ["cap", { text = "fez", weight = 2.5 }, "wig {2d6}"]
    table.base.entries = [{ name = "Stick", tier = 1 }, { name = "Pike", tier = 2 }]
    recipe.r = { pet = "{pet | a}", hats = { draw = "hat", count = 2 }, gold = "{3d100}", _item = { forge = "f", tier = 1, variance = true }, item = "{_item.name}" }
    [forge.f]
    name = "{prefix} {base}"
    tiers = 2
    variance = [1, 1]
    points = 1
    cap = 95
    kinds.thing = { draw = "base", main = "damage" }
    groups.prefix.options = [{ draw = [{ name = "Odd" }, { name = "Wet" }], points = 1, chance = 60 }])")},
                  all_generators().sections);
  const Game game(pack, all_generators().rules);
  std::string rolled;
  for (const auto& [seed, number] :
       {std::pair("tuesday", 1), std::pair("tuesday", 9), std::pair("žába", 1'000'000)}) {
    const Value sheet = game.roll_sheet("r", seed, number);
    for (const char* field : {"pet", "hats", "gold", "item"})
      rolled += sheet.at(field).shown() + "; ";
  }
  BOOST_TEST(rolled ==
             "a cat; wig 11, fez; 81; Pike; an ant; fez, cap; 107; Odd Pike; a cat; wig 11, fez; "
             "123; Wet Stick; ");
}

BOOST_AUTO_TEST_CASE(a_known_seed_gives_a_known_map) {
  const Record look{{"coast", "bay"}, {"woods", 20}, {"heights", 10}};
  const List sites{Record{{"lies", "start"}}, Record{{"lies", "late"}}, Record{{"lies", "end"}}};
  const Value map = roll_map(look, sites, Stream("tuesday"));
  BOOST_TEST(map.at("rows").list()[5].text() + " " + map.at("trails").list()[0].text() ==
             "=~*..=.......... B15 B14 B13 C13 C12 C11 C10 D10 D9 D8");
}

BOOST_AUTO_TEST_SUITE_END()
