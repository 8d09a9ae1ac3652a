#include <fmt/format.h>

#include "support.hpp"

using namespace goblinpress;

BOOST_AUTO_TEST_SUITE(pack_suite)

BOOST_AUTO_TEST_CASE(a_starter_pack_checks_rolls_and_prints) {
  const Sandbox sandbox;
  BOOST_TEST(mentions(sandbox.output("goblinpress new p && goblinpress check p && goblinpress make "
                                     "hero 2 --pack p -o - | pdfinfo -"),
                      "Pages:           2"));
  BOOST_TEST(sandbox.run("goblinpress new p").status == 1);
  BOOST_TEST(mentions(sandbox.output("goblinpress roll"), "\nhobby\n"));
}

BOOST_AUTO_TEST_CASE(every_example_is_free_of_problems_and_prints) {
  const Sandbox sandbox;
  int kinds = 0;
  for (const std::filesystem::path& folder :
       std::filesystem::directory_iterator(SOURCE_FOLDER "/examples")) {
    if (!std::filesystem::is_directory(folder)) continue;
    BOOST_TEST(sandbox.output(fmt::format("goblinpress check '{}'", folder.string())) ==
               "No problems in " + folder.string() + "\n");
    const Engine example(over_built_in(files_in(folder)), all_generators());
    for (const std::string& kind : example.game().recipes().names()) {
      if (engine().game().recipes().find(kind) != nullptr) continue;
      ++kinds;
      const char* count = example.game().deck(kind) == nullptr ? "12" : "";
      BOOST_TEST(sandbox
                     .run(fmt::format("goblinpress make {} {} --seed example --pack '{}' -q -o "
                                      "a.pdf && qpdf --check a.pdf",
                                      kind, count, folder.string()))
                     .err == "");
    }
  }
  BOOST_TEST(kinds >= 5);
}

BOOST_AUTO_TEST_CASE(the_example_sheet_is_landscape_with_fields_and_a_link) {
  const Sandbox sandbox;
  const Outcome outcome = sandbox.run(
      "goblinpress make robot --seed example --paper letter --fillable -q -o a.pdf "
      "--pack '" SOURCE_FOLDER "/examples/out-of-warranty'");
  BOOST_TEST(outcome.err == "");
  BOOST_TEST(mentions(sandbox.output("pdfinfo a.pdf"), "792 x 612"));
  BOOST_TEST(mentions(sandbox.output("pdfinfo -url a.pdf"), "https://example.org/"));
  BOOST_TEST(sandbox.output("qpdf --json a.pdf | jq '.acroform.fields | length'") == "25\n");
}

BOOST_AUTO_TEST_CASE(the_example_zine_has_eight_pages_at_every_size) {
  const Sandbox sandbox;
  const std::string make =
      "goblinpress make zine 3 --seed example -q -o a.pdf --pack '" SOURCE_FOLDER
      "/examples/mind-the-giant' --paper ";
  const auto pages = [&](const std::string& paper) {
    BOOST_TEST(sandbox.run(make + paper).err == "");
    return sandbox.output("qpdf --show-npages a.pdf");
  };
  for (const char* paper : {"a4", "letter"}) {
    BOOST_TEST(pages(paper) == "24\n");
    BOOST_TEST(pages(fmt::format("{} --fold booklet", paper)) == "12\n");
    BOOST_TEST(pages(fmt::format("{} --fold pocket", paper)) == "3\n");
  }
}

BOOST_AUTO_TEST_CASE(the_ready_made_session_is_what_its_command_prints) {
  const Sandbox sandbox;
  sandbox.output("mkdir examples; sed -n 's|^./run session|goblinpress session|p' '" SOURCE_FOLDER
                 "/examples/README.md' | bash");
  BOOST_TEST(sandbox.run("diff <(pdftotext examples/session.pdf -) <(pdftotext '" SOURCE_FOLDER
                         "/examples/session.pdf' - || echo missing)")
                     .status == 0,
             "examples/session.pdf is out of date; run docs/pictures/renew");
}

// A run reads only the entries that it draws, where all of a user's are read at once.
BOOST_AUTO_TEST_CASE(every_built_in_entry_can_be_read) {
  std::vector<File> files = over_built_in();
  for (File& file : files) file.preparsed = {};
  Problems problems;
  const Engine eager(files, all_generators(), problems);
  BOOST_TEST(eager.game().tables().names() == engine().game().tables().names());
  for (const Diagnostic& problem : problems.all()) BOOST_ERROR(problem.marked_text());
}

BOOST_AUTO_TEST_CASE(packs_add_replace_and_merge_in_order) {
  const Sandbox sandbox;
  sandbox.write("a/tables/t.toml",
                "[table.hobby]\nentries = ['Knitting.']\n[values.rules]\ngrit = 20");
  sandbox.write("b/Tables/t.TOML",
                "\xEF\xBB\xBF[table.hobby]\r\nadd = true\r\nentries = "
                "['Darts.']\r\n[recipe.goblin]\r\nadd = true\r\npet = 'newt {grit}'");
  BOOST_TEST(sandbox.output("goblinpress roll Hobby 99 --pack a --pack b | sort -u") ==
             "Darts.\nKnitting.\n");
  BOOST_TEST(sandbox.output("goblinpress roll hobby 9 --pack b --pack a | sort -u") ==
             "Knitting.\n");
  BOOST_TEST(
      sandbox.output(
          R"sh(goblinpress goblins --pack a --pack b --format json -o - | jq '.sheets[0] | .grit >= 17 and .pet == "newt \(.grit)"')sh") ==
      "true\n");
}

BOOST_AUTO_TEST_CASE(check_lists_every_problem_with_its_line) {
  const Sandbox sandbox;
  sandbox.write("p/tables/t.toml",
                R"([table.a]
dael = true
entries = [
  "{hoby}",
  "{2d0}",
  { text = "x", wieght = 2 },
  "猫",
]
[table.loop]
entries = ["{loop}!"]
[table.b]
dice = "d6"
entries = [
  { range = "1-3", text = "x" },
  { range = "3-4", text = "y" },
]
[table.c]
entries = [{ x = { draw = "element", count = 4 } }]
[table.fear]
add = true
entries = [
  "Short.",
  ")" + std::string(40, 'x') +
                    " is much, much too long to go in the two short lines that a lore prompt has "
                    "on the sheet, or on any card, however small the type." +
                    R"(",
])");
  sandbox.write("p/templates/t.toml",
                "[component.x]\nrow = [\n{ txet = 'a' },\n{ width = '3px' }]");
  sandbox.write("p/templates/u.toml", "\n[broken");
  const Outcome outcome = sandbox.run("goblinpress check p");
  BOOST_TEST(outcome.status == 1);
  for (const char* problem :
       {"tables/t.toml:2: unknown key 'dael'; did you mean 'deal'?",
        "t.toml:4: no table or field 'hoby'; did you mean 'hobby'?", "t.toml:5: 2d0 cannot",
        "t.toml:6: unknown key 'wieght'", "t.toml:7: no font has 猫",
        "t.toml:9: table 'loop' is in or leads to a cycle",
        "t.toml:12: the ranges leave a gap at 5 and 6", "t.toml:15: the range 3-4 overlaps",
        "t.toml:18: table 'element' has 3 entries, too few to draw 4",
        "t.toml:23: this entry is too long for its box",
        "templates/t.toml:3: unknown key 'txet'; did you mean 'text'?",
        "templates/t.toml:4: '3px' is not a length", "u.toml:2: "}) {
    BOOST_TEST(mentions(outcome.out, problem));
  }
  BOOST_TEST(mentions(outcome.err, "13 problems"));
}

BOOST_AUTO_TEST_CASE(a_pack_reads_nothing_outside_itself_and_nothing_too_large) {
  const Sandbox sandbox;
  sandbox.write("outside.toml", "[table.secret]\nentries = ['x']");
  sandbox.write("font/templates/t.toml", "[theme.color]\nfallback = ['../../outside.toml']");
  const std::map<std::string, std::string> cases{
      {"mkdir -p p/tables; ln -s ../../outside.toml p/tables/a.toml; goblinpress roll secret "
       "--pack p",
       "leads outside its pack"},
      {"mkdir q; ln -s .. q/tables; goblinpress roll secret --pack q", "leads outside its pack"},
      {"goblinpress goblins --pack font", "no font file '../../outside.toml'"},
      {"mkdir -p r/tables; truncate -s 17M r/tables/a.toml; goblinpress roll --pack r",
       "larger than 16 MB"},
      {"mkdir -p s/tables; { echo 'table.a.entries = ['; seq -f '%g,' 100001; echo ']'; } "
       ">s/tables/a.toml; goblinpress roll a --pack s",
       "at most 100,000 entries"},
      {"goblinpress goblins --pack nowhere", "there is no pack folder 'nowhere'"},
  };
  for (const auto& [command, cause] : cases) BOOST_TEST(mentions(sandbox.run(command).err, cause));
}

BOOST_AUTO_TEST_CASE(a_packs_fonts_are_embedded_whatever_their_outlines) {
  const Sandbox sandbox;
  const auto with_font = [&](const std::string& file, const std::string& name) {
    sandbox.write("p/templates/t.toml", "theme.color.fonts.display.regular = '" + name + "'");
    return sandbox.run(
        fmt::format("mkdir -p p/fonts; cp {} p/fonts/{} && goblinpress goblins --pack p -q -o "
                    "a.pdf && qpdf --check a.pdf && pdffonts a.pdf",
                    file, name));
  };
  const Outcome truetype = with_font("'" SOURCE_FOLDER "/fonts/Alegreya_900Black.ttf'", "mine.ttf");
  BOOST_TEST((truetype.status == 0 && truetype.err.empty() && !mentions(truetype.out, "Grenze")));
  const Outcome cff = with_font("/usr/share/fonts/opentype/urw-base35/C059-Bold.otf", "mine.otf");
  BOOST_TEST(mentions(cff.out, "C059"));
  BOOST_TEST(cff.err == "");
}

BOOST_AUTO_TEST_SUITE_END()
