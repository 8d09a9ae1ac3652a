// Rerolls, locks and edits, through the engine.
#include <fmt/format.h>

#include "base/words.hpp"
#include "editing.hpp"
#include "pack/toml.hpp"
#include "roll/redo.hpp"

using namespace goblinpress;

BOOST_AUTO_TEST_SUITE(reroll_suite)

BOOST_AUTO_TEST_CASE(recording_a_roll_changes_nothing_and_adds_one_small_key_at_the_end) {
  for (const std::string& kind : engine().game().recipes().names()) {
    for (int number = 1; number <= 20; ++number) {
      Record sheet = recorded(kind, "record", number).record();
      BOOST_TEST(sheet.back().first == "_roll");
      const std::size_t size = toml_lines({sheet.back()}).size();
      sheet.pop_back();
      BOOST_TEST((Value(sheet) == roll(kind, "record", number)));
      BOOST_TEST(size < 100 + toml_lines(sheet).size() / 2, kind);
    }
  }
}

BOOST_AUTO_TEST_CASE(tables_that_have_grown_change_no_reroll_with_a_record_or_without) {
  for (int number = 1; number <= 20; ++number) {
    for (const Value& old : {recorded("realm", "grown", number), roll("realm", "grown", number)}) {
      const Value fresh = rerolled(old, "grown", "king", grown());
      BOOST_TEST(!same(old, fresh, "rolls.king"));
      BOOST_TEST(is_one_story(fresh));
      BOOST_TEST(mentions(fresh.at("situation").text(), at(fresh, "ruler.full").text()));
      for (const char* field : {"name", "era", "monster", "ruler", "clock", "prize", "foes.1",
                                "foes.3", "encounters", "map.rows", "map.sites.2", "map.sites.4"})
        BOOST_TEST(same(old, fresh, field), number << " " << field);
      BOOST_TEST(!same(old, fresh, "situation"));
      BOOST_TEST(is_one_story(rerolled(fresh, "grown", "era", grown())));
    }
  }
}

BOOST_AUTO_TEST_CASE(without_a_record_or_its_seed_a_sheets_words_still_explain_it) {
  for (const char* kind : {"realm", "goblin", "skirmish"}) {
    for (int number = 1; number <= 36; ++number) {
      Trace trace = restore(grown().game(), roll(kind, "words", number), "another seed");
      // Dice alone decide these, and every file that has them was saved with a record.
      std::erase_if(trace.edits, [](const std::string& edit) {
        return is_within(edit, "king.portrait") || is_within(edit, "inside") || edit == "want.text";
      });
      BOOST_TEST(trace.edits.empty(),
                 kind << " " << number << " seems edited at " << listed(trace.edits, "and"));
    }
    const Value edited = with_field(roll(kind, "words"), "name", "The Quixotic Mr Smith");
    BOOST_TEST(rerolled(edited, "words", "").at("name").text() == "The Quixotic Mr Smith");
  }
}

BOOST_AUTO_TEST_CASE(released_words_that_the_tables_have_lost_are_no_edits) {
  const Saved saved = read_saved(read_file(SOURCE_FOLDER "/tests/data/format1-season.json"));
  BOOST_TEST(saved.sheets.size() > 40U);
  for (const Value& old : saved.sheets) {
    const Trace trace = restore(engine().game(), old, saved.seed);
    BOOST_TEST(trace.edits.empty(), old.get("name", "").shown()
                                        << " seems edited at " << listed(trace.edits, "and"));
    if (old.at("kind") != "realm") continue;
    BOOST_TEST(is_one_story(rerolled(old, saved.seed, "")));
    BOOST_TEST(!same(old, rerolled(old, saved.seed, "king"), "king.want"));
    const Value mine = with_field(old, "situation", old.at("situation").text() + " Bob knows.");
    BOOST_TEST(same(mine, rerolled(mine, saved.seed, ""), "situation"));
  }
}

BOOST_AUTO_TEST_CASE(the_test_of_one_story_can_fail) {
  const Value other = roll("realm", "mixed", 2);
  BOOST_TEST(!is_one_story(with_field(roll("realm", "mixed"), "situation", other.at("situation"))));
}

BOOST_AUTO_TEST_CASE(a_plot_that_cannot_be_told_refuses_only_the_rerolls_that_need_it) {
  const RollOptions zombies{{}, {{"monster", "zombies"}}};
  int number = 1;
  while (
      !mentions(grown().game().roll_sheet("realm", "lost", number, zombies).at("name").text(), "¤"))
    ++number;
  const Value with_record = roll_recorded(grown().game(), "realm", "lost", number, zombies);
  const Value without = grown().game().roll_sheet("realm", "lost", number, zombies);
  BOOST_TEST(mentions(error_of([&] { rerolled(without, "lost", "king"); }),
                      "and this sheet has no record of which, and its words do not tell"));
  BOOST_TEST(mentions(error_of([&] { rerolled(with_record, "lost", "king"); }),
                      "the table no longer has that entry"));
  BOOST_TEST(listed(restore(engine().game(), with_record, "lost").edits, "and") == "");
  for (const Value& old : {with_record, without}) {
    const Value fresh = with_set(rerolled(old, "lost", "prize.item"), "name", "Mine").sheet;
    BOOST_TEST((!same(old, fresh, "prize.item") && same(old, fresh, "situation") &&
                fresh.at("name") == "Mine"));
    BOOST_TEST(is_one_story(rerolled(fresh, "lost", "king", grown()), {"name"}));
    BOOST_TEST(is_one_story(rerolled(old, "lost", "")));
  }
}

BOOST_AUTO_TEST_CASE(locked_entries_stay_and_the_rest_fit_around_them) {
  for (int i = 0; i < 100; ++i) {
    const std::string seed = std::to_string(i);
    const List locks{"stats.1", "stats.3", "lore.2", "loot.1"};
    const Value old = locked(recorded("goblin", seed), locks);
    const Value fresh = rerolled(old, seed, "");
    for (const Value& lock : locks) BOOST_TEST(same(old, fresh, lock.text()));
    BOOST_TEST(!same(old, fresh, "name"));
    std::set<std::string> sorts;
    std::int64_t grit = 6;
    for (const Value& prompt : fresh.at("lore").list()) sorts.insert(prompt.at("kind").text());
    for (const Value& stat : fresh.at("stats").list()) {
      sorts.insert(stat.at("category").text());
      if (stat.at("category").text() == "constitution") grit += stat.at("value").integer();
    }
    BOOST_TEST(sorts.size() == 6U);
    BOOST_TEST(fresh.at("grit").integer() == grit);
  }
}

BOOST_AUTO_TEST_CASE(a_lock_holds_just_the_rolls_that_it_follows_from) {
  const std::map<std::string, std::string> held{{"monster", "monster"},
                                                {"map", "era"},
                                                {"name", "era monster"},
                                                {"situation", "era monster king"}};
  for (int i = 0; i < 8; ++i) {
    const std::string seed = std::to_string(i);
    const Value old = recorded("realm", seed);
    for (const auto& [lock, pins] : held) {
      const Value fresh = rerolled(locked(old, {lock}), seed, "");
      BOOST_TEST(same(old, fresh, lock == "map" ? "map.rows" : lock));
      BOOST_TEST(is_one_story(fresh));
      if (lock == "map") BOOST_TEST(same(old, fresh, "shape"));
      for (const std::string pin : {"era", "monster", "king"})
        BOOST_TEST(same(old, fresh, "rolls." + pin) == bool(mentions(pins, pin)),
                   seed << " " << lock << " " << pin);
    }
  }
}

BOOST_AUTO_TEST_CASE(a_locked_field_does_not_follow_and_is_not_rerolled) {
  const Value old =
      with_set(recorded("goblin", "stubborn"), "stats.1.category", "constitution").sheet;
  BOOST_TEST(!same(old, rerolled(old, "stubborn", "stats.1.value"), "grit"));
  BOOST_TEST(same(old, rerolled(locked(old, {"grit"}), "stubborn", "stats.1.value"), "grit"));
  BOOST_TEST(error_of([&] { rerolled(locked(old, {"stats.1"}), "s", "stats.1.word"); }) ==
             "'stats.1' is locked; unlock it first");
  BOOST_TEST(mentions(error_of([&] { rerolled(with_field(old, "_kept", true), "s", "name"); }),
                      "is kept"));
  BOOST_TEST(error_of([] {
               rerolled(locked(recorded("realm", "stubborn"), {"situation"}), "stubborn",
                        "monster");
             }) == "'situation' is locked, and follows from the monster; unlock it first");
}

BOOST_AUTO_TEST_CASE(what_was_rerolled_follows_a_new_era_whole) {
  int reworded = 0;
  // Few kings' wishes name a thing of their era.
  for (int i = 0; i < 200 && reworded <= 2; ++i) {
    const std::string seed = std::to_string(i);
    const Value old = recorded("realm", seed);
    Value changed = old;
    for (const char* field : {"map", "king.want", "king.secret"})
      changed = rerolled(changed, seed, field);
    const Value moved = rerolled(changed, seed, "era");
    BOOST_TEST(toml_lines(at(moved, "map.look").record()) ==
               toml_lines(at(moved, "era.terrain").record()));
    BOOST_TEST(!same(changed, moved, "map.look"));
    const auto wishes = [](const Value& realm) {
      return at(realm, "king.want").text() + " " + at(realm, "king.secret").text();
    };
    for (const std::string word :
         {"era.seat", "era.food", "era.festival", "era.beast", "era.project"}) {
      const std::string& before = at(old, word).text();
      if (!mentions(wishes(changed), before) || bool(mentions(at(moved, word).text(), before)))
        continue;
      ++reworded;
      BOOST_TEST(!mentions(wishes(moved), before), seed << " " << word);
    }
  }
  BOOST_TEST(reworded > 2);
}

BOOST_AUTO_TEST_CASE(a_sites_words_stay_as_its_place_follows_the_map) {
  for (int i = 0; i < 40; ++i) {
    const std::string seed = std::to_string(i);
    const Value old = locked(with_set(recorded("realm", seed), "map.sites.3.text", "Mine.").sheet,
                             {"map.sites.3"});
    const Value fresh = rerolled(old, seed, "map");
    BOOST_TEST((!same(old, fresh, "map.rows") && at(fresh, "map.sites.3.text") == "Mine."));
    for (std::size_t site = 1; site <= at(old, "map.sites").list().size(); ++site)
      BOOST_TEST(same(old, fresh, fmt::format("map.sites.{}.text", site)));
    const std::string trails = at(fresh, "map.trails").shown();
    BOOST_TEST(std::ranges::count(split(trails, ", "), at(fresh, "map.sites.3.square").text()) > 0);
  }
}

BOOST_AUTO_TEST_CASE(keeping_two_of_five_and_rolling_the_rest_repeats_nothing) {
  for (int i = 0; i < 60; ++i) {
    Saved saved{std::to_string(i), {}};
    for (int number = 1; number <= 5; ++number)
      saved.sheets.push_back(recorded("goblin", saved.seed, number));
    for (const std::size_t place : {0, 2, 3})
      saved.sheets[place] = reroll(context_for(engine(), saved, place), saved.sheets[place], {},
                                   Stream("luck").fork(i))
                                .sheet;
    std::set<std::string> cards;
    for (const Value& goblin : saved.sheets) {
      for (const char* field : {"name", "origin", "portrait.headgear", "loot.1.base", "lore.1.text",
                                "lore.2.text", "lore.3.text"})
        BOOST_TEST(cards.insert(at(goblin, field).text()).second,
                   i << " repeats " << at(goblin, field).text());
    }
  }
}

BOOST_AUTO_TEST_CASE(a_stat_that_is_set_changes_grit_and_the_build) {
  for (int i = 0; i < 30; ++i) {
    Value goblin = with_field(recorded("goblin", std::to_string(i)), "player", "Sam");
    const auto set = [&](const char* field, const Value& value) {
      goblin = with_set(goblin, field, value).sheet;
    };
    set("stats.3.category", "wisdom");
    set("stats.2.category", "Strength");
    set("stats.1.category", "constitution");
    set("stats.1.value", "+3");
    set("stats.2.value", "−3");
    BOOST_TEST(goblin.at("grit").integer() == 9);
    BOOST_TEST(at(goblin, "portrait.build").text() == "weedy");
    BOOST_CHECK_NO_THROW(engine()
                             .game()
                             .tables()
                             .at("strength_word")
                             .entry_named(at(goblin, "stats.2.word").text()));
    set("stats.1", Value());
    BOOST_TEST(goblin.at("grit").integer() == 6);
    BOOST_TEST(rerolled(goblin, "again", "").at("stats").list().size() == 2U);
  }
}

BOOST_AUTO_TEST_CASE(what_is_copied_from_another_sheet_stays_whole) {
  for (int number = 2; number <= 10; ++number) {
    const Value other = recorded("goblin", "copied", number);
    Value goblin = recorded("goblin", "copied");
    const auto fields = {"portrait", "lore", "stats", "loot.2"};
    for (const char* field : fields) goblin = with_set(goblin, field, at(other, field)).sheet;
    goblin = rerolled(goblin, "copied", "");
    for (const char* field : fields) BOOST_TEST(same(goblin, other, field), field);
    BOOST_TEST(same(goblin, other, "grit"));
  }
}

BOOST_AUTO_TEST_CASE(a_hat_brings_its_hair_and_a_kings_name_reaches_the_story) {
  const Value goblin = with_set(recorded("goblin", "hat"), "portrait.headgear", "bun").sheet;
  for (const Value& each :
       {goblin, rerolled(goblin, "hat", "portrait"), rerolled(goblin, "hat", "")})
    BOOST_TEST(
        (at(each, "portrait.headgear") == "bun" && at(each, "portrait.marking") == "wrinkles"));
  BOOST_TEST(at(rerolled(goblin, "hat", "portrait.headgear"), "portrait.headgear").text() != "bun");
  for (int number = 1; number <= 36; ++number) {
    const Value old = recorded("realm", "king", number);
    Value realm = with_set(old, "king.name", "Zebedee").sheet;
    BOOST_TEST(mentions(realm.at("situation").text(), "Zebedee"));
    realm = rerolled(realm, "king", "monster");
    BOOST_TEST(mentions(realm.at("situation").text(), "Zebedee"));
    BOOST_TEST(!mentions(realm.at("situation").text(), at(old, "ruler.full").text()));
  }
}

BOOST_AUTO_TEST_CASE(what_the_rules_cannot_give_gets_a_warning_and_a_wrong_name_the_choices) {
  const Value goblin = with_set(recorded("goblin", "warned"), "stats.1.category", "strength").sheet;
  const auto notes = [&](const char* field, const char* value) {
    std::string all;
    for (const Diagnostic& note : with_set(goblin, field, value).notes) all += note.text();
    return all;
  };
  BOOST_TEST(notes("stats.1.value", "7") ==
             "the rules cannot give 7 for stats.1.value; they give -3 to 3");
  BOOST_TEST(notes("gold", "13") == "the rules cannot give 13 for gold; they give 2 to 12");
  BOOST_TEST(mentions(notes("loot.2.modifiers.damage", "99"), "cannot give 99"));
  BOOST_TEST(mentions(notes("stats.2", "strength"), "twice"));
  BOOST_TEST(mentions(notes("gold", "2.5"), "cannot give 2.5"));
  BOOST_TEST(notes("gold", "12") + notes("name", "Bob") + notes("loot.2.modifiers.damage", "2") +
                 notes("portrait.nose", "snout") ==
             "");
  const std::map<std::pair<std::string, std::string>, std::string> wrong{
      {{"portrait.headgear", "crwn"}, "did you mean 'crown'? Or choose pot, wizard"},
      {{"stats.1.category", "luck"}, "choose strength, dexterity"},
      {{"nmae", "Bob"}, "did you mean 'name'?"},
      {{"loot.1.modifiers.dammage", "1"}, "did you mean 'damage'?"},
      {{"loot.5", "x"}, "choose 1 to 3"},
      {{"gold", "lots"}, "give a number"}};
  for (const auto& each : wrong)
    BOOST_TEST(mentions(error_of([&] { with_set(goblin, each.first.first, each.first.second); }),
                        each.second));
}

BOOST_AUTO_TEST_SUITE_END()
