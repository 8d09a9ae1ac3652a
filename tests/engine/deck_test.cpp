// Kinds of sheet that are read from spreadsheets.
#include <fmt/format.h>

#include "support.hpp"

using namespace goblinpress;

BOOST_AUTO_TEST_SUITE(deck_suite)

struct MarketDeck : Sandbox {
  MarketDeck() {
    write("p/pack.toml", R"(pack.over = "base"
      bundle.box.parts = [{ kind = "card", layout = "list" }])");
    declare("");
    set_body(R"(text = "{name} costs {gold_cost}")");
    save("name,gold_cost,rule,qty\nTurnip,1,Eat it.,2\nGoose,4,\"Honk, twice.\",1\nPie,2,,1\n");
  }

  void declare(const std::string& more) const {
    write("p/tables/t.toml", "[deck.card]\nfile = 'cards.csv'\ncopies = 'Qty'\n" + more);
  }
  void set_body(const std::string& body, const std::string& back = "text = 'Market'") const {
    write("p/templates/t.toml", fmt::format(R"(layout.card.card.size = "60mm 40mm"
      layout.card.card.title = "{{name}}"
      layout.card.card.body = {{ {} }}
      layout.card.card.back = {{ {} }}
      layout.card.list.body.text = "Listed {{name}}")",
                                            body, back));
  }
  void save(const std::string& bytes) const { write("p/tables/cards.csv", bytes); }

  std::string sheets(const std::string& filter, const std::string& arguments = "card") const {
    return output(fmt::format("goblinpress make {} --pack p -q --format json -o - | jq -jc '{}'",
                              arguments, "[.sheets[] | del(._roll) | " + filter + "]"));
  }
  std::string words(const std::string& command) const {
    return output("goblinpress " + command +
                  " --pack p -q -o - | pdftotext -raw - - | tr '\\f' ' ' | xargs");
  }
  std::string refusal(const std::string& command = "make card") const {
    const Outcome outcome = run("goblinpress " + command + " --pack p");
    BOOST_TEST(outcome.status != 0, command);
    return outcome.err;
  }
};

BOOST_FIXTURE_TEST_CASE(every_copy_of_every_row_is_a_sheet, MarketDeck) {
  BOOST_TEST(words("make card") == "Turnip costs 1 Turnip costs 1 Goose costs 4 Pie costs 2\n");
  BOOST_TEST(sheets("[.number, .copy]") == "[[1,1],[2,2],[3,1],[4,1]]");
  BOOST_TEST(sheets(".name", "card --start 3") == R"(["Goose","Pie"])");
  BOOST_TEST(sheets(".name", "card 2 --start 2") == R"(["Turnip","Goose"])");
  BOOST_TEST(sheets(".number", "box") == "[1,2,3,4]");
  for (const char* past : {"make card 5", "make card --start 5", "make box --start 5"})
    BOOST_TEST(
        mentions(refusal(past), "there is no card 5: the deck in 'p/tables/cards.csv' has 4"));
}

BOOST_FIXTURE_TEST_CASE(however_it_is_saved_it_reads_alike, MarketDeck) {
  const std::string clean = sheets(".");
  const std::vector<std::string> ways{
      "\xEF\xBB\xBFName;Gold Cost;RULE;Qty\r\nTurnip;1;Eat it.;2\r\nGoose;4;Honk, "
      "twice.;1\r\nPie;2;;1",
      "Name\tGold cost\tRule\tQty\nTurnip\t1\tEat it.\t2\nGoose\t4\tHonk, twice.\t1\nPie\t2\t\t1\n",
      "sep=;\rname;gold-cost;rule;qty\rTurnip;1;Eat it.;2\rGoose;4;Honk, twice.;1\rPie;2;;1\r",
      R"(,,,,,
,Market cards,v2,,,
,,,,,
, Name , Gold  Cost ,Rule,Qty,
,Turnip ,1,Eat it.,2,ask Sam
,,,,,

,Cut card,9,Too strong.,0,
, Name , Gold  Cost ,Rule,Qty,
,"Goose","4","Honk, twice.","1",
,Pie, 2 ,,1
,,,,,a stray note
)"};
  for (const std::string& way : ways) {
    save(way);
    BOOST_TEST(sheets(".") == clean, way);
  }
  declare("encoding = 'utf-16'");
  save(ways[1]);
  output("iconv -t utf-16 p/tables/cards.csv >wide && mv wide p/tables/cards.csv");
  BOOST_TEST(sheets(".") == clean);
}

BOOST_FIXTURE_TEST_CASE(the_header_and_the_separator_are_told_from_their_likes, MarketDeck) {
  write("p/tables/t.toml", "deck.card.file = 'cards.csv'");
  for (const char* way :
       {"Deck,2,\nname,faces,note\nA,1;2;3,x\nB,4;5;6,y\n",
        "My deck, second try\nname;faces\nA;1,2,3\nB;4,5,6\n", ",name,note\n0,A,x\n1,B,y\n",
        "name,2024\nA,x\nB,y\n", "name\nA\n\nB\n", "Title,\nname,note\nA,\nB,\n"}) {
    save(way);
    BOOST_TEST(sheets(".name") == R"(["A","B"])", way);
  }
}

BOOST_FIXTURE_TEST_CASE(cells_stay_as_they_were_typed, MarketDeck) {
  save("name,qty\n007,\n+1,1.0\n1.50,\n-3,\n0.5,\n{d6},\n\"a  \"\"b\"\"\r\n\r\nc\",\n5\" nail,\n");
  BOOST_TEST(sheets(".name") == R"(["007","+1","1.50",-3,0.5,"{d6}","a  \"b\"\n\nc","5\" nail"])");
}

BOOST_FIXTURE_TEST_CASE(a_column_may_have_a_name_that_means_something_else, MarketDeck) {
  save("Name,Kind,Number,Gold,Qty\nOwl,Bird,B-7,12,1\n");
  set_body(R"(text = "{kind} {number} {gold}")");
  BOOST_TEST(words("make card") == "Bird B-7 12\n");
  BOOST_TEST(sheets("[.kind, .number, .card_kind]") == R"([["card",1,"Bird"]])");
  BOOST_TEST(words("make card --set card_kind=Fish") == "Fish B-7 12\n");
  BOOST_TEST(output("goblinpress check p") == "No problems in p\n");
}

BOOST_FIXTURE_TEST_CASE(what_cannot_be_read_is_named_with_its_row, MarketDeck) {
  const std::map<std::string, std::string> cases{
      {"", "cards.csv:1: this file is empty"},
      {"name,qty\n,\n", "cards.csv:1: there are no rows under these headings"},
      {"name,qty\nA,1\n\"B,1\n", "cards.csv:3: a quote is never closed"},
      {"name,qty\n\"A\nB\",1\nC,two\n", "cards.csv:4: row 3 has 'two' for its qty"},
      {"name,qty\nA,-1\n", "row 2 has '-1' for its qty"},
      {"name,qty\nA,1.5\n", "row 2 has '1.5' for its qty"},
      {"name,qty\nA,0\n", "every row has 0 copies"},
      {"name,qty\nA,1\nGoose, cross,1\n",
       "cards.csv:3: row 3 has '1' beyond the last of the headings"},
      {"Name,name ,qty\nA,B,1\n", "the headings 'Name' and 'name' both name the field 'name'"},
      {"name,qtty\nA,1\n",
       "t.toml:3: 'p/tables/cards.csv' has no column 'Qty'; did you mean 'qtty'?"},
      {"name,qty\nCaf\xE9,1\n", "cards.csv:2: this is not UTF-8 text"},
      {"name,qty\nA,999999\nB,2\n", "cards.csv:3: row 3 takes the deck past its limit"},
      {"name,qty\n" + std::string(70'000, 'x') + ",1\n", "row 2 has a cell of more than 64 KB"},
      {"name,qty\nA,1\n" + std::string(2'000'000, ','), "at most 2,000,000 cells"}};
  for (const auto& [bytes, cause] : cases) {
    save(bytes);
    BOOST_TEST(mentions(refusal(), cause));
  }
  output("mv p/tables/cards.csv p/tables/card.csv");
  BOOST_TEST(mentions(refusal(), "no 'cards.csv' beside this file; did you mean 'card.csv'?"));
  write("outside.csv", "name\nsecret\n");
  write("p/tables/t.toml", "deck.card.file = '../../outside.csv'");
  BOOST_TEST(mentions(refusal(), "there is no '../../outside.csv'"));
}

BOOST_FIXTURE_TEST_CASE(a_run_names_the_row_that_a_template_trips_on, MarketDeck) {
  set_body(R"(text = "{gold_cost * 2}")");
  save("name,gold_cost,qty\nA,1,2\nB,X,1\nC,1,1\n");
  BOOST_TEST(mentions(refusal(), "cards.csv:3: row 3: "));
}

BOOST_FIXTURE_TEST_CASE(a_recipe_rolls_on_top_of_the_row, MarketDeck) {
  declare("[recipe.card]\nprice = '{gold_cost * 10}'\nserial = '{d1000000}'");
  BOOST_TEST(sheets(".price") == "[10,10,40,20]");
  output(
      "goblinpress make card --pack p -o a.json && goblinpress reroll a.json 1.serial --pack p -o "
      "b.json");
  BOOST_TEST(output("jq -sc '[.[].sheets[0, 1].serial] | unique | length' a.json b.json") == "3\n");
  BOOST_TEST(mentions(refusal("reroll a.json 1.name"), "comes from 'p/tables/cards.csv'"));
  declare("[recipe.card]\nname = 'x'");
  BOOST_TEST(mentions(refusal(), "t.toml:5: 'name' comes from 'p/tables/cards.csv' already"));
}

BOOST_FIXTURE_TEST_CASE(saved_sheets_outlive_their_rows, MarketDeck) {
  declare("[recipe.card]\nprice = '{gold_cost + gold_cost}'");
  output("goblinpress make card --pack p -o a.json && goblinpress make box --pack p -o box.toml");
  save("name,gold_cost,rule,qty\nNew,9,,1\n");
  BOOST_TEST(run("goblinpress set a.json 1.gold_cost=X 3.gold_cost=7 --pack p -q").err == "");
  BOOST_TEST(words("render a.json") == "Turnip costs X Turnip costs 1 Goose costs 7 Pie costs 2\n");
  BOOST_TEST(output("jq .sheets[2].price a.json") == "14\n");
  BOOST_TEST(words("render box.toml") == "Listed Turnip Listed Turnip Listed Goose Listed Pie\n");
  BOOST_TEST(mentions(refusal("reroll a.json 4"), "there is no card 4"));
  BOOST_TEST(
      mentions(output("goblinpress render a.json --pack p --format md -o -"), "Goose costs 7"));
}

BOOST_FIXTURE_TEST_CASE(a_shared_back_is_stored_once_and_prints_as_it_would_have, MarketDeck) {
  write(
      "p/images/dot.svg",
      R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></svg>)");
  set_body("text = '{name}'",
           "column = [{ image = 'images/dot.svg', height = '20mm' }, { text = 'Market' }]");
  const std::string make = "goblinpress make card --duplex long --paper a5 --pack p -q ";
  output(make + "-o a.pdf && qpdf --check a.pdf && " + make + "--backend cairo -o b.pdf");
  BOOST_TEST(output("pdftotext -raw -f 2 a.pdf - | grep -o Market | wc -l") == "4\n");
  // One text for each front, and one for all the backs.
  BOOST_TEST(output("qpdf --qdf a.pdf - | grep -ac '^BT'") == "5\n");
  BOOST_TEST(output("for f in a b; do pdftoppm -r 50 -f 2 -singlefile $f.pdf $f; done\n"
                    "compare -metric AE -fuzz 60% a.ppm b.ppm null: 2>&1") == "0");
}

BOOST_FIXTURE_TEST_CASE(split_writes_a_shared_back_as_one_file, MarketDeck) {
  const auto files = [&](const std::string& options) {
    return output("rm -rf d; goblinpress make card --start 2 --duplex long --split -o d --pack p " +
                  options + " && ls d | xargs");
  };
  BOOST_TEST(files("--format svg") == "2-turnip.svg 3-goose.svg 4-pie.svg back.svg\n");
  BOOST_TEST(files("") == "2-turnip.pdf 3-goose.pdf 4-pie.pdf back.pdf\n");
  BOOST_TEST(output("for f in d/[4b]*; do pdftotext $f - | tr -d '\\f'; done | xargs") ==
             "Pie costs 2 Market\n");
  set_body("text = '{name}'", "text = '{if(gold_cost == 2, 1, 0)}'");
  BOOST_TEST(mentions(files("--format svg"), "2-turnip-back.svg 2-turnip.svg 3-goose-back.svg"));
  BOOST_TEST(files("") == "2-turnip.pdf 3-goose.pdf 4-pie.pdf\n");
  // Scripts count on a back for each sheet that is rolled.
  write("p/tables/t.toml", "recipe.card.name = 'Rolled'");
  set_body("text = '{name}'");
  BOOST_TEST(files("--format svg") == "2-rolled-back.svg 2-rolled.svg\n");
}

BOOST_FIXTURE_TEST_CASE(cells_name_pictures_and_hold_markup, MarketDeck) {
  output("cp -r '" SOURCE_FOLDER "/examples/night-ferry/images' p");
  set_body("column = [{ image = 'images/{picture}', height = '9mm' }, { rich = '{rule}' }]");
  save("name,picture,rule,qty\nA,fox.svg,Pay **two** :coin: now,\nB,,Free,\n");
  BOOST_TEST(words("make card") == "Pay two now Free\n");
  BOOST_TEST(mentions(output("goblinpress make card --pack p -o - | pdffonts -"), "Bold"));
  for (const char* rows : {"A,fx.svg,x,\n", "A,fx.svg,x,\nB,fox.svg,x,\n"}) {
    save(std::string("name,picture,rule,qty\n") + rows);
    BOOST_TEST(
        mentions(run("goblinpress check p").out, "cards.csv:2: row 2: no picture 'images/fx.svg'"));
  }
}

BOOST_AUTO_TEST_CASE(the_example_has_thirty_cards_with_bleed_and_one_back) {
  const Sandbox sandbox;
  const Outcome outcome =
      sandbox.run("goblinpress make card --split --bleed 3 -q -o d --pack '" SOURCE_FOLDER
                  "/examples/night-ferry'");
  BOOST_TEST(outcome.err == "");
  BOOST_TEST(sandbox.output("ls d | sed -n '30,$p' | xargs") == "30-turtle.pdf back.pdf\n");
  BOOST_TEST(
      sandbox.output("for f in 01-mouse back; do pdftoppm -r 40 -x 1 -y 1 -W 1 -H 1 d/$f.pdf | "
                     "convert - -format '%[hex:p{0,0}] ' info:; done") == "4A2545 1D1A33 ");
}

BOOST_FIXTURE_TEST_CASE(the_server_follows_the_spreadsheet, MarketDeck) {
  const std::string said = output(R"(coproc SERVER { exec goblinpress serve --port 0 -q --pack p; }
    trap "kill $SERVER_PID" EXIT; read -r at <&"${SERVER[0]}"
    names() { curl -s --noproxy '*' "${at}api/roll" --json '{"roll": {"make": "card"}}' >answer
              jq -r '.text // ([.sheets[].name] | join(" "))' answer | cut -d';' -f1; }
    names; printf 'name,qty\nOwl,2\n' >p/tables/lu1.tmp; mv p/tables/lu1.tmp p/tables/cards.csv
    names; printf 'name,qty\n"Ba' >p/tables/cards.csv
    names; printf 't",1\n' >>p/tables/cards.csv
    names)");
  BOOST_TEST(
      said ==
      "Turnip Turnip Goose Pie\nOwl Owl\np/tables/cards.csv:2: a quote is never closed\nBat\n");
}

BOOST_AUTO_TEST_SUITE_END()
