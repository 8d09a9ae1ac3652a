// Carries out the guides under docs/ as they are written. A block of `sh` is run, and a block of
// `text` straight after it is what it prints. Any other block goes in the last file that was named:
//   - in place of a line, after "replace the line about the WORD"
//   - below a line, after "under `LINE`"
//   - and otherwise at its end.
// "Change `THIS` to `THAT`" mends that file.
#include <fmt/format.h>

#include "base/words.hpp"
#include "support.hpp"

using namespace goblinpress;

BOOST_AUTO_TEST_SUITE(guides_suite)

namespace {

constexpr auto absent = std::string::npos;

// Empty if the text has no such opening.
std::string between(const std::string& text, const std::string& opening, const std::string& end) {
  const std::size_t at = text.find(opening);
  if (at == absent) return {};
  const std::size_t start = at + opening.size();
  return text.substr(start, text.find(end, start) - start);
}

}  // namespace

class Reader : public Sandbox {
 public:
  void follow(const std::string& guide) {
    const std::vector<Step> steps = steps_of(*read_file(SOURCE_FOLDER "/docs/" + guide).owner);
    for (std::size_t i = 0; i < steps.size(); ++i) {
      const auto& [prose, language, block] = steps[i];
      BOOST_TEST_CONTEXT(guide << ": " << block) {
        heed(prose);
        const bool shown = i + 1 < steps.size() && steps[i + 1].language == "text" &&
                           as_typed(steps[i + 1].prose).empty();
        if (language != "sh") {
          put(prose, block);
        } else if (shown) {
          BOOST_TEST(run(script_of(block)).out == steps[++i].block);
        } else {
          const Outcome outcome = run(script_of(block));
          BOOST_TEST((outcome.status == 0 && !mentions(outcome.err + outcome.out, "warning")),
                     outcome.out << outcome.err);
        }
      }
    }
  }

 private:
  struct Step {
    std::string prose;
    std::string language;
    std::string block;
  };

  static std::vector<Step> steps_of(std::string text) {
    std::vector<Step> steps;
    for (std::size_t at = 0; (at = text.find("\n```")) != absent;) {
      const std::size_t start = text.find('\n', at + 1) + 1;
      const std::size_t end = text.find("```", start);
      steps.push_back({text.substr(0, at), text.substr(at + 4, start - at - 5),
                       text.substr(start, end - start)});
      text.erase(0, end + 3);
    }
    return steps;
  }

  static std::string script_of(std::string block) {
    constexpr std::string_view starter = "./run";
    for (std::size_t at = 0; (at = block.find(starter)) != absent;)
      block.replace(at, starter.size(), "goblinpress");
    return "set -e\n" + block;
  }

  std::string contents() const { return run("cat " + file_).out; }

  void heed(const std::string& prose) {
    if (const std::string wrong = between(prose, "Change `", "`"); !wrong.empty()) {
      std::string text = contents();
      BOOST_REQUIRE(mentions(text, wrong));
      write(file_, text.replace(text.find(wrong), wrong.size(), between(prose, "` to `", "`")));
    }
    const std::size_t paragraph = prose.rfind("\n\n");
    const std::string last = prose.substr(paragraph == absent ? 0 : paragraph);
    for (const std::string_view word : split(last, "`")) {
      if (word.ends_with(".toml") || is_spreadsheet(std::string(word))) file_ = word;
    }
  }

  void put(const std::string& prose, const std::string& block) const {
    BOOST_REQUIRE(!file_.empty());
    std::string text = contents();
    const std::string replaced = between(prose, "replace the line about the ", " ");
    const std::string above = between(prose, "line under `", "`");
    if (replaced.empty() && above.empty()) return write(file_, text + block);
    const std::size_t at = text.find(replaced + above);
    BOOST_REQUIRE(at != absent);
    const std::size_t end = text.find('\n', at) + 1;
    const std::size_t start = replaced.empty() ? end : text.rfind('\n', at) + 1;
    write(file_, text.replace(start, end - start, block));
  }

  std::string file_;
};

BOOST_FIXTURE_TEST_CASE(the_tutorial_gives_what_it_promises, Reader) {
  follow("tutorial.md");
  BOOST_TEST(output("goblinpress check mygame") == "No problems in mygame\n");
  BOOST_TEST(output("pdftotext party.pdf - | grep -c 'Rides into legend on an\\? '") == "3\n");
  BOOST_TEST(mentions(output("pdftotext -f 1 -l 1 party.pdf -"), "\n8\n"));
  BOOST_TEST(mentions(output("goblinpress roll hobby 2000 --pack mygame"), "Heckling sunsets."));
}

BOOST_FIXTURE_TEST_CASE(a_hat_and_a_font_can_be_added, Reader) {
  output("cp '" SOURCE_FOLDER "/fonts/Alegreya_900Black.ttf' MyFont.ttf");
  follow("adding.md");
  BOOST_TEST(mentions(output("goblinpress roll goblin_headgear 200 --pack mine"), "fez\n"));
  BOOST_TEST(mentions(output("pngcheck fez.png"), "OK"));
  const std::string fonts = output("pdffonts lettered.pdf");
  BOOST_TEST((mentions(fonts, "Alegreya-Black") && !mentions(fonts, "Grenze")), fonts);
}

BOOST_FIXTURE_TEST_CASE(the_page_on_decks_makes_one, Reader) {
  follow("decks.md");
  BOOST_TEST(output("pdftotext cards.pdf - | grep -c 'Gain 1 food.'") == "3\n");
  BOOST_TEST(output("ls cards | xargs") ==
             "1-turnip.png 2-turnip.png 3-turnip.png 4-goose-cross.png back.png\n");
}

BOOST_AUTO_TEST_SUITE_END()
