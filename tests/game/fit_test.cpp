#include <fmt/format.h>

#include "support.hpp"

using namespace goblinpress;

BOOST_AUTO_TEST_SUITE(fit_suite)

namespace {

std::string problems(const Value& sheet, const std::string& paper,
                     const std::string& layout = "page", const std::string& scale = "numbers") {
  return warnings_of(compose(sheet, paper, layout, scale));
}

double width_of(const std::string& text) {
  const Paragraph paragraph(
      {{text + " ", engine().design().theme().style("prose").family->face(false, false)}}, 0);
  return paragraph.wrap(1e6).front().width;
}

// The widest text that a table can give.
std::string longest(const std::string& table) {
  std::string best;
  for (const Entry& entry : engine().game().tables().at(table).entries()) {
    std::string text;
    const Pattern pattern(entry.source.shown());
    for (const auto& [literal, slot] : pattern.pieces())
      text += literal + (slot ? longest(slot->subject()) : "");
    if (width_of(text) > width_of(best)) best = text;
  }
  return best;
}

// The base type with the longest attributes, and every number that an item can show.
Value longest_item(const std::string& base, bool plain) {
  ItemOptions asked;
  asked.with = {base};
  if (plain) return roll("loot", "longest", 1, asked).at("item");
  asked.with = {base,
                "Freezing",
                "Shocking",
                longest("item_prefix"),
                longest("item_adjective"),
                longest("item_noun"),
                "+5"};
  const Value item = roll("loot", "longest", 1, asked).at("item");
  Value modifiers = item.at("modifiers");
  for (const auto& [key, amount] :
       std::map<std::string, int>{{"damage", 24}, {"defense", -1}, {"worth", 388}})
    modifiers = with_field(modifiers, key, amount);
  return with_field(item, "modifiers", modifiers);
}

}  // namespace

BOOST_AUTO_TEST_CASE(a_thousand_seeds_fit_both_papers) {
  for (int seed = 0; seed < 1000; ++seed) {
    const Value goblin = roll("goblin", std::to_string(seed));
    for (const char* paper : {"a4", "letter"})
      BOOST_TEST(problems(goblin, paper) == "",
                 "seed " << seed << " on " << paper << ": " << problems(goblin, paper));
  }
}

BOOST_AUTO_TEST_CASE(the_longest_entry_of_every_table_fits) {
  Value goblin =
      with_field(with_field(roll("goblin", "long", 999'999), "name", longest("goblin_name")),
                 "origin", longest("origin"));
  goblin = with_field(with_field(goblin, "grit", 9), "gold", 12);
  const auto& stats = engine().game().tables().at("stat").entries();
  const auto& kinds = engine().game().tables().at("lore").entries();
  for (std::size_t i = 0; i < kinds.size(); ++i) {
    const Value& stat = stats[i % stats.size()].source;
    const Value word = longest(stat.at("category").text() + "_word");
    const Value text =
        longest(Pattern(kinds[i].source.at("text")).pieces().front().slot->subject());
    goblin = with_field(goblin, "stats",
                        List(3, with_field(with_field(stat, "word", word), "value", -3)));
    goblin = with_field(goblin, "lore", List(3, with_field(kinds[i].source, "text", text)));
    for (const char* paper : {"a4", "letter", "legal"}) {
      for (const char* scale : {"numbers", "words", "none"})
        BOOST_TEST(problems(goblin, paper, "page", scale) == "");
    }
  }
}

BOOST_AUTO_TEST_CASE(every_items_longest_name_fits_a_card_and_a_slot) {
  for (const std::string kind : {"weapon", "armor", "shield", "trinket", "scroll"}) {
    for (const Entry& base : engine().game().tables().at(kind).entries()) {
      const Value item = longest_item(base.source.shown(), kind == "scroll");
      BOOST_TEST_CONTEXT(item.at("name").text()) {
        BOOST_TEST(problems(with_field(roll("loot", "long"), "item", item), "a4", "card") == "");
        BOOST_TEST(problems(with_field(roll("goblin", "long"), "loot", List{item}), "a4") == "");
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(the_longest_king_fits_beside_the_longest_manner) {
  BOOST_TEST(Sandbox()
                 .run("goblinpress realm -q --paper a4 --set 'king.name=Commander Stella Dust' "
                      "--set 'king.manner=Remembers your name. Asks after your mother.'")
                 .err == "");
}

BOOST_AUTO_TEST_CASE(a_wide_sample_of_realms_fits_both_papers) {
  for (int i = 0; i < 360; ++i) {
    const Value realm = roll("realm", std::to_string(i / 18), i % 18 + 1);
    BOOST_TEST_CONTEXT("seed " << i / 18 << ", realm " << i % 18 + 1) {
      // Letter is the shorter, and A4 the narrower.
      for (const char* paper : {"a4", "letter"}) BOOST_TEST(problems(realm, paper) == "");
      BOOST_TEST(problems(realm, i % 2 == 0 ? "a4" : "letter", "inside") == "");
      if (i >= 36) continue;
      for (const char* layout : {"map", "mat", "standee"})
        BOOST_TEST(problems(realm, "letter", layout) == "");
    }
  }
}

BOOST_AUTO_TEST_CASE(the_rules_fit_and_only_labels_are_under_eight_and_a_half_points) {
  for (const char* kind : {"rules", "realm", "goblin"}) {
    for (const char* paper : {"a4", "letter"}) {
      const Composed page = compose(roll(kind, "small print"), paper);
      BOOST_TEST(page.warnings.empty());
      for (const GlyphRun& run : runs_in(page.drawing)) {
        BOOST_TEST((run.size >= 8.5 ||
                    run.text.find_first_of("abcdefghijklmnopqrstuvwxyz") == std::string::npos),
                   run.text);
      }
    }
  }
}

BOOST_AUTO_TEST_SUITE_END()
