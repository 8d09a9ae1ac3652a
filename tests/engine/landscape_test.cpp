#include "support.hpp"

using namespace goblinpress;

BOOST_AUTO_TEST_SUITE(landscape_suite)

namespace {

class Signs : public Sandbox {
 public:
  explicit Signs(const std::string& keys) {
    write("p/tables/a.toml", "[recipe.sign]");
    write("p/templates/a.toml", "[layout.sign.page]\nbody = { text = 'front' }\n" + keys);
  }

  // In whole points, such as "842 595".
  std::string page_size(const std::string& options) const {
    return output("goblinpress make sign --pack p -o - " + options +
                  R"( | pdfinfo - | awk '/Page size/ { printf "%.0f %.0f", $3, $5 }')");
  }
};

}  // namespace

BOOST_AUTO_TEST_CASE(a_layout_or_the_option_turns_the_paper) {
  const Signs turned("orientation = 'landscape'");
  BOOST_TEST(turned.page_size("--paper letter") == "792 612");
  BOOST_TEST(turned.page_size("--paper a4 --landscape --backend cairo") == "842 595");
  BOOST_TEST(Signs("").page_size("--paper a4") == "595 842");
  BOOST_TEST(Signs("").page_size("--paper a4 --landscape") == "842 595");
  BOOST_TEST(Signs("size = '2in 3in'").page_size("--paper a4 --landscape") == "842 595");
}

BOOST_AUTO_TEST_CASE(a_size_that_is_the_papers_own_turned_is_a_landscape_page) {
  const Signs signs("size = '297mm 210mm'\nmargin = '0mm'");
  BOOST_TEST(signs.page_size("--paper a4") == "842 595");
  BOOST_TEST(signs.run("goblinpress check p").status == 0);
  BOOST_TEST(Signs("size = '279.4mm 215.9mm'").page_size("--paper letter") == "792 612");
}

BOOST_AUTO_TEST_CASE(pictures_and_saved_sheets_keep_the_turn) {
  const Signs signs("");
  signs.output("goblinpress make sign --pack p --paper letter --landscape -o a.toml");
  signs.output("goblinpress render a.toml --pack p --dpi 10 -o a.png");
  // A PNG gives its width and height from byte 16.
  BOOST_TEST(signs.output("od -An -j16 -N8 -tu1 a.png | tr -s ' '") == " 0 0 0 110 0 0 0 85\n");
  BOOST_TEST(mentions(signs.output("goblinpress render a.toml --pack p --format svg -o -"),
                      "viewBox=\"0 0 792 612\""));
}

BOOST_AUTO_TEST_CASE(the_long_edge_of_turned_paper_is_at_the_top) {
  const Imposition cards({400, 200}, {100, 150}, printable_margin);
  const auto first_back = [&](Flip flip) {
    const Page back{.size = {100, 150}, .spots = {{"", {0, 0, 100, 150}}}};
    return cards.backs({back}, flip).spots.front().rect.left;
  };
  BOOST_TEST(first_back(Flip::long_edge) == 0);
  BOOST_TEST(first_back(Flip::short_edge) == 300);
}

BOOST_AUTO_TEST_CASE(what_cannot_be_turned_says_so) {
  const std::string make = "goblinpress make sign --pack p --paper a4 --landscape";
  BOOST_TEST(mentions(Signs("least = '200mm 270mm'").run(make).err, "leave out --landscape"));
  BOOST_TEST(mentions(Signs("orientation = 'landscap'").run(make).err, "landscape"));
}

BOOST_AUTO_TEST_SUITE_END()
