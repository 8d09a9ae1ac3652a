// Kits, layouts of several pieces, and Markdown for chat, in a game of their own.
#include "base/words.hpp"
#include "export/chat.hpp"
#include "support.hpp"

using namespace goblinpress;

BOOST_AUTO_TEST_SUITE(files_suite)

struct Nest : Sandbox {
  Nest() {
    with_files(R"(
      { kind = "mouse", path = "open/{section}/{name}.md" },
      { kind = "mouse", layout = "seed", path = "open/seeds/{index}-{piece}.png", dpi = "options.level * 10" },
      { path = "shut/{kind}-{number}.pdf" })");
    write("nest/tables/t.toml", R"(
      recipe.mouse = { name = "Pip", seeds = ["Poppy", "Sun Flower", "Oat"] }
      recipe.owl = { name = "Hoot" })");
    write("nest/templates/t.toml", R"(
      layout.mouse.page.body.text = "{name}"
      layout.owl.page.body.text = "{name}"
      [layout.mouse.seed]
      size = "1in 2in"
      alone = true
      pieces = { each = "seeds", as = "food", title = "{food}", about = 3 }
      body.text = "{number}.{index} {food}"
      [layout.mouse.sack]
      size = "7in 5in"
      pieces = { each = "seeds" }
      body.text = "{it}"
      back.text = "Behind {it}")");
  }

  void with_files(const std::string& files) const {
    write("nest/pack.toml", R"(
      pack.over = "base"
      option.level = { type = "integer", default = 2 }
      bundle.night.parts = [
        { section = "The Mice", kind = "mouse", count = "level" },
        { kind = "mouse", layout = "sack", repeats = true },
        { kind = "owl", start = 4 },
      ]
      command.parcel.kit = "night"
      kit.night.files = [)" + files +
                                "]");
  }

  std::string files_from(const std::string& arguments) const {
    return output("goblinpress " + arguments +
                  " --pack nest -q && cd out && find . -type f | cut -c3- | LC_ALL=C sort | xargs");
  }
};

BOOST_FIXTURE_TEST_CASE(a_kit_follows_its_bundle_and_no_file_replaces_another, Nest) {
  BOOST_TEST(output("goblinpress check nest") == "No problems in nest\n");
  BOOST_TEST(files_from("parcel -o out") ==
             "open/seeds/1-poppy-2.png open/seeds/1-poppy.png open/seeds/2-sun-flower-2.png "
             "open/seeds/2-sun-flower.png open/seeds/3-oat-2.png open/seeds/3-oat.png "
             "open/the-mice/pip-2.md open/the-mice/pip.md shut/owl-4.pdf\n");
  BOOST_TEST(mentions(output("pngcheck out/open/seeds/3-oat.png"), "(20x40"));
  BOOST_TEST(mentions(output("pdftotext out/shut/owl-4.pdf -"), "Hoot"));
  BOOST_TEST(mentions(files_from("parcel --level 3 -o out"), "pip-3.md"));
}

BOOST_FIXTURE_TEST_CASE(a_pack_adds_files_to_a_kit, Nest) {
  write("more/pack.toml", R"(
    pack.over = "base"
    kit.night = { add = true, files = [{ kind = "owl", if = "number == 4", path = "{name}.svg" },
                                       { kind = "owl", if = "number == 5", path = "no.svg" }] })");
  output("goblinpress parcel --level 1 --pack nest --pack more -o out");
  BOOST_TEST(output("ls out | xargs") == "hoot.svg open\n");
}

BOOST_FIXTURE_TEST_CASE(any_text_makes_a_plain_name, Nest) {
  with_files(R"({ kind = "mouse", path = "{name}/{name}-{name}.md" })");
  const auto named = [&](const std::string& name) {
    output("rm -rf out");
    return files_from("parcel --level 1 -o out --set 'name=" + name + "'");
  };
  BOOST_TEST(named("../A: b?") == "a-b/a-b-a-b.md\n");
  BOOST_TEST(named("..") == "unnamed/unnamed-unnamed.md\n");
  std::string endless;
  for (int i = 0; i < 100; ++i) endless += "鼠";
  BOOST_TEST(named(endless).size() == 3 * 60 + 6);
}

BOOST_FIXTURE_TEST_CASE(mistakes_in_a_kit_are_named_with_their_line, Nest) {
  for (const auto& [files, message] : std::map<std::string, std::string>{
           {R"({ path = "../{name}.md" })", "must stay inside"},
           {R"({ path = "/{name}.md" })", "must stay inside"},
           {R"({ path = "a.{name}" })", "does not tell the format"},
           {R"({ path = "a.pdf", longest = 100 })", "`longest` is for md"},
           {R"({ path = "{nmae}.pdf" })", "nmae"},
           {R"({ kind = "muose", path = "a.pdf" })", "no kind of sheet 'muose'"},
           {R"({ kind = "owl", layout = "seed", path = "a.pdf" })", "no layout 'seed'"}}) {
    with_files(files);
    const Outcome checked = run("goblinpress check nest");
    BOOST_TEST(checked.status == 1);
    BOOST_TEST(mentions(checked.out + checked.err, message));
    BOOST_TEST(mentions(checked.out + checked.err, "pack.toml:10"));
  }
}

BOOST_FIXTURE_TEST_CASE(a_page_with_no_board_is_refused, Nest) {
  const Outcome refused = run("goblinpress make owl --pack nest -o owl.dd2vtt");
  BOOST_TEST(refused.status == 2);
  BOOST_TEST(mentions(refused.err, "owl 1 has no grid, walls or doors"));
  BOOST_TEST(!mentions(listing(), "dd2vtt"));
}

BOOST_FIXTURE_TEST_CASE(pieces_share_pages_run_on_and_have_their_own_files, Nest) {
  const auto text_of = [&](const std::string& arguments) {
    return output("goblinpress make mouse --pack nest --paper a4 -q -o - " + arguments +
                  " | pdftotext -raw - - | tr '\\f' '|' | xargs");
  };
  const std::string shared = text_of("2 --layout seed");
  BOOST_TEST(std::ranges::count(shared, '|') == 1);
  for (const char* piece : {"1.1 Poppy", "1.3 Oat", "2.1 Poppy", "2.3 Oat"})
    BOOST_TEST(mentions(shared, piece));
  const std::string sacks = text_of("--layout sack --duplex long");
  BOOST_TEST(std::ranges::count(sacks, '|') == 4);
  BOOST_TEST(sacks.find("Behind Poppy") < sacks.find("Oat"));
  BOOST_TEST(mentions(sacks, "Behind Oat"));

  BOOST_TEST(files_from("make mouse --layout seed --split --format svg -o out") ==
             "1-1-poppy.svg 1-2-sun-flower.svg 1-3-oat.svg\n");
  output("rm out/*");
  BOOST_TEST(files_from("make mouse --layout sack --paper a4 -o out/m.svg") ==
             "m-1-1.svg m-1-2.svg\n");
  BOOST_TEST(mentions(run("goblinpress make mouse --pack nest --layout seed --format svg -o -").err,
                      "standard output takes one file"));
}

using Messages = std::vector<std::string>;

BOOST_AUTO_TEST_CASE(chat_breaks_at_the_largest_joint_and_keeps_a_heading_with_its_text) {
  BOOST_TEST(
      chat_messages("# One\n\nSome words here.\n\n## Two\n\nShort.\n\nAnd then more.\n", 45) ==
      (Messages{"# One\n\nSome words here.\n", "## Two\n\nShort.\n\nAnd then more.\n"}));
  BOOST_TEST(chat_messages("- first one\n- second\n    goes on and on\n", 30) ==
             (Messages{"- first one\n", "- second\n    goes on and on\n"}));
  BOOST_TEST(chat_messages("# A long heading\n\nIt ends. It goes on and on\n", 35) ==
             (Messages{"# A long heading\n\nIt ends.\n", "It goes on and on\n"}));
  BOOST_TEST(chat_messages("| To | Days |\n|---|---|\n| A \\| B | 2 |\n\nEnd\n", 50) ==
             (Messages{"To · Days\n- A \\| B · 2\n\nEnd\n"}));
  BOOST_TEST(chat_messages("Map:\n\n    *.*\n    ^~^\n", 30) ==
             (Messages{"Map:\n\n```\n*.*\n^~^\n```\n"}));
}

BOOST_AUTO_TEST_CASE(chat_loses_nothing_and_cuts_no_character_or_escape) {
  for (const std::string unit : {"é", "🐭", "\\*", "ab "}) {
    std::string text;
    for (int i = 0; i < 100; ++i) text += unit;
    for (std::size_t longest = 20; longest < 30; ++longest) {
      std::string joined;
      for (const std::string& message : chat_messages(text, longest)) {
        BOOST_REQUIRE(is_utf8(message) && !message.ends_with("\\\n"));
        BOOST_REQUIRE(to_utf16(message).size() <= longest);
        joined += message.substr(0, message.size() - 1) + (unit.ends_with(' ') ? " " : "");
      }
      BOOST_TEST(joined == text);
    }
  }
}

BOOST_AUTO_TEST_SUITE_END()
