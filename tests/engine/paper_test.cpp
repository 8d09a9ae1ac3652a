#include "press_support.hpp"

using namespace goblinpress;

BOOST_AUTO_TEST_SUITE(paper_suite)

namespace {

const std::string numbered = "margin = '9mm'\nbody = { text = 'p{number}' }\n";

// The panels of a PDF, row by row: each one's word, after a ^ if that is in its lower half, as the
// top line of a page is when it is upside down. A blank panel is a dash.
std::string panels_in(const SignShop& shop, int columns, int rows) {
  return shop.output(fmt::format(R"(pdftotext -bbox a.pdf - | awk -F'["<>]' -v C={} -v R={} '
    /<page/ {{ w = $3; h = $5; delete at }}
    /<word/ {{ y = $5 * R / h; at[int(y) * C + int(($3 + .1) * C / w)] = (y % 1 > .5 ? "^" : "") $11 }}
    /<\/page/ {{ for (i = 0; i < C * R; ++i) printf "%s ", (i in at) ? at[i] : "-"; printf "| " }}')",
                                 columns, rows));
}

std::string pixels_of(const SignShop& shop, const std::string& files) {
  return shop.output("identify -format '%f %wx%h, ' " + files);
}

}  // namespace

BOOST_AUTO_TEST_CASE(any_size_as_people_type_it) {
  const SignShop shop(numbered);
  for (const auto& [paper, size] :
       std::map<std::string, std::string>{{"A3", "842 1191"},
                                          {"a6", "298 420"},
                                          {"tabloid --landscape", "1224 792"},
                                          {"297x210mm", "842 595"},
                                          {"297x210mm --landscape", "842 595"},
                                          {"6x9in", "432 648"},
                                          {"'6\" × 9\"'", "432 648"},
                                          {"'21 X 29,7 cm'", "595 842"},
                                          {"5.5inx210mm", "396 595"}}) {
    shop.make("-o a.pdf --paper " + paper);
    BOOST_TEST(shop.page_size("a.pdf") == size, paper);
  }
}

BOOST_AUTO_TEST_CASE(a_refusal_names_its_cause) {
  const SignShop shop(numbered);
  for (const auto& [options, cause] : std::map<std::string, std::string>{
           {"--paper 6x9", "needs a unit"},
           {"--paper 6x9000in", "too large"},
           {"--paper 0x9in", "too small"},
           {"--paper b9", "or a size such as"},
           {"--paper 1000x1000mm --dpi 1200 -o a.png", "lower --dpi"},
           {"--gap 3", "each of these has a page to itself"},
           {"--grid 2x2", "for PNG only"},
           {"--grid 0x2 -o a.png", "such as 10x7"},
           {"--grid 2x2 --bleed 3 -o a.png", "--bleed cannot go with --grid"},
           {"--fold pocket --duplex long", "prints on one side"},
           {"--fold booklet -o a.md", "for PDF, PNG and SVG only"},
           {"--fold booklet --format png -o -", "takes one file"},
           {"401 --fold booklet", "at most 400 pages"}})
    BOOST_TEST(mentions(shop.refusal(options), cause));
  BOOST_TEST(shop.output("ls") == "p\n");
  BOOST_TEST(
      mentions(SignShop(numbered + "least = '200mm 270mm'").refusal("--fold booklet --paper a4"),
               "booklet's page of 148 × 210 mm folded from a4; it works on a3 and tabloid"));
  BOOST_TEST(mentions(SignShop(numbered + "least = '200mm 270mm'").refusal("--paper 297x210mm"),
                      "give the shorter side first"));
  BOOST_TEST(
      mentions(SignShop(numbered + "size = '80mm 120mm'").refusal("--fold pocket --paper a4"),
               "is larger than a pocket zine's panel"));
  BOOST_TEST(
      mentions(SignShop(numbered + "pieces = { each = 'range(9)' }").refusal("--fold pocket"),
               "has 9 pages"));
}

BOOST_AUTO_TEST_CASE(a_poster_is_checked_and_saved_without_naming_its_paper) {
  const SignShop shop(numbered + "size = '400mm 500mm'");
  shop.make("-o a.toml && goblinpress check p && goblinpress render a.toml --pack p -o a.md");
  shop.output("goblinpress render a.toml --pack p --paper 40x50cm -o a.pdf");
  BOOST_TEST(shop.page_size("a.pdf") == "1134 1417");
}

BOOST_AUTO_TEST_CASE(smaller_layouts_are_followed_to_the_one_that_fits_and_checked) {
  const std::string chain = numbered + R"(least = '200mm 270mm'
    smaller = 'sign.half'
    [layout.sign.half]
    body = { text = 'half' }
    least = '140mm 200mm'
    smaller = 'sign.tiny'
  )";
  const SignShop shop(chain + "[layout.sign.tiny]\nbody = { text = 'tiny' }");
  BOOST_TEST(mentions(shop.output("goblinpress make sign --pack p --paper a6 -o - | pdftotext - -"),
                      "tiny"));
  BOOST_TEST(mentions(SignShop(chain).run("goblinpress check p").out, "no layout 'sign.tiny'"));
}

BOOST_AUTO_TEST_CASE(in_a_bundle_a_front_with_a_back_starts_a_piece_of_paper) {
  const SignShop shop(
      numbered + R"(
    [layout.sign.card]
    size = '60mm 60mm'
    body = { text = 'front' }
    back = { text = 'back' })",
      "[bundle.all]\nparts = [{ kind = 'sign' }, { kind = 'sign', layout = 'card' }]");
  BOOST_TEST(shop.output("goblinpress make all --pack p -q --duplex short -o - | pdftotext - - | "
                         "tr '\\f' '|' | grep -oE 'p1|front|back|[|]' | tr -d '\\n'") ==
             "p1||front|back|");
}

BOOST_AUTO_TEST_CASE(a_booklet_pairs_its_pages_and_pads_them_to_four) {
  const SignShop shop(numbered);
  for (const std::string options : {"--jobs 3", "--backend cairo"}) {
    shop.make("6 --fold booklet --paper a4 -o a.pdf " + options + " && qpdf --check a.pdf");
    BOOST_TEST(shop.page_size("a.pdf") == "842 595");
    BOOST_TEST(panels_in(shop, 2, 1) == "- p1 | p2 - | p6 p3 | p4 p5 | ");
  }
  shop.make("4 --fold booklet --duplex long --paper letter -o a.toml");
  shop.output("goblinpress render a.toml --pack p -o a.pdf");
  BOOST_TEST(panels_in(shop, 2, 1) == "p4 p1 | ^p3 ^p2 | ");
}

BOOST_AUTO_TEST_CASE(a_booklet_takes_a_bundle_and_keeps_backs_behind_their_fronts) {
  const SignShop shop(
      numbered + R"([layout.sign.leaf]
    size = '148mm 210mm'
    two_sided = true
    body = { text = 'front' }
    back = { text = 'back' })",
      "[bundle.both]\nparts = [{ kind = 'sign' }, { kind = 'sign', layout = 'leaf' }]");
  shop.output("goblinpress make both --pack p --fold booklet --paper a4 -o a.pdf");
  BOOST_TEST(panels_in(shop, 2, 1) == "back p1 | - front | ");
}

BOOST_AUTO_TEST_CASE(a_pocket_zine_has_its_upper_row_upside_down) {
  const SignShop shop(numbered);
  shop.make("9 --fold pocket --paper a4 -o a.pdf");
  BOOST_TEST(panels_in(shop, 4, 2) ==
             "^p5 ^p4 ^p3 ^p2 p6 p7 p8 p1 | "
             "- - - - - - - p9 | ");
  // The cut runs between the middle panels alone.
  shop.make("--fold pocket --paper 200x100mm --dpi 254 -o a.png");
  BOOST_TEST(shop.pixel("a.png", 1000, 500) != "FFFFFF");
  BOOST_TEST(shop.pixel("a.png", 400, 500) == "FFFFFF");
}

BOOST_AUTO_TEST_CASE(each_sheet_of_several_pages_is_a_zine_of_its_own) {
  const SignShop shop(
      "margin = '9mm'\npieces = { each = 'range(3)' }\nbody = { text = 's{number}p{index}' }");
  shop.make("2 --fold pocket -o a.pdf");
  BOOST_TEST(panels_in(shop, 4, 2) == "- - ^s1p3 ^s1p2 - - - s1p1 | - - ^s2p3 ^s2p2 - - - s2p1 | ");
  shop.make("2 --fold booklet --split -o out && cp out/2-* a.pdf");
  BOOST_TEST(panels_in(shop, 2, 1) == "- s2p1 | s2p2 s2p3 | ");
}

BOOST_AUTO_TEST_CASE(the_pages_of_a_flow_are_folded) {
  // Each page holds one of these lines.
  const SignShop shop(R"(flow = true
    size = '70mm 100mm'
    margin = '15mm 9mm 80mm 9mm'
    body = { markdown = 'text/a.md' })");
  shop.write("p/text/a.md", "one\n\ntwo\n\nthree\n\nfour\n\nfive\n");
  shop.make("--fold pocket --paper a4 -o a.pdf");
  BOOST_TEST(panels_in(shop, 4, 2) == "^five ^four ^three ^two - - - one | ");
  shop.make("--fold booklet --paper a4 -o a.pdf");
  BOOST_TEST(panels_in(shop, 2, 1) == "- one | two - | - three | four five | ");
}

BOOST_AUTO_TEST_CASE(fields_and_links_follow_their_panels) {
  const SignShop shop(R"(body = { column = [
    { text = '', height = '20pt', input = true, name = 'n', link = 'mailto:{number}@example.org' }] })");
  shop.make("2 --fold pocket --paper 400x200pt --fillable -o a.pdf && qpdf --check a.pdf");
  BOOST_TEST(shop.output("qpdf --json a.pdf | jq -c '.. | objects | select(.[\"/Rect\"]) | "
                         "[.[\"/Subtype\"], .[\"/Rect\"][] + 0]' | sort") ==
             "[\"/Link\",300,100,400,120]\n[\"/Link\",300,80,400,100]\n"
             "[\"/Widget\",300,100,400,120]\n[\"/Widget\",300,80,400,100]\n");
}

BOOST_AUTO_TEST_CASE(a_grid_fills_pictures_of_whole_cells_and_has_the_back_once) {
  const SignShop shop(R"(size = '63mm 88mm'
    body = { background = '{tones[(number - 1) % 3 + 1]}' }
    back = { background = '#000000' })");
  shop.make("7 --grid 3x2 --dpi 10 -o a.png");
  BOOST_TEST(pixels_of(shop, "a*") == "a-1.png 75x70, a-2.png 75x70, a-back.png 25x35, ");
  BOOST_TEST(shop.pixel("a-1.png", 24, 69) == "FF0000");
  BOOST_TEST(shop.pixel("a-1.png", 25, 69) == "0000FF");
  BOOST_TEST(shop.pixel("a-2.png", 24, 34) == "FF0000");
  BOOST_TEST(shop.pixel("a-2.png", 25, 0) == "FFFFFF");
  shop.make("6 --grid 3x2 --dpi 10 -o b.png");
  BOOST_TEST(pixels_of(shop, "b-* b.*") == "b-back.png 25x35, b.png 75x70, ");
}

BOOST_AUTO_TEST_CASE(backs_that_differ_get_a_grid_in_the_same_order) {
  const SignShop shop(
      "size = '2in 1in'\nbody = {}\nback = { column = [{ height = '50%', background = "
      "'{tones[number]}' }] }");
  shop.make("2 --grid 2x1 --dpi 10 -o a.png");
  BOOST_TEST(shop.pixel("a-backs.png", 5, 1) == "FF0000");
  BOOST_TEST(shop.pixel("a-backs.png", 25, 1) == "0000FF");
}

BOOST_AUTO_TEST_CASE(a_saved_option_gives_way_where_it_does_not_suit) {
  const SignShop shop(numbered);
  shop.make("--grid 2x1 --gap 3 --fold pocket --paper 4x2in -o a.toml");
  shop.output("goblinpress render a.toml --pack p --dpi 10 -o a.png");
  shop.output("goblinpress render a.toml --pack p --dpi 10 --fold pocket -o b.png");
  BOOST_TEST(pixels_of(shop, "*.png") == "a.png 80x20, b.png 40x20, ");
}

BOOST_AUTO_TEST_SUITE_END()
