#include "press_support.hpp"

using namespace goblinpress;

BOOST_AUTO_TEST_SUITE(decoration_suite)

namespace {

// Four fit on this paper. At 127 dpi, a millimetre is five pixels.
const std::string coloured_cards = "size = '30mm 30mm'\nmargin = '2mm'\n";
const std::string on_small_paper = " --paper 80x80mm --dpi 127 -o a.png";

}  // namespace

BOOST_AUTO_TEST_CASE(a_pages_background_covers_its_margin_and_its_bleed) {
  const SignShop shop("margin = '5mm'\nbody = { background = '#ff0000' }");
  shop.make("--paper 40x40mm --bleed 4 --crop-marks -o a.pdf && pdftoppm -r 127 -png a.pdf b");
  // The marks take the outer 5 mm.
  BOOST_TEST(shop.pixel("b-1.png", 22, 145) == "FFFFFF");
  for (const int x : {28, 45, 55, 145, 262}) BOOST_TEST(shop.pixel("b-1.png", x, 145) == "FF0000");
}

BOOST_AUTO_TEST_CASE(only_what_touches_the_edge_runs_out) {
  const SignShop shop(R"(body = { column = [
    { height = '10mm', background = '#ff0000' },
    { height = '10mm', background = '#0000ff', radius = '2mm' },
    { height = '10mm', pad = '1mm', layers = [{ background = '#00ff00' }] }] })");
  shop.make("--paper 40x40mm --bleed 4 --dpi 127 -o a.png");
  BOOST_TEST(shop.pixel("a.png", 1, 1) == "FF0000");
  BOOST_TEST(shop.pixel("a.png", 238, 65) == "FF0000");
  BOOST_TEST(shop.pixel("a.png", 15, 95) == "FFFFFF");
  BOOST_TEST(shop.pixel("a.png", 15, 145) == "FFFFFF");
}

BOOST_AUTO_TEST_CASE(a_bleed_never_paints_the_next_card_or_its_back) {
  const std::string fill = "{ background = \"{if(number == 2, '', tones[number])}\" }";
  const SignShop shop(coloured_cards + "body = " + fill + "\nback = " + fill);
  shop.make("3 --bleed 4 --duplex long" + on_small_paper);
  // The cards meet in the middle, at 220, and end at 70 and 370.
  BOOST_TEST(shop.pixel("a-1.png", 52, 140) == "FF0000");
  BOOST_TEST(shop.pixel("a-1.png", 47, 140) == "FFFFFF");
  BOOST_TEST(shop.pixel("a-1.png", 222, 140) == "FFFFFF");
  BOOST_TEST(shop.pixel("a-1.png", 140, 218) == "FF0000");
  BOOST_TEST(shop.pixel("a-1.png", 140, 222) == "00FF00");
  BOOST_TEST(shop.pixel("a-1.png", 235, 300) == "00FF00");
  BOOST_TEST(shop.pixel("a-1.png", 235, 212) == "FFFFFF");
  BOOST_TEST(shop.pixel("a-1-back.png", 387, 140) == "FF0000");
  BOOST_TEST(shop.pixel("a-1-back.png", 217, 140) == "FFFFFF");
}

BOOST_AUTO_TEST_CASE(neighbours_share_the_gap_between_them) {
  const SignShop shop(coloured_cards + "body = { background = '{tones[number]}' }");
  shop.make("2 --gap 4 --bleed 4" + on_small_paper);
  BOOST_TEST(shop.pixel("a.png", 218, 140) == "FF0000");
  BOOST_TEST(shop.pixel("a.png", 222, 140) == "0000FF");
  shop.make("2 --gap 4" + on_small_paper);
  BOOST_TEST(shop.pixel("a.png", 188, 120) == "FF0000");
  BOOST_TEST(shop.pixel("a.png", 192, 120) == "FFFFFF");
  BOOST_TEST(shop.pixel("a.png", 212, 120) == "0000FF");
}

BOOST_AUTO_TEST_CASE(links_lie_over_their_boxes_in_pdf_and_svg) {
  const SignShop shop(R"(body = { column = [{ height = '10pt' },
    { text = 'Go', width = '40pt', height = '20pt', link = "https://example.org/a (b)?n={number}&q='é\"" }] })");
  const std::string address = "https://example.org/a%20(b)?n=1&q=%27%C3%A9%22";
  for (const std::string backend : {"haru", "cairo"}) {
    shop.make("--paper 100x200pt -o a.pdf --backend " + backend + " && qpdf --check a.pdf");
    BOOST_TEST(
        shop.output("qpdf --json a.pdf | jq -r '.. | objects | select(.[\"/Subtype\"] == "
                    "\"/Link\") | [.[\"/Rect\"][] + 0, .[\"/A\"][\"/URI\"]] | join(\" \")'") ==
        "0 170 40 190 u:" + address + "\n");
  }
  shop.make("--paper 100x200pt -o a.svg && rsvg-convert a.svg -o a.png");
  BOOST_TEST(mentions(shop.output("cat a.svg"),
                      R"(?n=1&amp;q=%27%C3%A9%22"><rect x="0.00" y="10.00" width="40.00")"));
}

BOOST_AUTO_TEST_CASE(a_value_that_makes_no_sense_is_refused_from_a_slot_too) {
  for (const auto& [keys, message] : std::map<std::string, std::string>{
           {"link = 'javascript:alert(1)'", "start it with https://"},
           {"link = \"{'file'}:///notes.txt\"", "'file:///notes.txt' is not an address"},
           {"background = 'gol'", "did you mean 'gold'"},
           {"background = '#12'", "'#12' is not a colour"},
           {"border = 'red'", "a border needs a width"},
           {"border = '{number}'", "'1' is not a length"},
           {"rotate = 'left'", "'left' is not a turn"},
           {"radius = '1mm', round = true", "no corners"},
           {"pad = '5%'", "only a width, a height or a radius"}}) {
    const std::string said = SignShop("body = { " + keys + " }").refusal();
    BOOST_TEST(mentions(said, message));
    BOOST_TEST(mentions(said, "a.toml:2"));
  }
}

BOOST_AUTO_TEST_CASE(a_packs_own_theme_is_the_default_and_ink_saver_follows_it) {
  const SignShop shop(R"(body = { text = 'Hello', style = 'own', background = 'wall' }
    [theme.house]
    extends = 'plain'
    colors = { wall = '#00ff00' }
    styles = { own = { font = 'display', size = '9pt', color = 'white' } })",
                      "theme = 'house'");
  shop.make("--paper 40x40mm --dpi 127 -o a.png && goblinpress check p");
  BOOST_TEST(shop.pixel("a.png", 100, 100) == "00FF00");
  shop.make("--paper 40x40mm --dpi 127 --theme ink-saver -o a.png");
  BOOST_TEST(shop.pixel("a.png", 100, 100) == "FFFFFF");
  BOOST_TEST(shop.output("convert a.png -format '%[fx:minima]' info:") == "0");
  BOOST_TEST(SignShop("body = {}", "theme = 'ink-saver'").refusal() == "");
  BOOST_TEST(mentions(SignShop("body = {}", "theme = 'plian'").refusal(), "pack.toml:3"));
}

BOOST_AUTO_TEST_CASE(in_cmyk_a_fill_has_its_colour_and_text_stays_black) {
  const SignShop shop("body = { text = 'Hello', background = '#ff0000' }");
  const std::string content = shop.make("--cmyk -o a.pdf && qpdf --qdf a.pdf - | grep -a ' k$'");
  BOOST_TEST(content == "0 1 1 0 k\n0 0 0 1 k\n");
}

BOOST_AUTO_TEST_SUITE_END()
