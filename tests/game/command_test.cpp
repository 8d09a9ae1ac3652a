#include <regex>

#include "support.hpp"

using namespace goblinpress;

BOOST_AUTO_TEST_SUITE(command_suite)

BOOST_AUTO_TEST_CASE(a_plain_run_names_its_file_after_a_fresh_seed) {
  const Sandbox sandbox;
  const Outcome outcome = sandbox.run(R"("$PROGRAM" goblins 2)");
  std::smatch seed;
  BOOST_REQUIRE(std::regex_search(outcome.err, seed,
                                  std::regex("2 sheets from seed ([a-z]+-[a-z]+-[0-9]+)\n")));
  BOOST_TEST(sandbox.listing() == "goblins-" + seed.str(1) + ".pdf");
  BOOST_TEST(mentions(outcome.err, roll("goblin", seed.str(1), 2).at("name").text()));
  BOOST_TEST(mentions(outcome.err, "Wrote " + sandbox.listing()));
  BOOST_TEST(outcome.out.empty());
  BOOST_TEST(sandbox.run("goblinpress goblins --quiet").err.empty());
}

BOOST_AUTO_TEST_CASE(files_are_numbered_and_named) {
  const Sandbox sandbox;
  sandbox.output(
      "goblinpress goblins 2 --start 9 -o a.SVG; goblinpress loot 10 --dpi 20 -o b.png; "
      "goblinpress rules --seed '../x y/'");
  sandbox.output(
      "goblinpress loot 2 --power 0 --with \"ogre's tooth\" --split --format json -o c/d");
  BOOST_TEST(sandbox.listing() ==
             "a-09.SVG a-10.SVG b-1.png b-2.png c c/d c/d/1-ogres-tooth.json "
             "c/d/2-ogres-tooth.json rules-x-y.pdf");
}

BOOST_AUTO_TEST_CASE(the_locale_picks_the_paper) {
  const Sandbox sandbox;
  for (const auto& [locale, paper] :
       std::map<std::string, std::string>{{"LANG=en_US.UTF-8", "(letter)"},
                                          {"LANG=en_US LC_PAPER=de_DE", "(A4)"},
                                          {"LANG=C", "(A4)"}}) {
    BOOST_TEST(mentions(
        sandbox.output("LC_ALL= LC_PAPER= " + locale + " goblinpress goblins -o - | pdfinfo -"),
        paper));
  }
}

BOOST_AUTO_TEST_CASE(the_scale_labels_the_stats) {
  const Sandbox sandbox;
  const auto labelled = [&](const std::string& scale, const char* pattern) {
    return std::regex_search(sandbox.output("goblinpress goblins 4 --seed scale --power 0 -o - " +
                                            scale + " | pdftotext - -"),
                             std::regex(pattern));
  };
  const char* numbers = R"(\n(\+|−)[123]\n)";
  const char* words = R"(\n(terrible|poor|so-so|decent|great)\n)";
  BOOST_TEST((labelled("", numbers) && !labelled("", words)));
  BOOST_TEST((labelled("--scale Words", words) && !labelled("--scale words", numbers)));
  BOOST_TEST((!labelled("--scale none", words) && !labelled("--scale none", numbers)));
}

BOOST_AUTO_TEST_CASE(a_wrong_command_line_is_refused_with_the_fix_and_makes_nothing) {
  const Sandbox sandbox;
  const std::map<std::string, std::string> cases{
      {"", "try 'goblinpress goblins 6'"},
      {"gobblins", "did you mean 'goblins'?"},
      {"goblins --papr a4", "did you mean '--paper'?"},
      {"--seed x goblins", "put options after"},
      {"goblins 0", "from 1 to 1,000,000"},
      {"goblins -3", "from 1 to 1,000,000"},
      {"goblins six", "the count cannot be 'six'"},
      {"goblins 1 2", "did not expect '2'"},
      {"goblins 30001", "add --split"},
      {"goblins --paper b9", "choose a4, letter"},
      {"goblins --seed ''", "--seed is empty"},
      {"goblins --seed $'\\xff'", "not UTF-8"},
      {"goblins --seed= 3", "--seed is empty"},
      {"goblins --seed= --quiet", "--seed is empty"},
      {"goblins -- --quiet", "the count cannot be '--quiet'"},
      {"goblins 1 -- --quiet", "did not expect '--quiet'"},
      {"goblins --seed", "--seed"},
      {"goblins --dpi 150", "PNG only"},
      {"goblins --dpi 1201 -o a.png", "from 1 to 1,200"},
      {"goblins -o a.jpg", "does not tell the format"},
      {"goblins -o a.pdf --format png", "disagrees"},
      {"goblins 2 --format png -o -", "standard output takes one file"},
      {"goblins --layout map", "no layout 'map' for goblin sheets"},
      {"loot --rating 50..5000 --split -o cards", "1, 3 to 4 and 6 to 32"},
      {"loot --rating 9..5", "5..9"},
      {"loot --power nan", "a number from 0 up"},
      {"loot --tier 9", "choose 1 to 6, or all"},
      {"loot --with frezing", "did you mean 'Freezing'?"},
      {"loot --kind hat", "choose weapon, armor"},
      {"realm --era 'Ancient Egipt'", "no era 'Ancient Egipt'; did you mean 'Ancient Egypt'?"},
      {"realm --king evl", "Evil King"},
      {"odds --foe humans", "did you mean 'human'?"},
      {"odds --combat portalworlds --threat 2", "only strengths"},
  };
  for (const auto& [arguments, fix] : cases) {
    BOOST_TEST_CONTEXT(arguments) {
      const Outcome outcome = sandbox.run("goblinpress " + arguments);
      BOOST_TEST(outcome.status == 2);
      BOOST_TEST(mentions(outcome.err, fix));
    }
  }
  BOOST_TEST(sandbox.listing() == "");
}

BOOST_AUTO_TEST_CASE(two_hyphens_end_the_options) {
  const Sandbox sandbox;
  sandbox.output(
      "goblinpress goblins --seed -- -o ./-a.toml -- 2 && goblinpress reroll -- -a.toml 1.name "
      "2.name && goblinpress render --format=md -- -a.toml");
  BOOST_TEST(sandbox.listing() == "-a.md -a.toml");
  BOOST_TEST(mentions(sandbox.output("cat ./-a.toml"), "seed = \"--\""));
}

BOOST_AUTO_TEST_CASE(a_closed_pipe_ends_a_run_quietly) {
  for (const std::string command : {"goblins 20 -o -", "goblins 20 -o - --backend cairo",
                                    "goblins 900 --format json -o /dev/stdout", "roll job 99999"}) {
    const Outcome outcome = Sandbox().run("goblinpress " + command + " | head -c 1");
    BOOST_TEST(outcome.status == 141, command);
    BOOST_TEST(outcome.err == "");
  }
}

BOOST_AUTO_TEST_CASE(a_failed_write_leaves_what_was_there) {
  const Sandbox sandbox;
  sandbox.write("a.pdf", "old");
  const std::map<std::string, std::string> cases{
      {"ulimit -f 20; goblinpress goblins 3 -o a.pdf", "cannot write 'a.pdf': File too large"},
      {"goblinpress goblins --format pdf -o /dev/full", "No space left on device"},
      {"goblinpress goblins -o nowhere/a.pdf", "make the folder first"},
      {"goblinpress goblins --split -o a.pdf", "cannot make the folder 'a.pdf'"},
      {"goblinpress goblins --format pdf -o .", "add --split"},
  };
  for (const auto& [command, cause] : cases) {
    const Outcome outcome = sandbox.run(command);
    BOOST_TEST(outcome.status == 1, command);
    BOOST_TEST(mentions(outcome.err, cause));
  }
  BOOST_TEST(sandbox.listing() == "a.pdf");
  BOOST_TEST(sandbox.output("cat a.pdf") == "old");
}

BOOST_AUTO_TEST_CASE(a_read_only_folder_is_left_as_it_was) {
  const Sandbox sandbox;
  // Root may write anywhere, so it gives that right up first.
  const Outcome outcome = sandbox.run(
      "mkdir shut; echo old >shut/a.pdf; chmod 555 shut; [ $(id -u) != 0 ] || drop='setpriv "
      "--bounding-set=-dac_override --inh-caps=-dac_override';"
      "$drop goblinpress goblins -o shut/a.pdf; echo $? $(cat shut/a.pdf); chmod 755 shut");
  BOOST_TEST(outcome.out == "1 old\n");
  BOOST_TEST(mentions(outcome.err, "cannot write 'shut/a.pdf': Permission denied"));
  BOOST_TEST(sandbox.listing() == "shut shut/a.pdf");
}

BOOST_AUTO_TEST_CASE(ctrl_c_leaves_what_was_there) {
  const Sandbox sandbox;
  sandbox.write("a.pdf", "old");
  const Outcome outcome = sandbox.run(
      "goblinpress goblins 20000 -o a.pdf & until compgen -G '.*.part' || ! kill -0 $!; do sleep "
      "0.02; done; kill -INT $!; wait $!");
  BOOST_TEST(outcome.status == 130);
  BOOST_TEST(mentions(outcome.err, "interrupted"));
  BOOST_TEST(sandbox.listing() == "a.pdf");
  BOOST_TEST(sandbox.output("cat a.pdf") == "old");
}

BOOST_AUTO_TEST_CASE(a_long_run_on_a_terminal_shows_its_progress) {
  // The reader holds the run up, so that it is long on any machine.
  const auto shown = [](const std::string& options) {
    return Sandbox().output("script -qc 'goblinpress goblins 400 --format json -o - " + options +
                            " | { read -r first; sleep 1; cat >/dev/null; }' /dev/null </dev/null");
  };
  BOOST_TEST(std::regex_search(shown(""), std::regex(R"(\r\[#* +\] \d+%, \d+:\d\d left)")));
  BOOST_TEST(shown("--quiet") == "");
}

BOOST_AUTO_TEST_CASE(replacing_a_file_keeps_its_link_and_its_mode) {
  const Sandbox sandbox;
  BOOST_TEST(sandbox.output("touch a.pdf; chmod 640 a.pdf; ln -s a.pdf b.pdf; goblinpress rules -o "
                            "b.pdf; readlink b.pdf; stat -c %a a.pdf; head -c 4 a.pdf") ==
             "a.pdf\n640\n%PDF");
}

BOOST_AUTO_TEST_CASE(odds_print_a_table_or_json) {
  const Sandbox sandbox;
  BOOST_TEST(mentions(sandbox.output("goblinpress odds --goblins 1 --strength 0 --grit 1 --defense "
                                     "0 --damage 0 --foe-grit 1 --threat 20"),
                      "2.8%"));
  BOOST_TEST(sandbox.output("goblinpress odds --format json | jq '.fights | length'") == "20\n");
  BOOST_TEST(mentions(
      sandbox.output(
          "goblinpress odds --combat portalworlds --strength 1 --foe-strength 1 --defense 10"),
      "Stalemate, 1 against foe: 100.0%"));
}

BOOST_AUTO_TEST_CASE(help_groups_the_commands_by_who_needs_them) {
  const std::string groups = Sandbox().output(
      "goblinpress --help | sed -nE '/^To play:/,/^Examples:/s/^(.*:$|  "
      "(session|serve|reroll|check|manual) ).*/\\1/p' | tr -d '\\n'");
  BOOST_TEST(groups ==
             "To play:  session   serve To change saved sheets:  reroll "
             "To make a game of your own:  check Also:  manual Examples:");
}

BOOST_AUTO_TEST_CASE(help_has_examples_and_the_same_options_as_the_manual) {
  const Sandbox sandbox;
  BOOST_TEST(sandbox.output("goblinpress --version") == "goblinpress " GOBLINPRESS_VERSION "\n");
  BOOST_TEST(mentions(sandbox.output("goblinpress --help"), "Examples:\n  goblinpress goblins 6"));
  const std::string manual = *read_file(SOURCE_FOLDER "/docs/commands.md").owner;
  std::istringstream words(sandbox.output(
      R"(for command in $(goblinpress --help | sed -n '/^To play:/,/^Examples:/s/^  \([a-z]*\).*/\1/p'); do
      echo "$command"; goblinpress "$command" --help | grep -oE -- '--[a-z-]+'; done)"));
  int count = 0;
  for (std::string word; words >> word; ++count)
    BOOST_TEST(manual.find("`" + word) != std::string::npos, word << " is not in the manual");
  BOOST_TEST(count > 50);
  const std::regex option("`(--[a-z-]+)");
  for (std::sregex_iterator named(manual.begin(), manual.end(), option), end; named != end;
       ++named) {
    BOOST_TEST((named->str(1) == "--version" || mentions(words.str(), named->str(1) + "\n")),
               named->str(1) << " is in the manual alone");
  }
}

BOOST_AUTO_TEST_CASE(the_systems_tls_settings_are_not_read) {
  // Opening a pipe that nobody writes to would wait for ever.
  BOOST_TEST(mentions(
      Sandbox().output("mkfifo tls.cnf && OPENSSL_CONF=tls.cnf timeout 60 goblinpress --version"),
      "goblinpress "));
}

BOOST_AUTO_TEST_SUITE_END()
