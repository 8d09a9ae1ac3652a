#include <fmt/format.h>

#include "base/words.hpp"
#include "support.hpp"

using namespace goblinpress;

BOOST_AUTO_TEST_SUITE(printing_suite)

namespace {

const std::vector<std::string> templates{"goblins",
                                         "goblins 2 --layout half",
                                         "goblins 2 --layout card",
                                         "goblins 2 --layout standee",
                                         "goblins 2 --layout token",
                                         "goblins --layout portrait",
                                         "goblins --blank",
                                         "goblins --blank --layout half",
                                         "loot 2 --duplex short",
                                         "realm",
                                         "realm --layout map",
                                         "realm --layout card",
                                         "realm --layout standee",
                                         "rules",
                                         "skirmish"};

struct Picture {
  // From a binary PGM.
  explicit Picture(const std::string& pgm) {
    std::string magic;
    std::istringstream(pgm) >> magic >> width >> height;
    pixels = pgm.substr(pgm.size() - std::size_t{1} * width * height);
  }
  int ink(int x, int y) const { return 255 - static_cast<unsigned char>(pixels[y * width + x]); }

  int width = 0;
  int height = 0;
  std::string pixels;
};

// Where a word stands on a page, in points from the top left.
Point place_of(const Sandbox& sandbox, int page, const std::string& word) {
  std::istringstream box(sandbox.output(fmt::format(
      R"(pdftotext -bbox -f {0} -l {0} a.pdf - | grep -F '>{1}</word' | sed -n '1s/[^0-9. ]//gp')",
      page, word)));
  Rect rect;
  BOOST_REQUIRE(box >> rect.left >> rect.top >> rect.right >> rect.bottom);
  return rect.centre();
}

}  // namespace

BOOST_AUTO_TEST_CASE(every_template_on_every_usual_paper_is_sound_in_both_back_ends) {
  const Sandbox sandbox;
  for (const std::string& command : templates) {
    for (const char* name : {"a4", "letter", "legal", "a5", "half-letter"}) {
      const Paper paper = paper_named(name);
      const bool small = paper.size.width < 500;
      const bool full_page =
          command.starts_with("r") != command.ends_with("card") || command == "skirmish";
      const bool refused =
          small && (command.ends_with("half") || (full_page && !command.starts_with("goblins")));
      for (const char* backend : {"haru", "cairo"}) {
        BOOST_TEST_CONTEXT(command << " on " << paper.name << " by " << backend) {
          const Outcome outcome = sandbox.run(
              fmt::format("goblinpress {} --paper {} --backend {} --seed sound -q -o a.pdf && qpdf "
                          "--check a.pdf >/dev/null && pdftoppm -r 9 a.pdf >/dev/null && "
                          "mutool draw -N -q -r 9 -F pgm -o /dev/null a.pdf && gs "
                          "-sDEVICE=nullpage -r9 -q -o /dev/null -dPDFSTOPONERROR a.pdf",
                          command, paper.name, backend));
          BOOST_TEST(outcome.status == (refused ? 2 : 0));
          if (refused)
            BOOST_TEST(mentions(outcome.err, "it works on a4, letter, legal, a3 and tabloid"));
          if (!refused) BOOST_TEST(outcome.err + outcome.out == "");
        }
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(the_back_ends_give_the_same_text_and_the_same_picture) {
  const Sandbox sandbox;
  for (const std::string& command : templates) {
    const auto read = [&](const char* backend, const char* reader) {
      return sandbox.output(
          fmt::format("goblinpress {} --seed 'Гоблин ἄλφα é' --backend {} -o a.pdf && {}", command,
                      backend, reader));
    };
    const char* words = "pdftotext -raw a.pdf - | tr -d ' \\n'";
    BOOST_TEST(read("haru", words) == read("cairo", words), command);
    BOOST_TEST(mentions(read("haru", words), "Гоблинἄλφαé"));
    const char* pixels = "mutool draw -N -q -r 50 -F pgm -o - a.pdf 1";
    const Picture ours(read("haru", pixels));
    const Picture theirs(read("cairo", pixels));
    int most = 0;
    for (int i = 0; i < ours.width * ours.height; ++i)
      most = std::max(most, std::abs(ours.ink(i, 0) - theirs.ink(i, 0)));
    BOOST_TEST(most < 110, command << " differs by " << most << " of 255");
  }
}

BOOST_AUTO_TEST_CASE(only_cutting_guides_come_within_seven_millimetres_of_the_edge) {
  const Sandbox sandbox;
  for (const std::string& command : templates) {
    // At ten pixels a millimetre, a guide is a hairline that no 2 by 2 block fits inside.
    const Picture page(
        sandbox.output(fmt::format("goblinpress {} --seed edge --paper letter -o a.pdf && mutool "
                                   "draw -N -q -r 254 -F pgm -o - a.pdf 1",
                                   command)));
    int blocks = 0;
    for (int y = 0; y + 1 < page.height; ++y) {
      for (int x = 0; x + 1 < page.width; ++x) {
        const bool margin = x < 69 || y < 69 || x >= page.width - 70 || y >= page.height - 70;
        blocks += margin && page.ink(x, y) + page.ink(x + 1, y) + page.ink(x, y + 1) +
                                    page.ink(x + 1, y + 1) >
                                900
                      ? 1
                      : 0;
      }
    }
    BOOST_TEST(blocks == 0, command);
  }
}

BOOST_AUTO_TEST_CASE(each_back_lies_behind_its_front_on_a_part_filled_page) {
  const Sandbox sandbox;
  for (const std::string paper : {"a4", "a5"}) {
    const Size size = paper_named(paper).size;
    for (const std::string flip : {"long", "short"}) {
      sandbox.output(
          fmt::format("goblinpress goblins 2 --seed x -o a.json && jq '.sheets[] |= (.name = "
                      "\"Front\\(.number)\" | .origin = \"Back\\(.number)\")' a.json >b.json && "
                      "goblinpress render b.json --layout card --paper {} --duplex {} -o a.pdf",
                      paper, flip));
      // The name and the origin both head their sides, so through the paper they nearly meet.
      for (const std::string number : {"1", "2"}) {
        const Point back = place_of(sandbox, 2, "Back" + number);
        const Point through = flip == "long" ? Point{size.width - back.x, back.y}
                                             : Point{back.x, size.height - back.y};
        BOOST_TEST(length(through - place_of(sandbox, 1, "Front" + number)) < 70,
                   paper << " " << flip);
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(backs_mirror_exactly_when_turned_too, *boost::unit_test::tolerance(1e-9)) {
  const Imposition imposition({500, 700}, {150, 210}, 0);
  const Imposition turned({500, 700}, {110, 450}, 0);
  for (const auto& [each, width] : {std::pair(&imposition, 150.0), std::pair(&turned, 110.0)}) {
    const std::vector<Page> pieces(4, Page{{}, Drawing{{Fill{}}}});
    for (std::size_t i = 0; i < pieces.size(); ++i) {
      const Point front = std::get<Group>(each->fronts(pieces).drawing.marks[i]).transform({0, 0});
      const Point by_long = std::get<Group>(each->backs(pieces, Flip::long_edge).drawing.marks[i])
                                .transform({width, 0});
      const Point by_short = std::get<Group>(each->backs(pieces, Flip::short_edge).drawing.marks[i])
                                 .transform({width, 0});
      BOOST_TEST(length(Point{500 - by_long.x, by_long.y} - front) +
                     length(Point{by_short.x, 700 - by_short.y} - front) ==
                 0);
    }
  }
}

BOOST_AUTO_TEST_CASE(ink_saver_is_black_line_only_and_covers_at_most_twelve_percent) {
  const Sandbox sandbox;
  const auto colours =
      "qpdf --qdf a.pdf - | grep -aoE '([0-9.]+ ){3}(rg|RG)' | tr -d 'rgRG' | sort -u";
  BOOST_TEST(sandbox.output(fmt::format(
                 "goblinpress session --seed ink --theme ink-saver -o a.pdf && {}", colours)) ==
             "0 0 0 \n1 1 1 \n");
  sandbox.output("goblinpress goblins 24 --seed ink --theme ink-saver --paper letter -o a.pdf");
  for (int page = 1; page <= 24; ++page) {
    const Picture picture(
        sandbox.output(fmt::format("mutool draw -N -q -r 100 -F pgm -o - a.pdf {}", page)));
    double ink = 0;
    for (int i = 0; i < picture.width * picture.height; ++i) ink += picture.ink(i, 0) / 255.0;
    BOOST_TEST(ink / picture.width / picture.height <= .12);
  }
}

BOOST_AUTO_TEST_CASE(a_page_in_a_stack_weighs_under_42_kb_for_a_goblin_and_110_for_a_realm) {
  const Sandbox sandbox;
  BOOST_TEST(std::stoi(sandbox.output("goblinpress goblins 100 --seed weight -o - | wc -c")) <
             100 * 42'000);
  BOOST_TEST(std::stoi(sandbox.output("goblinpress realm 18 --seed weight -o - | wc -c")) <
             18 * 110'000);
}

// The two share no rounding, no band and no cache of letters.
BOOST_AUTO_TEST_CASE(a_png_shows_what_poppler_sees_in_the_pdf) {
  const Sandbox sandbox;
  for (const std::string kind : {"goblins", "realm"}) {
    const std::string differing = sandbox.output(fmt::format(
        "for f in a.png a.pdf; do goblinpress {} --seed same --paper letter -o $f; done\n"
        "pdftoppm -r 300 -singlefile a.pdf b\n"
        "mogrify -scale 25% a.png b.ppm\n"
        "compare -metric AE -fuzz 40% a.png b.ppm null: 2>&1 || true",
        kind));
    BOOST_TEST(std::stoi(differing) < 20);
  }
}

BOOST_AUTO_TEST_CASE(cmyk_has_no_rgb_and_its_text_is_black_alone) {
  const Sandbox sandbox;
  sandbox.output(
      "goblinpress session --cmyk --fillable --seed engine -o a.pdf && qpdf --qdf a.pdf q.pdf");
  BOOST_TEST(sandbox.run("grep -aE '([0-9.]+ ){3}(rg|RG)$|DeviceRGB' q.pdf").status == 1);
  const std::string text_inks = sandbox.output(
      R"(mutool trace a.pdf | sed -nE 's/.*<fill_text.* color="([^ ]+ [^ ]+ [^ ]+) .*/\1/p' | sort -u)");
  BOOST_TEST(text_inks == "0 0 0\n");
  BOOST_TEST(sandbox.run("grep -aq '0 0 0 1 k' q.pdf").status == 0);
}

BOOST_AUTO_TEST_CASE(bleed_and_crop_marks_have_true_boxes) {
  const Sandbox sandbox;
  const std::string boxes = sandbox.output(
      "goblinpress goblins --paper letter --bleed 3.175 --crop-marks -o - | pdfinfo -box - | tr -s "
      "' '");
  BOOST_TEST(mentions(boxes, "MediaBox: 0.00 0.00 658.35 838.35"));
  BOOST_TEST(mentions(boxes, "BleedBox: 14.17 14.17 644.17 824.17"));
  BOOST_TEST(mentions(boxes, "TrimBox: 23.17 23.17 635.17 815.17"));
}

BOOST_AUTO_TEST_CASE(form_fields_are_named_apart_and_show_in_both_readers) {
  const Sandbox sandbox;
  const Value goblin = roll("goblin", "form");
  sandbox.output(
      "goblinpress goblins 2 --seed form --fillable -o a.pdf && qpdf --check a.pdf && qpdf --json "
      "--json-key=acroform a.pdf >form.json");
  BOOST_TEST(sandbox.output("jq '[.acroform.fields[] | select(.pageposfrom1 == 1 and .ischeckbox)] "
                            "| length' form.json") == goblin.at("grit").shown() + "\n");
  BOOST_TEST(sandbox.output("jq -c '[.acroform.fields[] | select(.pageposfrom1 == 1 and .istext) | "
                            ".partialname]' form.json") ==
             R"(["goblin 1 gold","goblin 1 loot 4","goblin 1 loot 5","goblin 1 loot 6"])"
             "\n");
  BOOST_TEST(sandbox.output(
                 "jq '[.acroform.fields[].fullname] | length == (unique | length)' form.json") ==
             "true\n");

  // The gold shows as it does in print, and a tick shows once its box is on.
  sandbox.output(
      "goblinpress goblins 2 --seed form -o plain.pdf && qpdf --qdf a.pdf - | LC_ALL=C sed 's,/AS "
      "/Off,/AS /Yes,; s,/V /Off,/V /Yes,' >ticked.pdf");
  for (const std::string reader :
       {"pdftoppm -gray -r 40 -l 1 {}", "mutool draw -N -q -r 40 -F pgm -o - {} 1"}) {
    const auto ink = [&](const char* file) {
      const Outcome outcome = sandbox.run(fmt::format(fmt::runtime(reader), file));
      BOOST_TEST(outcome.err == "");
      const Picture picture(outcome.out);
      int total = 0;
      for (int i = 0; i < picture.width * picture.height; ++i) total += picture.ink(i, 0);
      return total;
    };
    BOOST_TEST(std::abs(ink("a.pdf") - ink("plain.pdf")) < 1500);
    BOOST_TEST(ink("ticked.pdf") > ink("a.pdf") + 6000);
  }
}

BOOST_AUTO_TEST_CASE(cairo_tags_its_text_in_reading_order) {
  const Sandbox sandbox;
  const std::string tags = sandbox.output(
      "goblinpress goblins 2 --seed tags --backend cairo -o - | pdfinfo -struct-text -");
  const Value goblin = roll("goblin", "tags");
  const std::size_t name = tags.find(goblin.at("name").text());
  BOOST_TEST(tags.find("H1") < name);
  BOOST_TEST(name < tags.find(goblin.at("origin").text()));
  BOOST_TEST(mentions(tags.substr(tags.find(goblin.at("origin").text())),
                      roll("goblin", "tags", 2).at("name").text()));
}

BOOST_AUTO_TEST_CASE(a_token_is_round_and_transparent) {
  const Sandbox sandbox;
  BOOST_TEST(
      mentions(sandbox.output("goblinpress goblins --layout token -o a.png && pngcheck a.png"),
               "300x300, 32-bit RGB+alpha"));
  const std::string pam = sandbox.output("mutool draw -N -q -c rgba -w 20 -h 20 -F pam -o - a.png");
  const std::string pixels = pam.substr(pam.size() - 1600);
  BOOST_TEST(
      (pixels[3] == '\0' && pixels[1599] == '\0' && pixels[4 * (10 * 20 + 10) + 3] == '\xff'));
}

BOOST_AUTO_TEST_CASE(a_skirmish_square_is_one_inch) {
  const Sandbox sandbox;
  const Picture page(
      sandbox.output("goblinpress skirmish --seed inch --paper letter --theme ink-saver -o a.pdf "
                     "&& mutool draw -N -q -r 100 -F pgm -o - a.pdf 1"));
  std::vector<int> lines;
  for (int x = 0; x + 2 < page.width; ++x) {
    int inked = 0;
    for (int y = 150; y < 750; ++y)
      inked += page.ink(x, y) + page.ink(x + 1, y) + page.ink(x + 2, y) > 100 ? 1 : 0;
    if (inked == 600 && (lines.empty() || x > lines.back() + 20)) lines.push_back(x);
  }
  BOOST_REQUIRE(lines.size() == 8U);
  for (std::size_t i = 1; i < lines.size(); ++i)
    BOOST_TEST(std::abs(lines[i] - lines[1] - 100 * (static_cast<int>(i) - 1)) <= 3);
}

BOOST_AUTO_TEST_CASE(a_session_is_one_bookmarked_file) {
  const Sandbox sandbox;
  for (const std::string backend : {"haru", "cairo"}) {
    const std::string marks = sandbox.output(
        "goblinpress session --players 3 --spares 1 --realms 2 --seed night -o a.pdf --backend " +
        backend +
        R"sh( && qpdf --json --json-key=outlines a.pdf | jq -r '.outlines | map("\(.title) \(.destpageposfrom1) \(.kids | length)") | join(", ")')sh");
    BOOST_TEST(
        marks ==
        "How to Goblin 1 0, Players’ goblins 2 3, Spare goblins 5 1, Realm 1 6 4, Realm 2 10 "
        "4, Skirmish 14 1, Prizes and Standees 15 2\n");
  }
  const std::string prizes = fmt::format(
      "{}", fmt::join(split(sandbox.output("pdftotext -raw -f 15 -l 16 a.pdf -"), "\n"), " "));
  BOOST_TEST(mentions(prizes, roll("realm", "night", 2).at("prize").at("item").at("base").text()));
}

BOOST_AUTO_TEST_CASE(the_small_layouts_hold_many_goblins) {
  for (int number = 1; number <= 300; ++number) {
    const Value goblin = roll("goblin", "small", number);
    for (const auto& [paper, layout] : std::map<std::string, std::string>{
             {"a5", "page"}, {"half-letter", "page"}, {"a4", "card"}, {"letter", "standee"}}) {
      const auto warnings =
          compose(goblin, paper, layout, number % 2 == 0 ? "numbers" : "words").warnings;
      BOOST_TEST(warnings.empty(), number << " " << paper << " " << layout << ": "
                                          << (warnings.empty() ? "" : warnings[0].text()));
    }
  }
  BOOST_TEST(Sandbox().run("goblinpress goblins 300 --seed small --layout card -q -o a.pdf").err ==
             "");
}

BOOST_AUTO_TEST_CASE(options_that_cannot_work_together_are_refused) {
  const Sandbox sandbox;
  for (const char* options :
       {"--cmyk -o a.png", "--fillable --backend cairo", "--bleed 3 --backend cairo", "--bleed -1",
        "--duplex long", "--backend haru -o a.svg", "--theme neon", "--blank --tier 2",
        "--crop-marks -o a.md", "--layout card --format png -o -", "--jobs 0",
        "--fillable --layout token"}) {
    BOOST_TEST(sandbox.run(std::string("goblinpress goblins ") + options).status == 2, options);
  }
  BOOST_TEST(sandbox.listing() == "");
}

BOOST_AUTO_TEST_SUITE_END()
