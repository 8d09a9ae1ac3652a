#include <fmt/format.h>

#include "sheet/saved.hpp"
#include "support.hpp"

using namespace goblinpress;

BOOST_AUTO_TEST_SUITE(saved_suite)

namespace {

// The paths at which two JSON files' values differ.
std::string changes(const Sandbox& sandbox) {
  return sandbox.output(
      R"(jq -rn --slurpfile a old.json --slurpfile b a.json '[$a[0], $b[0]] | map(del(.sheets[]._roll) | [paths(scalars)]) | add | unique
      | map(. as $p | select([$a[0], $b[0]] | map(try getpath($p) catch null) | .[0] != .[1]) | .[1:3] | .[0] += 1 | join(".")) | unique | join(" ")')");
}

}  // namespace

BOOST_AUTO_TEST_CASE(every_kind_prints_the_same_from_either_format) {
  const Sandbox sandbox;
  for (const char* command : {"goblins 2 --start 7", "loot 3", "realm", "rules", "skirmish",
                              "goblins --blank", "session --realms 1 --start 3"}) {
    for (const char* format : {"json", "toml"}) {
      BOOST_TEST(sandbox.run(fmt::format("export SOURCE_DATE_EPOCH=1; goblinpress {0} --seed kept "
                                         "-o a.pdf && goblinpress {0} --seed kept -o b.{1} && "
                                         "goblinpress render b.{1} && cmp a.pdf b.pdf",
                                         command, format))
                         .status == 0,
                 command << " as " << format);
    }
  }
}

BOOST_AUTO_TEST_CASE(the_released_format_still_opens_whole) {
  const Sandbox sandbox;
  for (const char* file : {"format1.json", "format1.toml"}) {
    const Outcome outcome =
        sandbox.run(fmt::format("goblinpress render '" SOURCE_FOLDER
                                "/tests/data/{}' -q -o - | pdftotext -raw - - | tr '\\n' ' '",
                                file));
    BOOST_TEST(outcome.err == "");
    const Saved saved = read_saved(read_file(fmt::format(SOURCE_FOLDER "/tests/data/{}", file)));
    BOOST_TEST(saved.sheets.size() == 5U);
    for (const Value& sheet : saved.sheets)
      BOOST_TEST(
          mentions(outcome.out, sheet.get("item", sheet).get("name", "How to Goblin").text()));
  }
}

BOOST_AUTO_TEST_CASE(released_packs_and_their_sheets_still_work) {
  const Sandbox sandbox;
  sandbox.output("cp -r '" SOURCE_FOLDER "'/tests/data/{packs/*,pigeons.toml,short-night.json} .");
  for (const char* command :
       {"make pigeon --pack grand-coo", "goblins --pack grand-coo",
        "make dwarf --tier 2 --pack dwarves", "make maison --pack maison",
        "session --pack short-night", "render short-night.json --pack short-night",
        "render pigeons.toml --pack grand-coo", "reroll pigeons.toml 1.moves 2 --pack grand-coo"})
    BOOST_TEST(sandbox.run(fmt::format("goblinpress {} -q", command)).err == "", command);
  BOOST_TEST(
      sandbox
          .run("goblinpress render pigeons.toml -q --pack '" SOURCE_FOLDER "/examples/grand-coo'")
          .err == "");
  BOOST_TEST(sandbox.output(
                 "goblinpress session --players 1 --realms 2 --seed released --pack "
                 "short-night --format json -o - | "
                 "jq --slurpfile old short-night.json '[., $old[0]] | map([.sheets[1:][] | "
                 ".advice, .board, .moves, [.map.sites[]?.lies]]) | .[0] == .[1]'") == "true\n");
}

BOOST_AUTO_TEST_CASE(no_released_part_or_table_has_gone) {
  std::istringstream names(*read_file(SOURCE_FOLDER "/tests/data/released.txt").owner);
  int count = 0;
  for (std::string name; names >> name; ++count) {
    BOOST_TEST(
        (engine().design().parts().has(name) || engine().game().tables().find(name) != nullptr),
        name);
  }
  BOOST_TEST(count > 700);
}

BOOST_AUTO_TEST_CASE(a_reroll_changes_the_field_and_what_follows_and_keeps_edits) {
  const Sandbox sandbox;
  sandbox.output(
      R"(goblinpress goblins 3 --seed edit -o - --format json | jq '.note = "mine" | .sheets[1].gold = 999 | .sheets[1].pet = "newt"
      | .sheets[1].stats[0] = {category: "constitution", word: "VIM", value: 0} | .sheets[1].stats[1].category = "wisdom" | .sheets[1].stats[2].category = "charisma" | .sheets[1].grit = 6' >old.json)");
  const std::map<std::string, std::string> cases{{"2.name", "2.name"},
                                                 {"2.lore.3", "2.lore"},
                                                 {"1.portrait", "1.portrait"},
                                                 {"2.loot.1", "2.loot"},
                                                 {"2.stats.1.value", "2.grit 2.stats"},
                                                 {"3.origin 1.gold", "1.gold 3.origin"}};
  for (const auto& [fields, changed] : cases) {
    sandbox.output("cp old.json a.json && goblinpress reroll a.json " + fields);
    BOOST_TEST(changes(sandbox) == changed + "\n");
  }
  BOOST_TEST(sandbox.output("goblinpress reroll a.json 2.stats.1.value && jq -c '[.note, "
                            "(.sheets[1] | .grit - .stats[0].value, .gold, .pet)]' a.json") ==
             "[\"mine\",6,999,\"newt\"]\n");
  BOOST_TEST(sandbox.output(
                 "for i in $(seq 12); do goblinpress reroll a.json 2.lore.3 2.name --seed $i && jq "
                 "'.sheets[1] | "
                 ".name, (.lore | map(.kind) | unique | length)' a.json; done | sort -u | wc -l") ==
             "13\n");
  BOOST_TEST(sandbox.output("cp old.json a.json && goblinpress reroll a.json 3 -o b.toml && cmp "
                            "old.json a.json && grep -c '^seed' b.toml") == "2\n");
}

BOOST_AUTO_TEST_CASE(a_realm_stays_one_story) {
  const Sandbox sandbox;
  sandbox.output(
      "goblinpress realm --seed story --era egypt --monster zombies --king evil -o old.json");
  sandbox.output("cp old.json a.json && goblinpress reroll a.json 1.map");
  BOOST_TEST(changes(sandbox) == "1.map\n");
  sandbox.output(
      "goblinpress reroll a.json 1.era 1.name 1.prize 1.king.want && goblinpress render a.json");
  BOOST_TEST(
      sandbox.output(
          R"(jq -c '.sheets[0] | .king.name as $king | [.monster.name, .king.nature, .era.name != "Ancient Egypt", (.situation | contains($king)), (tostring | test("Pharaoh|pyramid"))]' a.json)") ==
      "[\"Zombies\",\"Evil King\",true,true,false]\n");
}

BOOST_AUTO_TEST_CASE(set_changes_adds_removes_and_copies) {
  const Sandbox sandbox;
  sandbox.output(
      "goblinpress goblins 2 --seed set -o a.json; goblinpress session --realms 1 --seed set -o "
      "night.toml; cp a.json old.json");
  BOOST_TEST(
      sandbox.output(
          R"(goblinpress set a.json '2.name=Sir = @b' 2.loot.2= 2.loot.3=@night.toml:8.prize.item 2.loot.3.modifiers.uses=2 &&
    goblinpress reroll a.json 2.loot.4 --kind scroll && goblinpress reroll a.json 2 && goblinpress render night.toml -o night.json &&
    jq -c --slurpfile n night.json '.sheets[1] | [.name, (.loot | length, .[2].name == $n[0].sheets[7].prize.item.name, .[2].modifiers.uses, .[3].kind)]' a.json)") ==
      "[\"Sir = @b\",4,true,2,\"scroll\"]\n");
  BOOST_TEST(sandbox.output("goblinpress set night.toml 8.era=egypt 8.map.sites.2.label=Picnic -o "
                            "- | grep -c 'Picnic\\|rolls.*egypt'") == "2\n");
  BOOST_TEST(sandbox.output(
                 "cp old.json a.json; goblinpress set a.json 2.loot.new=@night.toml:8.prize.item "
                 "2.loot.new=@a.json:1.loot.1 && goblinpress reroll a.json 2.loot.new && "
                 "jq '.sheets[1].loot | length' a.json") == "6\n");
  const std::string name = sandbox.output("jq -r '.sheets[7].name' night.json");
  BOOST_TEST(
      mentions(sandbox.run("goblinpress render night.toml -o again.toml").err, "   8  " + name));
  const Outcome refused = sandbox.run(
      "cp old.json a.json; goblinpress set a.json 1.name=Bob 1.portrait.nose=x; echo $?; cmp "
      "a.json old.json");
  BOOST_TEST((refused.out == "2\n" && mentions(refused.err, "snout")));
}

BOOST_AUTO_TEST_CASE(a_setting_reaches_every_sheet_that_has_its_field) {
  const Sandbox sandbox;
  BOOST_TEST(
      sandbox.output(
          "goblinpress session --set portrait.headgear=crown --set era=egypt --format json -o - | "
          "jq -c '[.sheets[] | .portrait.headgear // .rolls.era // empty] | unique'") ==
      "[\"crown\",\"egypt\"]\n");
  BOOST_TEST(mentions(sandbox.output("goblinpress goblins --set name=Zebedee -o - | pdftotext - -"),
                      "Zebedee"));
  BOOST_TEST(mentions(sandbox.run("goblinpress goblins --set gold=99").err,
                      "warning: goblin 1: the rules cannot give 99"));
  for (const char* wrong : {"goblins --set nmae=x", "session --set nmae=x",
                            "goblins --set 1.name=x", "goblins --set name"})
    BOOST_TEST(sandbox.run(std::string("goblinpress ") + wrong).status == 2, wrong);
}

BOOST_AUTO_TEST_CASE(print_options_are_saved_and_give_way) {
  const Sandbox sandbox;
  const std::string options =
      " --paper letter --theme ink-saver --layout card --scale words --duplex short --cmyk";
  sandbox.output("export SOURCE_DATE_EPOCH=1; goblinpress goblins 2 -o a.pdf" + options +
                 "; goblinpress goblins 2 --dpi 20 -o b.toml" + options +
                 "; goblinpress set b.toml 1.origin=@b.toml:1.origin; goblinpress render b.toml && "
                 "cmp a.pdf b.pdf");
  BOOST_TEST(mentions(
      sandbox.output(
          "goblinpress render b.toml --layout page --paper a4 --backend cairo -o - | pdfinfo -"),
      "(A4)"));
  BOOST_TEST(mentions(sandbox.output("goblinpress render b.toml -o c.png && pngcheck c-1.png"),
                      "170x220"));
  BOOST_TEST(
      mentions(sandbox.run("sed -i 's/dpi = 20/dpi = 0/' b.toml; goblinpress render b.toml").err,
               "the saved --dpi cannot be '0'"));
}

BOOST_AUTO_TEST_CASE(a_sheet_whose_record_is_lost_or_spoilt_prints_and_rerolls) {
  const Sandbox sandbox;
  sandbox.output(
      "goblinpress session --realms 1 --players 1 --spares 0 --seed spoilt -o good.json");
  for (const char* edit : {"del(.sheets[]._roll)", ".sheets[]._roll = 7",
                           ".sheets[]._roll.of[] |= .[:9]", ".sheets[]._roll.of = {}"}) {
    BOOST_TEST(sandbox.output(fmt::format(
                   "jq -S '{}' good.json >a.json && goblinpress reroll a.json 2.stats 3.king 4 && "
                   "goblinpress render a.json && "
                   "jq -s '.[0].sheets[2].foes[0] == .[1].sheets[2].foes[0]' a.json good.json",
                   edit)) == "true\n",
               edit);
  }
}

BOOST_AUTO_TEST_CASE(released_files_keep_what_was_added_through_a_reroll) {
  const Sandbox sandbox;
  sandbox.output("cp '" SOURCE_FOLDER
                 "'/tests/data/{added-encounter.json,own-key.toml,format1.*} .");
  BOOST_TEST(sandbox.output("goblinpress reroll added-encounter.json 1.monster 1.era && grep -o "
                            "'MINE-[A-Z]*' added-encounter.json") == "MINE-EDIT\nMINE-ADDED\n");
  BOOST_TEST(sandbox.output("goblinpress reroll own-key.toml 1 && grep '^player' own-key.toml") ==
             "player = \"Bob\"\n");
  for (const std::string file : {"format1.json", "format1.toml"})
    BOOST_TEST(
        sandbox
            .run(fmt::format("goblinpress reroll {0} 1 2 3 4 5 && goblinpress render -q {0}", file))
            .status == 0);
}

BOOST_AUTO_TEST_CASE(edited_text_stays_text_in_every_format) {
  const Sandbox sandbox;
  const std::string name = R"(../{x} *a* [b] \ <i>&)";
  sandbox.output("goblinpress goblins --format json -o - | jq --arg name '" + name +
                 "' '.sheets[0].name = $name' >a.json && goblinpress render a.json -o b.toml");
  for (const std::string backend : {"haru", "cairo"})
    BOOST_TEST(mentions(
        sandbox.output("goblinpress render b.toml -o - --backend " + backend + " | pdftotext - -"),
        name));
  BOOST_TEST(mentions(sandbox.output("goblinpress render b.toml -o - --format md"),
                      R"(# ../{x} \*a\* \[b\] \\ \<i\>\&)"));
  sandbox.output(
      "goblinpress render b.toml --split --format svg -o out && rsvg-convert out/* >/dev/null");
  BOOST_TEST(sandbox.listing() == "a.json b.toml out out/1-x-a-b-i.svg");
}

BOOST_AUTO_TEST_CASE(trouble_is_named_by_sheet_field_and_line) {
  const Sandbox sandbox;
  sandbox.output("goblinpress goblins 2 --seed trouble -o good.json");
  const auto outcome = [&](const std::string& edit, const std::string& command = "render a.json") {
    return sandbox.run(fmt::format("jq '{}' good.json >a.json; goblinpress {}", edit, command)).err;
  };
  BOOST_TEST(mentions(outcome(R"(.sheets[1].lore[2].text = "long " * 99)"),
                      "goblin 2: lore.3.text is too long"));
  BOOST_TEST(mentions(outcome(R"(.sheets[0].name = "猫")"),
                      "goblin 1: name has characters that no font has: 猫 (U+732B); put a font"));
  BOOST_TEST(mentions(outcome(".format = 2"), "a.json:2: this file is of format 2"));
  BOOST_TEST(mentions(outcome(R"(.sheets[0].portrait.headgear = "wizzard")"),
                      "did you mean 'headgear.wizard'?"));
  BOOST_TEST(
      mentions(outcome("del(.sheets[0].origin)"), "a.json:5: this goblin sheet cannot be printed"));
  BOOST_TEST(mentions(outcome(R"(.sheets[0].kind = "dwarf")"), "add --pack"));
  BOOST_TEST(mentions(outcome(".", "reroll a.json 2.nmae"), "did you mean 'name'?"));
  BOOST_TEST(mentions(outcome(".", "reroll a.json 1.name 2.lore.5"), "choose 1 to 3"));
  BOOST_TEST(mentions(outcome(".", "reroll a.json 1.grit"), "follows from other fields"));
  BOOST_TEST(sandbox.run("jq . good.json | cmp - a.json").status == 0);
}

BOOST_AUTO_TEST_SUITE_END()
