// The game with every string turned into Greek letters, and examples/maison.
#include <fmt/format.h>

#include "base/words.hpp"
#include "support.hpp"

namespace goblinpress {
namespace {

std::string in_greek(std::string_view text) {
  constexpr std::u32string_view greek = U"αβψδεφγηιξκλμνοπϊρστθωςχυζ";
  std::u32string letters = decode(text);
  bool in_slot = false;
  for (char32_t& letter : letters) {
    in_slot = letter == U'{' || (in_slot && letter != U'}');
    if (in_slot) continue;
    if (letter >= U'A' && letter <= U'Z') letter += U'a' - U'A';
    if (letter >= U'a' && letter <= U'z') letter = greek[letter - U'a'];
  }
  return encode(letters);
}

class Translated : public Sandbox {
 public:
  Translated() {
    std::string toml;
    for (const auto& [group, strings] : engine().game().pack().section("strings")) {
      toml += fmt::format("[strings.{}]\n", group);
      for (const auto& [key, string] : strings.record())
        toml += fmt::format("'{}' = '''{}'''\n", key, in_greek(string.text()));
    }
    write("greek/templates/strings.toml", toml);
  }

  // The words in Latin letters that a command prints, and that are not among the sheet's own.
  // Its ids do not count as such.
  std::string english_in(const std::string& command, const std::string& printing) const {
    const std::string run = "goblinpress " + command + " --seed polyglot -q --pack greek -o - ";
    const std::string words = R"( | grep -oE '[A-Za-z]{3,}' | tr A-Z a-z | sort -u)";
    return output(fmt::format(
        "set -eo pipefail; {0}{1} >printed; comm -23 <(cat printed{2}) <({0}--format json | jq -r "
        "'del(.. | .kind?, .category?, .mood?, .art?, .portrait?, .rolls?) | .. | strings'{2})",
        run, printing, words));
  }
};

}  // namespace

BOOST_AUTO_TEST_SUITE(translation_suite)

BOOST_AUTO_TEST_CASE(strings_change_no_number_no_odds_and_no_art) {
  const Translated game;
  for (const std::string command :
       {"goblins 3 --format json", "realm --format json", "skirmish --format json",
        "goblins --layout portrait --format svg", "goblins --layout token --format svg"}) {
    const std::string run = "goblinpress " + command + " --seed polyglot -q -o -";
    BOOST_TEST((game.output(run) == game.output(run + " --pack greek")), command);
  }
  for (const std::string command : {"goblins", "realm", "skirmish", "rules"}) {
    const std::string run = "goblinpress " + command + " --seed polyglot -q --format md -o -";
    const std::string numbers = " | grep -oE '[0-9]+' | sort -n | xargs";
    BOOST_TEST(game.output(run + numbers) ==
               game.output(fmt::format("{} --pack greek{}", run, numbers)));
  }
}

BOOST_AUTO_TEST_CASE(no_english_label_is_left_on_a_goblins_page) {
  const Translated game;
  for (const std::string printing :
       {"| pdftotext -raw - -", "--scale words --paper a5 | pdftotext -raw - -",
        "--layout card | pdftotext -raw - -", "--format md"})
    BOOST_TEST(game.english_in("goblins 2", printing) == "", printing);
  BOOST_TEST(game.english_in("make blank", "| pdftotext -raw - -") == "");
  BOOST_TEST(game.english_in("loot 4", "| pdftotext -raw - -") == "");
  game.write("greek/templates/strings.toml", "");
  BOOST_TEST(mentions(game.english_in("goblins", "--format md"), "grit\n"));
}

// So that a label cannot be written into a template again.
BOOST_AUTO_TEST_CASE(no_box_has_words_of_its_own) {
  const auto check = [](const Value& text) {
    const Pattern pattern(text);
    for (const auto& [literal, slot] : pattern.pieces()) {
      const bool command = text.text().starts_with("**goblinpress ");
      BOOST_TEST((command || in_greek(literal) == literal), text.text());
    }
  };
  for (const char* section : {"layout", "component", "markdown"}) {
    walk(engine().game().pack().section(section), [&](const Value& box) {
      for (const char* key : {"text", "alt"}) {
        if (box.is_record() && box.get(key, 0).is_text()) check(box.at(key));
      }
    });
  }
}

BOOST_AUTO_TEST_CASE(maison_prints_a_goblin_in_french) {
  const Sandbox sandbox;
  const std::string pack = " -q --seed polyglot --pack '" SOURCE_FOLDER "/examples/maison' -o -";
  const std::string page = sandbox.output("goblinpress goblins" + pack + " | pdftotext - -");
  for (const char* label : {"Cran", "Butin", "Dégâts"}) BOOST_TEST(mentions(page, label));
  for (const char* label : {"Grit", "Loot", "Damage"}) BOOST_TEST(!mentions(page, label));
  const auto rusty = [&](const std::string& base) {
    return sandbox.output("goblinpress loot --format md --with rouillé --with " + base + pack);
  };
  BOOST_TEST(mentions(rusty("Poêle"), "# Poêle rouillée"));
  BOOST_TEST(!mentions(rusty("Parapluie"), "rouillée"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace goblinpress
