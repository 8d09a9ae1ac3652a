// Lists and grids, whose meaning has to be worked out.
#include "import_support.hpp"

using namespace goblinpress;

BOOST_AUTO_TEST_SUITE(import_suite)

BOOST_AUTO_TEST_CASE(sample_files_keep_their_odds) {
  const Expectations samples{
      {"amounts.txt", "t: 10 gold coins=1 20 arrows=1 50 feet of rope=1 A lamp=1"},
      {"bell-list.md",
       "weather_2d6: hail=1 sleet=2 fog=3 drizzle=4 cloud=5 mild=6 breeze=5 sun=4 heat=3 dust=2 "
       "frogs=1"},
      {"chance-ranges.csv", "t: pebble=3 button=2 tooth=1"},
      {"chance-rolls.csv", "t: pebble=1 button=1 tooth=1 marble=1"},
      {"cost-first.csv", "t: Rat=1 Bat=1 Cat=1 Owl=1 Fox=1 Elk=1"},
      {"digit-dice.md", "smell: tar=3 soup=3 feet=30"},
      {"keep-highest.md", "luck: dire=1 poor=3 fair=5 grand=7; rank: serf=136 squire=860 duke=300"},
      {"late-header.md",
       "inns: Damp=1 Loud=1; houses_family: Grub=1 Snag=1; houses_motto: Dig=1 Grab=1"},
      {"numbers-in-text.md", "encounters: 2 goblins=1 3 rats=1 10 gold=1 A hat=1"},
      {"obsidian-id.md", "snacks: moth pie=1 cold gravel=1"},
      {"obsidian-links.md",
       "patrons: Mother Turnip=1 the Baron=1 {2d4} geese=1 {junk}=1; junk: sock=1 cork=1"},
      {"percent.csv", "t: Eel=10 Weed=45 Log=45"},
      {"quote.tsv", "t: \"Big\" Jim arrives=1 A rat=1 A bat=1"},
      {"records.csv", "t: Pounce=1 Sulk=1"},
      {"rows-on-a-line.txt", "tempers: Sulky=1 Brisk=1 Vain=1 Meek=1 Sly=1 Loud=1"},
      {"same-subheading.md", "swamp_weather: fog=1 rain=1; desert_weather: sun=1 dust=1"},
      {"sideways.md", "cat_mood_2d6: bites=10 sniffs=16 purrs=10"},
      {"table-under-prose.md", "loot: one=1 two=1; t_loot: a=1 b=1"},
      {"thousands.csv", "t: Axe=1000 Eel=500"},
      {"two-dice.md", "job: cook=1 thief=1 bard=1 monk=1"},
      {"zero-is-ten.txt",
       "t: Row1=1 Row2=1 Row3=1 Row4=1 Row5=1 Row6=1 Row7=1 Row8=1 Row9=1 Row10=1"},
  };
  for (const auto& [name, odds] : samples) BOOST_TEST(Imported(import_sample(name)).odds() == odds);
}

BOOST_AUTO_TEST_CASE(pasted_text) {
  expect_odds("t.txt",
              {
                  {"Ant\n\nBee, big\r\n\r\n- 3 cats\n", "t: Ant=1 Bee, big=1 3 cats=1"},
                  {"d8 Device\n1-2 Fan\n3–7. Lamp that\nhums\nd8 Device\n8) {Pump}",
                   "device: Fan=2 Lamp that hums=5 {{Pump}}=1"},
                  {"01-05. Ant\n06-95 Bee\n96–00 Cat", "t: Ant=5 Bee=90 Cat=5"},
                  {"00-49 Ant\n50-99 Bee", "t: Ant=50 Bee=50"},
                  {"d10\n1-8 Ant\n9-0 Bee", "t: Ant=8 Bee=2"},
                  {"Mood (2d6)\n2-6 Low\n7 Flat\n8+ High", "mood: Low=15 Flat=6 High=15"},
                  {"2d6\n10+ High\n7-9 Fair\n6- Low", "t: High=6 Fair=15 Low=15"},
                  {"2-6 Low\n7 Flat\n8-12 High", "t: Low=15 Flat=6 High=15"},
                  {"4dF\n-4 to -2 Low\n-1 to +1 Flat\n+2 to +4 High", "t: Low=15 Flat=51 High=15"},
                  {"d66\n11-16 Ant\n21-65 Bee\n66 Cat", "t: Ant=6 Bee=29 Cat=1"},
                  {"d44\n11-14 Ant\n21-44 Bee", "t: Ant=4 Bee=12"},
                  {"1 A fall of\n30 feet\n2 2 rats", "t: A fall of 30 feet=1 2 rats=1"},
                  {"1 - Ant\n2 - 3 bees\n3 - Cat", "t: Ant=1 3 bees=1 Cat=1"},
                  {"1 Ant 3 Cat\n2 Bee 4 Dog", "t: Ant=1 Bee=1 Cat=1 Dog=1"},
                  {"Pets\n1 Ant\n2 Bee\n\nHobby\n1 Darts\n2 Naps",
                   "pets: Ant=1 Bee=1; t_hobby: Darts=1 Naps=1"},
                  {"1 coin\n2 arrows\nA lamp", "t: 1 coin=1 2 arrows=1 A lamp=1"},
                  {"1-4 rats\n2-8 bats", "t: 1-4 rats=1 2-8 bats=1"},
                  {"1d6 rats\n2d4 bats", "t: 1d6 rats=1 2d4 bats=1"},
                  {"+1 sword\n+2 sword", "t: +1 sword=1 +2 sword=1"},
                  {"10% Eel\nLog (90%)", "t: Eel=10 Log=90"},
                  {"3:cap\n1:fez\n2:wig", "t: cap=3 fez=1 wig=2"},
                  {"d6\tPet\tCost\n1-5\tAnt\t2\n6\tBee\t3", "t: Ant=5 Bee=1"},
              });
}

BOOST_AUTO_TEST_CASE(spreadsheets_however_they_were_saved) {
  for (const char* text :
       {"Roll,Result\n1-3,\"Ant, red\"\n4,Bee\n",
        "\xEF\xBB\xBFROLL;RESULT\r\n\r\n1-3;Ant, red\r\n;\r\n4;Bee",
        "sep=;\nd4;Result;\n1–3 ; Ant, red;\nd4;Result;\n4;Bee;", "1-3\tAnt, red\n4\tBee",
        "01-03|Ant, red ### Small\n4|Bee", "1-3,Ant, red\n4,Bee",
        "Result,Weight\n\"Ant, red\",3\nBee,1", "Cost,Result,Roll\n5,\"Ant, red\",1-3\n7,Bee,4",
        "Result,Roll\n\"Ant, red\",1-3\nBee,4", "Ant, red|1-3\nBee|4",
        "My pets\n\nRoll,Result,Cost\n1-3,\"Ant, red\",5\n4,Bee,7",
        "```csv\nd4;Pet\n1-3;Ant, red\n4.0;Bee\n```", "d4;1-3;4\nPet;Ant, red;Bee"})
    expect_odds("t.csv", {{text, "t: Ant, red=3 Bee=1"}});
}

BOOST_AUTO_TEST_CASE(grids_of_other_shapes) {
  expect_odds("t.csv",
              {
                  {"Ant\nBee, big\nCat", "t: Ant=1 Bee, big=1 Cat=1"},
                  {"d2,Find\n1,5\" nail\n2,peg", "t: 5\" nail=1 peg=1"},
                  {"d6,d6,Thing\n1-3,1-2,a\n,3-6,b\n4-6,1,c\n,2-6,d", "t: a=6 b=12 c=3 d=15"},
                  {"d4,Kind,d2,Thing\n1-3,Pet,1,a\n,,2,b\n4,Hat,1,c\n,,2,d", "t: a=3 b=3 c=1 d=1"},
                  {"d2,Pet,,d3,Hat\n1,a,,1,x\n2,b,,2,y\n,,,3,z", "pet: a=1 b=1; hat: x=1 y=1 z=1"},
                  {"d2,Pet\n1,a\n2,b\n\nHats\nd3,Hat\n1,x\n2-3,y", "t: a=1 b=1; hats: x=1 y=2"},
                  {"Size,Pet\nbig,cat\nwee,dog\nfat,", "size: big=1 wee=1 fat=1; pet: cat=1 dog=1"},
                  {"Result;Weight\nAxe;0,5\nEel;1,5", "t: Axe=0.5 Eel=1.5"},
                  {"Result;Weight\nAxe;1.000\nEel;500", "t: Axe=1000 Eel=500"},
                  {"Item,Chance\nAxe,25%\nEel,75%\nTotal,100%", "t: Axe=25 Eel=75"},
                  {"Item,Odds\nAxe,1 in 6\nEel,5/6", "t: Axe=1 Eel=5"},
                  {"Item,Wood %,Fen %\na,50,10\nb,50,\nc,,90", "wood: a=50 b=50; fen: a=10 c=90"},
                  {"Name,Weight,Cost\nSword,3,10\nDart,0,1", "t: Sword=1 Dart=1"},
              });
}

BOOST_AUTO_TEST_CASE(columns_become_fields_and_numbers_stay_numbers) {
  const Imported cards(import_sample("cards.csv"));
  BOOST_TEST((cards.row(3) == Record{{"name", "Card D"},
                                     {"cost", 3},
                                     {"text", "Heal 1 ♥, 2 ⚔."},
                                     {"picture", ""},
                                     {"copies", 1}}));
  BOOST_TEST(cards.row(7).at("cost").text() == "X");
  BOOST_TEST(Imported(import_sample("percent.csv")).row(0).at("harm").text() == "1d4");
  BOOST_TEST(
      (Imported(import_sample("cross.csv")).row(1) ==
       Record{{"hp", 2}, {"1", "Hedge witch"}, {"2", "Leatherworker"}, {"3", "Street tough"}}));
  BOOST_TEST(Imported("t.csv", ",1-2,3-4\n1-3,a,b\n4-6,c,d").row(1).at("4").text() == "d");
  const Value odd =
      Imported("t.csv", "Name,Draw,Generate,Wight,Width,Code\nAxe,a,b,c,-2,007\nEel,a,b,c,+1,008")
          .row(1);
  BOOST_TEST((odd == Record{{"name", "Eel"},
                            {"column_draw", "a"},
                            {"column_generate", "b"},
                            {"column_wight", "c"},
                            {"width", 1},
                            {"code", "008"}}));
}

BOOST_AUTO_TEST_CASE(markdown_tables_and_lists) {
  expect_odds(
      "t.md",
      {
          {"# Form\n\nLand | Sea | Result\n-|-|-\n1–3 | 1 | *Ant* &amp; [bee](x)\n4 | – | Cat\n– | "
           "2-4 | Eel\n\n## Hats\n\n1. Cap\n1. Fez",
           "form_land: Ant & bee=3 Cat=1; form_sea: Ant & bee=1 Eel=3; hats: Cap=1 Fez=1"},
          {"d4 | Pet | d4 | Pet\n-|-|-|-\n1 | Ant | 3 | Cat\n2 | Bee | 4 | Dog",
           "t: Ant=1 Bee=1 Cat=1 Dog=1"},
          {"1. a\n2-3. b\n4. c", "t: a=1 b=2 c=1"},
          {"1-2. a\n\n3. b\n\n4-6. c", "t: a=2 b=1 c=3"},
          {"Roll 2d2:\n\n2. a\n3. b\n4. c", "t: a=1 b=2 c=1"},
          {"---\ntags: x\n---\n- Hats\n  - cap\n  - fez\n- Boots\n  - clog",
           "hats: cap=1 fez=1; boots: clog=1"},
          {"| 1 | Ant |\n|-|-|\n| 2 | Bee |\n| 3 | Cat |", "t: Ant=1 Bee=1 Cat=1"},
          {"| d4 | 1 | 2 |\n|-|-|-|\n| R | a | b |\n| d4 | 3 | 4 |\n| R | c | d |",
           "t: a=1 b=1 c=1 d=1"},
          {"> | `dice: 1d4` | R |\n> |-|-|\n> | 1,3-4 | [[A#B]] [[x|y]] &eacute; |\n> | 2 | b |",
           "t: B y é=3 b=1"},
      });
  BOOST_TEST(Imported("t.md", "- `dice: 2[[#^n]]|Last`\n\n| First | Last |\n|-|-|\n| a | b |\n^n")
                 .results() == "b, b");
}

BOOST_AUTO_TEST_CASE(what_has_no_reading_is_refused_with_its_line) {
  expect_refusals(
      "t.csv",
      {
          {std::string(import_sample("excel-dates.csv").bytes),
           "t.csv:2: cannot import the table: the roll '2-Jan' is a date"},
          {std::string(import_sample("windows-1252.csv").bytes), "--encoding"},
          {"d6,R\n1-2,a\n4-6,b", "t.csv:3: cannot import the table: no row has 3"},
          {"d4,R\n1-4,a\n5,b", "d4 cannot roll 5"},
          {"d2,R\n1,a\n,more\n2,b", "'more' has no roll"},
          {"d2,R\n1,\"open\n2,b", "t.csv:2: a quote is never closed"},
          {"d2,R\n1,\"Big\" Jim\n2,\"b\"", "t.csv:2: a quoted cell goes on"},
          {"%,Hazard,Harm\nn/a,Eel,1d4\n45,Weed,none\n45,Log,1d6", "'n/a' is not a weight"},
      });
  expect_refusals(
      "t.txt", {{"d6\n1-3 Ant\n3-4 Bee\n6 Cat", "t.txt:3: cannot import the table: 3-4 overlaps"},
                {"6- Low\n7-9 Fair\n10+ High", "--dice"}});
  const Imported part("t.md", "# Good\n- a\n# Bad\nd6 | R\n-|-\n1-3 | a\n5 | b");
  BOOST_TEST(part.odds() == "good: a=1");
  BOOST_TEST(mentions(part.made.refusals.at(0).text(), "t.md:7: cannot import 'Bad'"));
}

BOOST_AUTO_TEST_CASE(a_reading_is_stated_and_names_the_option_for_the_other) {
  const Imported chance(import_sample("chance-rolls.csv"));
  BOOST_TEST(chance.made.readings.at(0) == "t: 4 rows, d4; 'Chance' as rolls, 'Value' as text");
  BOOST_TEST(mentions(chance.notes(), "--weights 1"));
  BOOST_TEST(
      mentions(Imported("t.txt", "2-6 Low\n7-12 High").notes(), "2d6 is assumed; --dice d11+1"));
  BOOST_TEST(mentions(Imported(import_sample("late-header.md")).notes(), "--records"));
}

BOOST_AUTO_TEST_CASE(options_settle_the_reading) {
  expect_odds("t.csv", {{"Chance,Value\n1,a\n2,b", "t: a=1 b=2"}}, {.weights = "chance"});
  expect_odds("t.csv", {{"Name,Weight\na,3\nb,2", "t: a=1 b=1"}}, {.weights = "none"});
  expect_odds("t.csv", {{"Name,Cost,At\na,1,2\nb,2,3\nc,3,4", "t: a=1 b=2 c=1"}},
              {.dice = "2d2", .rolls = "3"});
  expect_odds("t.csv", {{"Family,Motto\nGrub,Dig\nSnag,Grab", "t: {family}=1 {family}=1"}},
              {.records = true});
  expect_odds("t.csv",
              {{"d3,Size,Pet\n1-2,big,cat\n3,wee,dog", "size: big=2 wee=1; pet: cat=2 dog=1"}},
              {.columns = true});
  expect_odds("t.txt", {{"1 torch\n2 ropes", "t: 1 torch=1 2 ropes=1"}}, {.dice = "none"});
  expect_odds("t.txt", {{"1-3 Ant\n3-4 Bee\n6 Cat", "t: Ant=3 Bee=1 Cat=1"}}, {.dice = "d6"});
  BOOST_TEST(Imported(import_sample("windows-1252.csv"), {.encoding = "windows-1252"}).odds() ==
             "t: café token=2 spoon=2");
  expect_odds("t.txt", {{std::string("\xFF\xFEh\0i\0", 6), "t: hi=1"}}, {.encoding = "utf-16"});

  expect_refusals("t.csv", {{"a,b\n1,x", "cannot work together"}},
                  {.records = true, .columns = true});
  expect_refusals("t.csv", {{"a,b\n1,x", "has the column 'c'"}}, {.rolls = "c"});
  expect_refusals("t.txt", {{"a\nb", "--columns has nothing to settle"}}, {.columns = true});
  expect_refusals("t.txt", {{"a\nb", "do not match the results of d6"}}, {.dice = "d6"});
  expect_refusals("t.txt", {{"a", "no encoding 'runes'"}}, {.encoding = "runes"});
}

BOOST_AUTO_TEST_CASE(many_tables_of_one_title_are_numbered) {
  std::string text;
  for (int i = 0; i < 20'000; ++i) text += "# Same\n- a\n";
  BOOST_TEST(convert_tables(file_of("t.md", text)).names.back() == "t_same_19999");
}

BOOST_AUTO_TEST_CASE(a_long_table_runs_on_into_files_that_can_be_read) {
  std::string text = "d300,Result\n";
  for (int row = 1; row <= 300; ++row)
    text += fmt::format("{0},{0}{1}\n", row, std::string(60'000, 'x'));
  const Imported big("t.csv", text);
  BOOST_TEST(big.made.files.size() == 3U);
  for (const File& file : big.made.files) BOOST_TEST(file.bytes.size() < 9U << 20);
  BOOST_TEST(big.row(299).text().starts_with("300x"));
}

BOOST_AUTO_TEST_CASE(full_width_digits_are_numbers_and_rolls) {
  expect_odds("t.txt", {{"１～３\u3000鬼（３体）\n４\u3000狐", "t: 鬼（3体）=3 狐=1"},
                        {"１．鬼\n２－４．狐", "t: 鬼=1 狐=3"}});
  expect_odds("t.csv", {{"２ｄ２,Result\n２,a\n３,b\n４,c", "t: a=1 b=2 c=1"},
                        {"Result,Weight\n鬼，狐,１０\nb,２．５", "t: 鬼，狐=10 b=2.5"}});
}

BOOST_AUTO_TEST_CASE(terminal_colour_codes_are_left_out_with_a_note) {
  const Imported pasted("t.txt", "\x1b[1;31m1-3\x1b[0m Ant\n4 \x1b[32mBee\x1b(B\x1b[m");
  BOOST_TEST(pasted.odds() == "t: Ant=3 Bee=1");
  BOOST_TEST(mentions(pasted.notes(), "left out 5 terminal colour codes"));
  BOOST_TEST(Imported("t.json", R"(["\u001b[31mAnt\u001b[0m", "[31m"])").results() == "Ant / [31m");
}

BOOST_AUTO_TEST_CASE(a_row_of_units_is_left_out_with_a_note) {
  for (const char* units : {",(gp),lbs", "(name),gp,lbs.", "-,gold pieces,stone"}) {
    const Imported gear("t.csv", fmt::format("Item,Cost,Load\n{}\nRope,1,10\nLamp,5,2\n", units));
    BOOST_TEST(gear.results() == "Lamp / Rope");
    BOOST_TEST(mentions(gear.notes(), "looks like a row of units"));
  }
  BOOST_TEST(Imported("t.csv", "Item,Cost,Load\nAir,free,none\nRope,1,10\nLamp,5,2\n").results() ==
             "Air / Lamp / Rope");
}

BOOST_AUTO_TEST_CASE(nothing_is_overwritten_unless_that_is_asked_for) {
  const Sandbox sandbox;
  sandbox.write("zz.txt", "Yodel");
  const Outcome first = sandbox.run("goblinpress import zz.txt --pack p");
  BOOST_TEST(first.out == "zz\n");
  BOOST_TEST(mentions(first.err, "zz: 1 row, even odds\n"));
  const Outcome second = sandbox.run("goblinpress import zz.txt --pack p");
  BOOST_TEST(second.out == "zz_2\n");
  BOOST_TEST(mentions(second.err, "--replace"));
  sandbox.write("zz.txt", "Hum");
  BOOST_TEST(sandbox.output("goblinpress import zz.txt --pack p --replace && ls p/tables && "
                            "goblinpress roll zz --pack p") == "zz\nzz.toml\nHum\n");
  BOOST_TEST(mentions(sandbox.run("touch empty.csv; goblinpress import empty.csv --pack q").err,
                      "found no table"));
  BOOST_TEST(!mentions(sandbox.listing(), "q"));

  sandbox.write("half.md", "# Zgood\n- a\n# Zbad\nd6 | R\n-|-\n1-3 | a\n5 | b");
  const Outcome half = sandbox.run("goblinpress import half.md --pack p");
  BOOST_TEST(half.status == 1);
  BOOST_TEST(half.out == "zgood\n");
}

BOOST_AUTO_TEST_SUITE_END()
