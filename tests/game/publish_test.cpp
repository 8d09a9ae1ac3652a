// What `publish` writes and refuses. tests/site/ runs the result, with a real engine.
#include "site/cargo.hpp"
#include "support.hpp"

using namespace goblinpress;

struct Publisher : Sandbox {
  Publisher() {
    write("built/engine/engine.wasm", "wasm");
    write("built/offline.js", "cache {stamp}");
  }
  static std::string publish(const std::string& rest) {
    return "goblinpress publish --engine built -q " + rest;
  }
};

BOOST_FIXTURE_TEST_SUITE(publish_suite, Publisher)

BOOST_AUTO_TEST_CASE(the_index_lists_every_file_and_the_stamp_follows_the_game) {
  output(publish("-o a") + " && " + publish("-o b") + " && diff -r a b");
  BOOST_TEST(output("jq -r '.[]' a/engine/files.json | sort") ==
             output("cd a && find . -type f ! -name files.json | cut -c3- | sort"));
  write("my secret/tables/a.toml", "[table.odd]\nentries = ['a']\n");
  output(publish("-o b --pack 'my secret'"));
  BOOST_TEST(output("cat a/offline.js") != output("cat b/offline.js"));
  BOOST_TEST(run("grep -r 'my secret' b").out == "");
}

BOOST_AUTO_TEST_CASE(a_packs_spreadsheet_prose_and_drawings_are_read_beforehand) {
  output(publish("-o a --pack '" SOURCE_FOLDER "/examples/night-ferry'"));
  const Cargo ferry = cargo_from(output("cat a/engine/game.bin"));
  BOOST_TEST(ferry.decks.at("card").sheet.rows.size() == 10U);
  BOOST_TEST(ferry.drawings.begin()->second.name == "svg");
  BOOST_TEST(int(ferry.characters.lower_bound(U'É')->second.lower) == int(U'é' - U'É'));
  output(publish("-o a --pack '" SOURCE_FOLDER "/examples/mind-the-giant'"));
  BOOST_TEST(!cargo_from(output("cat a/engine/game.bin")).texts.begin()->second.blocks.empty());
}

BOOST_AUTO_TEST_CASE(mistakes_and_other_peoples_files_stop_it_with_nothing_written) {
  write("mine/index.html", "my own");
  write("p/tables/a.toml", "[table.odd]\nentries = ['{nowhere}']\n");
  write("q/images/a.svg", "<svg><g></svg>");
  for (const auto& [command, message] : std::map<std::string, std::string>{
           {publish("-o mine"), "'mine/index.html' is already there"},
           {publish("-o -"), "a site is a folder"},
           {publish("--pack p"), "p/tables/a.toml:2"},
           {publish("--pack q"), "images/a.svg:1: the SVG is not well-formed"},
           {"goblinpress publish --engine none", "./run publish"}})
    BOOST_TEST(mentions(run(command).err, message));
  BOOST_TEST(output("ls . mine | xargs; cat mine/*") ==
             ".: built mine p q mine: index.html\nmy own");
}

BOOST_AUTO_TEST_SUITE_END()
