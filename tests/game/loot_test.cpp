#include <utility>

#include "base/words.hpp"
#include "support.hpp"

using namespace goblinpress;

BOOST_AUTO_TEST_SUITE(loot_suite)

namespace {

constexpr int sample = 20'000;

ItemOptions weapons(double power) {
  ItemOptions asked;
  asked.kind = "weapon";
  asked.power = power;
  return asked;
}

std::map<std::string, int> tally(const ItemOptions& asked,
                                 const std::function<std::string(const Value&)>& outcome,
                                 int count = sample) {
  std::map<std::string, int> counts;
  // Each from its own seed, so that the decks cannot even the counts out.
  for (int i = 0; i < count; ++i)
    ++counts[outcome(roll("loot", std::to_string(i), 1, asked).at("item"))];
  return counts;
}

std::string attribute(const Value& item, const std::string& slot) {
  for (const Value& each : item.at("attributes").list()) {
    if (each.at("slot").text() == slot) return each.at("name").text();
  }
  return "none";
}

std::string has_slot(const Value& item, const std::string& slot) {
  return attribute(item, slot) == "none" ? "" : slot;
}

std::string refusal(const std::function<void(ItemOptions&)>& wish,
                    const std::string& kind = "loot") {
  ItemOptions asked;
  wish(asked);
  return error_of([&] { roll(kind, "seed", 1, asked); });
}

// How many base types every tier needs, which is also how many goblins are dealt without twins.
std::map<std::string, int> gear_in_a_tier() {
  return {{"weapon", 8}, {"armor", 4}, {"shield", 4}};
}

std::size_t different_gear(const std::string& kind, const std::string& seed, int goblins,
                           ItemOptions asked) {
  asked.kind = kind;
  std::set<std::string> bases;
  for (int number = 1; number <= goblins; ++number) {
    const Value goblin = roll("goblin", seed, number, asked);
    for (const Value& item : goblin.at("loot").list()) {
      if (item.at("kind").text() == kind) bases.insert(item.at("base").text());
    }
  }
  return bases.size();
}

}  // namespace

BOOST_AUTO_TEST_CASE(power_multiplies_the_chance_of_a_prefix) {
  for (const auto& [power, percent] :
       std::map<double, double>{{.6, 15}, {1, 25}, {1.2, 30}, {100, 95}}) {
    const auto counts =
        tally(weapons(power), [](const Value& item) { return has_slot(item, "prefix"); });
    BOOST_TEST(fits(counts, {{"prefix", percent}, {"", 100 - percent}}));
  }
}

BOOST_AUTO_TEST_CASE(the_other_attributes_have_their_chances) {
  const ItemOptions plain = weapons(1);
  BOOST_TEST(fits(tally(plain, [](const Value& item) { return attribute(item, "bonus"); }),
                  {{"+1", 12}, {"+2", 5}, {"+3", 2.5}, {"+4", 1.2}, {"+5", .6}, {"none", 78.7}}));
  BOOST_TEST(fits(
      tally(plain,
            [](const Value& item) { return has_slot(item, "noun") + has_slot(item, "adjective"); }),
      {{"", 70}, {"noun", 15}, {"nounadjective", 15}}));
  BOOST_TEST(fits(tally(plain,
                        [](const Value& item) {
                          return has_slot(item, "element") + has_slot(item, "double-element") +
                                 has_slot(item, "crippling");
                        }),
                  {{"", 91.5}, {"element", 8}, {"double-element", .4}, {"crippling", .1}}));
}

BOOST_AUTO_TEST_CASE(variance_draws_evenly_inside_its_window) {
  for (const int tier : {1, 3, 6}) {
    std::map<std::string, double> shares;
    for (const auto& [reach, percent] : std::map<int, double>{{0, 50}, {1, 30}, {2, 20}}) {
      std::vector<std::string> inside;
      for (const Entry& base : engine().game().tables().at("weapon").entries()) {
        if (std::abs(base.source.at("tier").integer() - tier) <= reach)
          inside.push_back(base.source.shown());
      }
      for (const std::string& name : inside)
        shares[name] += percent / static_cast<double>(inside.size());
    }
    ItemOptions asked = weapons(0);
    asked.tier = tier;
    asked.variance = true;
    BOOST_TEST(
        fits(tally(asked, [](const Value& item) { return item.at("base").text(); }), shares));
  }
}

BOOST_AUTO_TEST_CASE(a_rating_range_matches_plain_rolls_filtered) {
  const auto outcome = [](const Value& item) {
    return item.at("kind").text() + item.at("rating").shown();
  };
  for (const RatingRange range : {RatingRange{1, 4}, RatingRange{8, 12}}) {
    std::map<std::string, double> filtered;
    for (const auto& [name, count] : tally({}, outcome, 3 * sample)) {
      if (range.holds(std::stoi(name.substr(name.find_first_of("0123456789")))))
        filtered[name] = count;
    }
    ItemOptions asked;
    asked.rating = range;
    BOOST_TEST(fits(tally(asked, outcome, 2000), filtered));
  }
}

BOOST_AUTO_TEST_CASE(nothing_is_impossible_and_nothing_is_certain) {
  BOOST_TEST(tally(weapons(.1), [](const Value& item) { return attribute(item, "bonus"); })["+5"] >
             0);
  // One item in 160,000 is plain at this power, so the rating range is what finds one.
  ItemOptions asked = weapons(100);
  asked.rating = {1, 1};
  BOOST_TEST(roll("loot", "plain", 1, asked).at("item").at("attributes").list().empty());
  asked = weapons(.001);
  asked.rating = {32, 32};
  BOOST_TEST(roll("loot", "rare", 1, asked).at("item").at("name").text().starts_with("Crippling"));
}

BOOST_AUTO_TEST_CASE(ratings_and_modifiers_add_up) {
  const std::map<std::string, int> points{
      {"noun", 2},       {"prefix", 3}, {"adjective", 4}, {"element", 6}, {"double-element", 11},
      {"crippling", 12}, {"+1", 5},     {"+2", 7},        {"+3", 8},      {"+4", 9},
      {"+5", 10}};
  for (int number = 1; number <= 2000; ++number) {
    const Value item = roll("loot", "sums", number, weapons(4)).at("item");
    int rating = 1;
    auto damage = engine()
                      .game()
                      .tables()
                      .at("weapon")
                      .entry_named(item.at("base").text())
                      .source.at("modifiers")
                      .at("damage")
                      .integer();
    for (const Value& each : item.at("attributes").list()) {
      rating += points.at(each.at(each.at("slot").text() == "bonus" ? "name" : "slot").text());
      damage += each.at("modifiers").get("damage", 0).integer();
      BOOST_REQUIRE(mentions(item.at("name").text(), each.at("name").text()));
    }
    BOOST_REQUIRE(item.at("rating").integer() == rating);
    BOOST_REQUIRE(item.at("modifiers").at("damage").integer() == damage);
  }
}

BOOST_AUTO_TEST_CASE(named_things_are_forced_and_the_rest_rolls_as_usual) {
  ItemOptions asked;
  asked.with = {"shocking", "RUSTY", "cleaver", "immense", "of Spite", "+2"};
  const Value item = roll("loot", "named", 1, asked).at("item");
  BOOST_TEST(item.at("name").text() == "Shocking Rusty Cleaver of Immense Spite +2");
  BOOST_TEST(item.at("rating").integer() == 23);
  BOOST_TEST(item.at("modifiers").at("damage").integer() == 2 + 2 - 1 + 1 + 1 + 2);

  asked.with = {"Freezing", "Flaming"};
  BOOST_TEST(attribute(roll("loot", "named", 1, asked).at("item"), "double-element") ==
             "Freezing Flaming");
  asked.with = {"Freezing"};
  BOOST_TEST(fits(
      tally(
          asked,
          [](const Value& each) { return attribute(each, "element") + has_slot(each, "prefix"); },
          4000),
      {{"Freezing", 75}, {"Freezingprefix", 25}}));
  asked.with = {"Immense"};
  BOOST_TEST(tally(
                 asked, [](const Value& each) { return has_slot(each, "noun"); }, 200)["noun"] ==
             200);
}

BOOST_AUTO_TEST_CASE(the_same_asked_arm_goblins) {
  ItemOptions asked;
  asked.tier = 5;
  asked.kind = "shield";
  asked.with = {"Battle Axe", "Flaming"};
  const List loot = roll("goblin", "armed", 1, asked).at("loot").list();
  BOOST_TEST(loot[0].at("base").text() == "Battle Axe");
  BOOST_TEST(loot[2].at("kind").text() == "shield");
  for (const Value& item : loot)
    BOOST_TEST((item.at("tier").integer() == 5 && attribute(item, "element") == "Flaming"));
}

BOOST_AUTO_TEST_CASE(impossible_asked_are_refused) {
  BOOST_TEST(mentions(refusal([](ItemOptions& w) {
                        w.rating = {2, 2};
                      }),
                      "are 1, 3 to 4 and 6 to 32"));
  BOOST_TEST(mentions(refusal([](ItemOptions& w) {
                        w.with = {"Rusty", "Soggy"};
                      }),
                      "cannot be Rusty and Soggy"));
  BOOST_TEST(mentions(refusal([](ItemOptions& w) {
                        w.with = {"Cleaver", "Barrel"};
                      }),
                      "cannot be both"));
  BOOST_TEST(mentions(refusal([](ItemOptions& w) {
                        w.with = {"Fireball", "Rusty"};
                      }),
                      "a scroll takes no attributes"));
  BOOST_TEST(mentions(refusal([](ItemOptions& w) { w.with = {"Cleaver"}, w.tier = 5; }, "goblin"),
                      "Cleaver is tier 2"));
  BOOST_TEST(mentions(refusal([](ItemOptions& w) { w.with = {"Cleaver"}, w.kind = "armor"; }),
                      "rule out"));
  BOOST_TEST(mentions(refusal([](ItemOptions& w) { w.variance = true; }), "add --tier"));
}

BOOST_AUTO_TEST_CASE(an_inactive_entry_is_never_drawn) {
  std::vector<File> files = over_built_in();
  for (File& file : files) {
    std::string text(file.path.starts_with("tables/loot/") ? file.bytes : "");
    for (const std::string name : {"Cleaver", "Flaming", "Freezing"}) {
      const auto at = text.find("name = \"" + name);
      if (at != std::string::npos) file = file_of(file.path, text.insert(at, "active = false, "));
    }
  }
  const Engine changed(files, all_generators());
  const Game& game = changed.game();
  std::string names;
  for (int number = 1; number <= 300; ++number)
    names += game.roll_sheet("loot", "off", number, asking_for(weapons(100)))
                 .at("item")
                 .at("name")
                 .text();
  BOOST_TEST(mentions(names, "Shocking"));
  for (const char* off : {"Cleaver", "Flaming", "Freezing"}) BOOST_TEST(!mentions(names, off));
}

BOOST_AUTO_TEST_CASE(the_tables_are_deep_enough_and_share_no_name) {
  const std::map<std::string, std::size_t> least{
      {"weapon", 48},    {"armor", 24},          {"shield", 24},
      {"trinket", 30},   {"scroll", 4},          {"item_prefix", 30},
      {"item_noun", 40}, {"item_adjective", 20}, {"element", 3}};
  std::set<std::string> names;
  for (const auto& [table, count] : least) {
    const auto& entries = engine().game().tables().at(table).entries();
    BOOST_TEST(entries.size() >= count);
    for (const Entry& entry : entries)
      BOOST_TEST(names.insert(as_typed(entry.source.shown())).second, entry.source.shown());
  }
}

BOOST_AUTO_TEST_CASE(every_tier_has_enough_gear_and_each_its_own_drawing) {
  for (const auto& [kind, least] : gear_in_a_tier()) {
    std::map<std::int64_t, int> in_tier;
    std::set<std::string> drawings;
    for (const Entry& base : engine().game().tables().at(kind).entries()) {
      ++in_tier[base.source.at("tier").integer()];
      const std::string art = base.source.at("art").text();
      BOOST_TEST(drawings.insert(art).second, art << " is used twice");
    }
    for (int tier = 1; tier <= 6; ++tier)
      BOOST_TEST(in_tier[tier] >= least, "tier " << tier << " is short of " << kind);
  }
}

BOOST_AUTO_TEST_CASE(a_party_has_no_twin_gear_at_any_tier) {
  std::map<std::string, ItemOptions> orders{{"starting loot", {}}};
  for (int tier = 1; tier <= 6; ++tier) {
    ItemOptions asked;
    asked.tier = tier;
    orders["tier " + std::to_string(tier)] = asked;
    asked.variance = true;
    orders["around tier " + std::to_string(tier)] = asked;
  }
  for (const auto& [order, asked] : orders) {
    for (const auto& [kind, goblins] : gear_in_a_tier()) {
      for (const char* seed : {"ash", "birch", "cedar", "damson", "elm"}) {
        BOOST_TEST(std::cmp_equal(different_gear(kind, seed, goblins, asked), goblins),
                   "twin " << kind << " in " << order << " of seed " << seed);
      }
    }
  }
}

BOOST_AUTO_TEST_SUITE_END()
