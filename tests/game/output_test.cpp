#include <fmt/format.h>

#include <regex>

#include "base/words.hpp"
#include "support.hpp"

using namespace goblinpress;

BOOST_AUTO_TEST_SUITE(output_suite)

namespace {

// Line breaks and letter-spacing move spaces about, and labels are set in capitals.
std::string squeezed(const std::string& text) {
  return lower(fmt::format("{}", fmt::join(split(text, " \n\f"), "")));
}

void check_words(const std::string& kind, int count, const std::string& printed) {
  const Sandbox sandbox;
  sandbox.output(
      fmt::format("goblinpress {} {} --seed words --power 2 -o a.pdf || goblinpress {} {} --seed "
                  "words -o a.pdf",
                  kind, count, kind, count));
  const std::regex paths(printed);
  ItemOptions asked;
  if (kind != "realm") asked.power = 2;
  for (int number = 1; number <= count; ++number) {
    const int page = kind == "loot" ? 1 : number;
    const std::string text =
        squeezed(sandbox.output(fmt::format("pdftotext -raw -f {0} -l {0} a.pdf -", page)));
    int checked = 0;
    for (const auto& [path, words] : texts_in(roll(kind, "words", number, asked))) {
      if (!std::regex_match(path, paths)) continue;
      BOOST_TEST(mentions(text, squeezed(words)));
      ++checked;
    }
    BOOST_TEST(checked >= 3);
    BOOST_TEST(mentions(text, fmt::format("words·no.{}", number)));
  }
}

}  // namespace

BOOST_AUTO_TEST_CASE(pdfs_are_sound_with_the_right_pages_and_embedded_subsets) {
  const Sandbox sandbox;
  const std::map<std::string, int> pages{
      {"goblins 3", 3}, {"realm 2", 2}, {"realm --layout map", 1},
      {"rules", 1},     {"loot 10", 2}, {"loot 9", 1}};
  for (const auto& [paper, size] :
       std::map<std::string, std::string>{{"a4", "595.276 x 841.89"}, {"letter", "612 x 792"}}) {
    for (const auto& [command, count] : pages) {
      BOOST_TEST_CONTEXT(command << " on " << paper) {
        const Outcome read =
            sandbox.run(fmt::format("goblinpress {} --seed sound --paper {} -q -o a.pdf && qpdf "
                                    "--check a.pdf && pdfinfo a.pdf && pdftoppm -r 20 a.pdf a",
                                    command, paper));
        BOOST_TEST((read.status == 0 && read.err.empty()), read.err);
        BOOST_TEST(mentions(read.out, fmt::format("Pages:           {}\n", count)));
        BOOST_TEST(mentions(read.out, size));
        BOOST_TEST(sandbox.output("pdffonts a.pdf | tail -n +3 | awk '{ print $(NF-4), $(NF-3), "
                                  "$(NF-2) }' | sort -u") == "yes yes yes\n");
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(every_rolled_word_is_found_on_its_page) {
  check_words(
      "goblin", 8,
      R"(\.(name|origin|stats\.\d\.(word|category)|lore\.\d\.(kind|text)|loot\.\d\.(name|kind)|loot\.2\.note))");
  check_words("loot", 9, R"(\.item\.(name|kind|note))");
  check_words(
      "realm", 4,
      R"(\.(name|situation|(era|monster)\.name|king\.(name|nature|want|secret|manner)|prize\.(name|text|item\.name)|)"
      R"((clock|foes|encounters|complications|map\.sites)\.\d\.(name|text|lead|favor|square)))");
}

BOOST_AUTO_TEST_CASE(nothing_is_inked_within_seven_millimetres_of_the_edge) {
  const Sandbox sandbox;
  for (const char* command : {"goblins", "realm", "rules", "realm --layout map"}) {
    // One pixel a millimetre: Letter is 216 by 280 of them.
    const std::string picture = sandbox.output(fmt::format(
        "goblinpress {} --seed edge --paper letter -o - | pdftoppm -gray -r 25.4", command));
    const std::string pixels = picture.substr(picture.size() - std::size_t{216} * 280);
    int inked_outside = 0;
    for (int i = 0; i < 216 * 280; ++i) {
      const bool margin = i % 216 < 7 || i % 216 >= 209 || i / 216 < 7 || i / 216 >= 273;
      inked_outside += margin && pixels[i] != '\xff' ? 1 : 0;
    }
    BOOST_TEST(inked_outside == 0, command);
    BOOST_TEST(pixels.find_first_not_of('\xff') != std::string::npos);
  }
}

BOOST_AUTO_TEST_CASE(a_png_has_its_size_and_its_dpi) {
  const Sandbox sandbox;
  const std::string usual =
      sandbox.output("goblinpress goblins --paper a4 -o a.png && pngcheck -v a.png");
  BOOST_TEST(mentions(usual, "2480 x 3508 image"));
  BOOST_TEST(mentions(usual, "(300 dpi)"));
  BOOST_TEST(mentions(
      sandbox.output(
          "goblinpress loot --split --format png --dpi 100 -o cards && pngcheck -v cards/*"),
      "250 x 350 image"));
}

BOOST_AUTO_TEST_CASE(an_svg_opens_at_the_papers_size) {
  const Sandbox sandbox;
  const std::string report = sandbox.output(
      "goblinpress goblins --paper letter -o a.svg && rsvg-convert -d 72 -p 72 a.svg | pngcheck");
  BOOST_TEST(mentions(report, "612x792"));
}

BOOST_AUTO_TEST_CASE(json_has_the_keys_of_format_one) {
  const Sandbox sandbox;
  const auto holds = [&](const std::string& command, const std::string& claim) {
    const std::string item =
        R"(def item: (.name, .kind, .base | strings), (.tier, .rating | numbers), (.attributes | arrays), (.modifiers | objects);)";
    return sandbox.output(fmt::format(
               "goblinpress {} --seed 'a\"b' --format json -o - | jq '{} .format == 1 and .seed == "
               "\"a\\\"b\" and (.sheets | length) == 2 and (.sheets[1] | .number == 2 and ({}))'",
               command, item, claim)) == "true\n";
  };
  BOOST_TEST(holds(
      "goblins 2",
      R"(.kind == "goblin" and ([(.name, .origin, .portrait.headgear, (.stats[] | .category, .word), (.lore[] | .kind, .mood, .text) | strings), (.grit, .gold, .stats[].value | numbers), (.loot[] | item)] | length) == 44)"));
  BOOST_TEST(holds("loot 2", R"(.kind == "loot" and ([.item | item] | length) == 7)"));
  BOOST_TEST(holds(
      "realm 2",
      R"(.kind == "realm" and ([(.name, .situation, .era.name, .monster.name, .king.name, .king.nature, .map.blocked, .map.rows[], (.map.sites[] | .kind, .name) | strings), (.map.sites[] | .row, .column | numbers)] | length) == 19 + 4 * (.map.sites | length))"));
}

BOOST_AUTO_TEST_CASE(the_same_command_gives_the_same_bytes) {
  const Sandbox sandbox;
  for (const char* format : {"pdf", "png", "svg", "json"}) {
    const std::string command = fmt::format(
        "SOURCE_DATE_EPOCH=86400 goblinpress realm --seed same --format {} -o - | cksum", format);
    BOOST_TEST(sandbox.output(command) == sandbox.output("TZ=Asia/Tokyo " + command));
  }
  BOOST_TEST(mentions(
      sandbox.output("SOURCE_DATE_EPOCH=86400 goblinpress rules -o - | pdfinfo -isodates -"),
      "1970-01-02T00:00:00Z"));
}

BOOST_AUTO_TEST_CASE(threads_change_no_byte) {
  const Sandbox sandbox;
  for (const char* command :
       {"session -o out/a.pdf", "goblins 9 --backend cairo -o out/a.pdf", "loot 30 --split -o out",
        "goblins 7 -o out/a.svg", "goblins 7 --dpi 30 -o out/a.png", "realm 20 -o out/a.toml"}) {
    const auto sums = [&](int jobs) {
      return sandbox.output(
          fmt::format("rm -rf out; mkdir out; SOURCE_DATE_EPOCH=1 goblinpress {} --seed threads "
                      "--jobs {} && cksum out/*",
                      command, jobs));
    };
    BOOST_TEST(sums(1) == sums(5), command);
  }
}

BOOST_AUTO_TEST_CASE(pages_are_light) {
  const Sandbox sandbox;
  BOOST_TEST(sandbox.output("goblinpress goblins 100 --seed light -o -").size() <=
             std::size_t{100} * 70'000);
  BOOST_TEST(sandbox.output("goblinpress realm 18 --seed light -o -").size() <=
             std::size_t{18} * 250'000);
}

BOOST_AUTO_TEST_CASE(goblin_nine_is_the_same_page_however_it_is_asked_for) {
  const Sandbox sandbox;
  sandbox.output(
      "goblinpress goblins 10 --seed nine --dpi 40 -o all.png && goblinpress goblin --start 9 "
      "--seed nine --dpi 40 -o one.png");
  BOOST_TEST(sandbox.run("cmp all-09.png one.png").status == 0);
  BOOST_TEST(sandbox.run("cmp all-08.png one.png").status == 1);
}

BOOST_AUTO_TEST_SUITE_END()
