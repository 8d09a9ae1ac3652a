// Text, fonts and form fields, read back with poppler, MuPDF and qpdf.
#include <fmt/format.h>

#include <fstream>
#include <sstream>

#include "support.hpp"

namespace goblinpress {
namespace {

const std::vector<std::string> back_ends{"haru", "cairo"};

// A pack with one kind of sheet, whose page is a column of boxes.
class TextPack : public Sandbox {
 public:
  explicit TextPack(const std::string& boxes, const std::string& recipe = "") {
    write("p/pack.toml", "[pack]\nover = \"base\"\n");
    write("p/tables/t.toml", "[recipe.t]\n" + recipe);
    set(boxes);
  }

  void set(const std::string& boxes) const {
    write("p/templates/t.toml",
          "[layout.t.page]\nmargin = '10mm'\nbody = { column = [" + boxes + "] }\n");
  }
  // As the font of the style `mine`.
  void use_font(const std::string& bytes) const {
    write("p/fonts/mine.ttf", bytes);
    write("p/templates/font.toml",
          "[theme.color]\nfonts.mine.regular = 'mine.ttf'\n"
          "styles.mine = { font = 'mine', size = '14pt' }\n");
  }

  Outcome make(const std::string& options) const {
    return run("goblinpress make t --pack p --seed text -q " + options);
  }
  // Writes a.pdf, and returns the warnings.
  std::string print(const std::string& options) const {
    const Outcome outcome = make(options + " -o a.pdf");
    BOOST_TEST(outcome.status == 0, outcome.err);
    output("qpdf --check a.pdf");
    return outcome.err;
  }
  std::string poppler_text() const { return output("pdftotext -raw -nopgbrk a.pdf -"); }
  std::string mupdf_text() const {
    return output(R"(mutool draw -q -F txt a.pdf | tr -d '\f' | sed 's/ $//; /^$/d')");
  }
  std::string tagged_text() const { return output("pdfinfo -struct-text a.pdf"); }
  std::string picture(const std::string& format = "png") const {
    const Outcome outcome = make("-o - --format " + format + (format == "png" ? " --dpi 72" : ""));
    BOOST_TEST((outcome.status == 0 && outcome.err.empty()), outcome.err);
    return outcome.out;
  }
};

std::string text_box(const std::string& text, const std::string& style = "prose") {
  return fmt::format(R"({{ text = "{}", style = "{}" }},)", text, style);
}

std::string narrow_box(const std::string& text, const std::string& width) {
  return fmt::format(R"({{ row = [{{ text = "{}", style = "writing", width = "{}" }}] }},)", text,
                     width);
}

bool print_alike(const std::string& boxes, const std::string& others) {
  return TextPack(boxes).picture() == TextPack(others).picture();
}

std::string bytes_in(const std::string& path) {
  std::ostringstream bytes;
  bytes << std::ifstream(path, std::ios::binary).rdbuf();
  return bytes.str();
}

std::string sound_font() {
  return bytes_in(SOURCE_FOLDER "/fonts/Alegreya_700Bold.ttf");
}

std::string with_table_renamed(std::string font, const char* tag, const char* new_tag) {
  return font.replace(font.find(tag), 4, new_tag);
}

std::string with_licence_bits(int bits) {
  std::string font = sound_font();
  std::size_t table = 0;
  for (const unsigned char byte : font.substr(font.find("OS/2") + 8, 4)) table = table << 8 | byte;
  return font.replace(table + 8, 2, {static_cast<char>(bits >> 8), static_cast<char>(bits)});
}

}  // namespace

BOOST_AUTO_TEST_SUITE(text_suite)

BOOST_AUTO_TEST_CASE(text_copies_as_it_was_typed) {
  const std::vector<std::string> lines{"\u200bRoa\u00admed with a fine offer, auf\u00adfinden",
                                       "cafe\u0301 caf\u00e9 И\u0306ван \u0419ван",
                                       "q\u0301uick quick x\u0323\u0302 x",
                                       "half\u2011mad half-mad a\u200db\ufe0f \u2126 \u03a9"};
  std::string boxes;
  std::string typed;
  for (const char* style : {"prose", "heading"}) {
    for (const std::string& line : lines) {
      boxes += text_box(line, style);
      typed += line + "\n";
    }
  }
  const TextPack pack(boxes);
  for (const std::string& back_end : back_ends) {
    BOOST_TEST(pack.print("--backend " + back_end) == "");
    BOOST_TEST(pack.poppler_text() == typed);
    BOOST_TEST(pack.mupdf_text() == typed);
  }
}

BOOST_AUTO_TEST_CASE(one_page_does_not_change_how_another_copies) {
  const TextPack pack(R"({ if = 'number == 1', text = "\u2126 a\u00adb a\u2011b e\u0301" },
                         { if = 'number == 2', text = "\u03a9 a\u2060b a-b \u00e9" },
                         { if = 'number == 3', text = "\u2126 a b" })");
  const std::string typed =
      "\u2126 a\u00adb a\u2011b e\u0301\n\u03a9 a\u2060b a-b \u00e9\n\u2126 a b\n";
  for (const std::string& back_end : back_ends) {
    pack.print("3 --backend " + back_end);
    BOOST_TEST(pack.poppler_text() == typed);
    BOOST_TEST(pack.mupdf_text() == typed);
  }
  pack.output(
      "for n in 1 3; do SOURCE_DATE_EPOCH=1 goblinpress make t 3 --pack p --seed text -q "
      "--jobs $n -o $n.pdf; done; cmp 1.pdf 3.pdf");
}

BOOST_AUTO_TEST_CASE(a_glyph_with_very_many_texts_still_copies) {
  std::string typed = "a";
  for (std::string tail; tail.size() < 75;) typed += " a" + (tail += "\u2060");
  const TextPack pack(text_box(typed));
  for (const std::string& back_end : back_ends) {
    pack.print("--backend " + back_end);
    BOOST_TEST(pack.poppler_text() == typed + "\n");
  }
}

BOOST_AUTO_TEST_CASE(tagged_text_keeps_its_spaces_and_adds_none) {
  const TextPack pack(narrow_box(
      "A fine well-known **bold offer** of Donau\u00addampf\u00adschiffe\\nand more", "16mm"));
  for (const std::string& back_end : back_ends) {
    BOOST_TEST(pack.print("--backend " + back_end) == "");
    BOOST_TEST(mentions(pack.poppler_text(), "well-\nknown"));
    // poppler leaves soft hyphens out of tagged text.
    BOOST_TEST(mentions(pack.tagged_text(),
                        "\"A fine well-known bold offer of Donaudampfschiffe and more\""));
  }
}

BOOST_AUTO_TEST_CASE(decomposed_accents_print_as_composed_ones) {
  for (const char* style : {"title", "prose", "tag"}) {
    BOOST_TEST(print_alike(text_box("И\u0306 Г\u0301 e\u0323\u0302 o\u030b", style),
                           text_box("\u0419 \u0403 \u1ec7 \u0151", style)),
               style);
  }
  BOOST_TEST(print_alike(text_box("α\u0313\u0301", "title"), text_box("\u1f04", "title")));
}

BOOST_AUTO_TEST_CASE(tracking_leaves_an_accent_on_its_letter) {
  const TextPack pack(text_box("q\u0301", "spaced"));
  const auto tracked = [&](double tracking) {
    pack.write("p/templates/style.toml",
               fmt::format("theme.color.styles.spaced = {{ font = 'serif', size = '40pt', "
                           "tracking = {} }}",
                           tracking));
    return pack.picture();
  };
  BOOST_TEST((tracked(.5) == tracked(0)));
}

BOOST_AUTO_TEST_CASE(a_soft_hyphen_shows_only_at_a_break) {
  const TextPack pack(narrow_box("Donau\u00addampf", "16mm"));
  BOOST_TEST((pack.picture() != TextPack(narrow_box("Donau\\ndampf", "16mm")).picture()));
  // This font does not kern a hyphen after a bar.
  BOOST_TEST(
      print_alike(narrow_box("Donau|\u00addampf", "16mm"), narrow_box("Donau|-\\ndampf", "16mm")));
  BOOST_TEST(print_alike(text_box("Donau\u00addampf\u00ad"), text_box("Donaudampf")));
  for (const std::string& back_end : back_ends) {
    pack.print("--backend " + back_end);
    BOOST_TEST(pack.poppler_text() == "Donau\u00ad\ndampf\n");
  }
}

BOOST_AUTO_TEST_CASE(a_hyphen_stays_inside_its_box) {
  std::string word = "f";
  for (int i = 0; i < 30; ++i) word += "\u00adfi";
  const TextPack pack("");
  for (const int width : {30, 32, 34, 36}) {
    pack.set(narrow_box(word, fmt::format("{}pt", width)));
    BOOST_TEST(pack.print("") == "");
    const double right = std::stod(
        pack.output(R"(pdftotext -bbox a.pdf - | grep -oP 'xMax="\K[0-9.]+' | sort -n | tail -1)"));
    BOOST_TEST(right <= 10 * 72 / 25.4 + width + .1);
  }
}

BOOST_AUTO_TEST_CASE(invisible_characters_and_odd_spaces_need_no_glyph) {
  const std::string typed = "half\u2011mad 10\u202fgp\u2060, 5\u2009000";
  const TextPack pack(text_box(typed, "heading") + text_box(typed, "subtitle") +
                      text_box("\u200b") + text_box("\u00ad") + text_box("\ufe0f\u200d"));
  BOOST_TEST(pack.print("--backend cairo") == "");
  BOOST_TEST(mentions(pack.tagged_text(), typed));
  BOOST_TEST(pack.print("") == "");
  BOOST_TEST(pack.poppler_text() == typed + "\n" + typed + "\n");
  BOOST_TEST(pack.run("goblinpress check p").status == 0);
  BOOST_TEST(print_alike(text_box(R"(\ufeffa\u200eb\u2060c\ufe0f\u3164 d\n\u200be\u2028f)"),
                         text_box(R"(abc d\ne\nf)")));
}

BOOST_AUTO_TEST_CASE(missing_characters_are_named_once_with_their_code_points) {
  const TextPack pack(text_box("猫 ゴ猫 a\u20dd"));
  const std::string named = "猫 (U+732B), ゴ (U+30B4) and ◌\u20dd (U+20DD);";
  for (const std::string& back_end : back_ends) {
    BOOST_TEST(mentions(pack.print("--backend " + back_end), named));
    BOOST_TEST(mentions(pack.poppler_text(), "猫 ゴ猫 a"));
  }
  const Outcome checked = pack.run("goblinpress check p 2>&1");
  BOOST_TEST(mentions(checked.out, "templates/t.toml:3"));
  BOOST_TEST(mentions(checked.out, named));
}

BOOST_AUTO_TEST_CASE(noncharacters_flags_and_piles_of_accents_print) {
  const TextPack pack(text_box("{name}"),
                      R"(name = "x\uFFFF y\uFDD0 z\U0010FFFE \U0001F1EB\U0001F1F7")");
  pack.output(R"(echo 'title = "{name}"' >>p/templates/t.toml)");
  for (const char* options :
       {"-o a.pdf", "--backend cairo -o a.pdf", "-o a.svg", "-o a.png --dpi 72"}) {
    const Outcome outcome = pack.make(options);
    BOOST_TEST(outcome.status == 0, outcome.err);
    BOOST_TEST(mentions(outcome.err, "U+FFFF, U+FDD0, U+10FFFE, "));
  }
  std::string pile = "a";
  for (int i = 0; i < 2000; ++i) pile += "\u0301\u0323";
  pack.set(text_box(pile));
  for (const std::string& back_end : back_ends) pack.print("--backend " + back_end);
}

BOOST_AUTO_TEST_CASE(a_font_that_cannot_print_is_an_error_that_names_it) {
  const std::string font = sound_font();
  const std::vector<std::pair<std::string, std::string>> broken{
      {"", "is not a font"},
      {"<html>Not found</html>", "is not a font"},
      {"wOF2" + font.substr(4), "is a web font"},
      {font.substr(0, 40), "is cut short"},
      {font.substr(0, font.size() / 2), "is cut short"},
      {font.substr(0, font.size() - 8), "is cut short"},
      {with_table_renamed(font, "cmap", "cmaq"), "has no cmap table"},
      {with_table_renamed(font, "loca", "locb"), "has no outline"},
      {with_table_renamed(font, "glyf", "CBDT"), "has only bitmaps"}};
  const TextPack pack(text_box("words", "mine"));
  for (const auto& [bytes, cause] : broken) {
    pack.use_font(bytes);
    for (const Outcome& outcome : {pack.make("-o a.pdf"), pack.run("goblinpress check p")}) {
      BOOST_TEST(outcome.status == 1);
      BOOST_TEST(mentions(outcome.out + outcome.err, "'mine.ttf'"));
      BOOST_TEST(mentions(outcome.out + outcome.err, cause));
    }
  }
}

BOOST_AUTO_TEST_CASE(a_font_with_cff_outlines_copies_too) {
  const TextPack pack(text_box("A fine caf\u00e9 cafe\u0301", "mine"));
  pack.use_font(bytes_in("/usr/share/fonts/opentype/urw-base35/C059-Bold.otf"));
  for (const std::string& back_end : back_ends) {
    pack.print("--backend " + back_end);
    BOOST_TEST(pack.mupdf_text() == "A fine caf\u00e9 cafe\u0301\n");
  }
}

BOOST_AUTO_TEST_CASE(licence_bits_that_forbid_embedding_get_a_warning) {
  const TextPack pack(text_box("words", "mine"));
  for (const int bits : {0x2, 0x100, 0x200}) {
    pack.use_font(with_licence_bits(bits));
    for (const std::string& back_end : back_ends)
      BOOST_TEST(mentions(pack.print("--backend " + back_end), "'mine.ttf' forbid embedding"));
    BOOST_TEST(mentions(pack.output("goblinpress check p"), "warning: the licence bits"));
  }
  pack.picture();
  for (const int bits : {0x0, 0x4, 0x6, 0x8}) {
    pack.use_font(with_licence_bits(bits));
    BOOST_TEST(pack.print("") == "");
  }
}

BOOST_AUTO_TEST_CASE(form_fields_have_valid_names_and_no_two_alike) {
  const TextPack pack(
      "{ each = 'names', text = '{index}', input = true, name = '{it}' }",
      R"x(names = "{['same', 'same', 'same (2)', 'St. John', 'St_ John', 'Жук']}")x");
  pack.print("2 --fillable");
  BOOST_TEST(pack.output("qpdf --json --json-key=acroform a.pdf | jq -r '.acroform.fields[] | "
                         "select(.pageposfrom1 == 2) | .fullname'") ==
             "page2.t 2 same\npage2.t 2 same (3)\npage2.t 2 same (2)\npage2.t 2 St_ John (2)\n"
             "page2.t 2 St_ John\npage2.t 2 Жук\n");
}

BOOST_AUTO_TEST_CASE(form_fields_keep_their_colour_and_alignment) {
  const TextPack pack(R"(
    { text = 'a', input = true, name = 'a', color = "'#000000'" },
    { text = 'b', input = true, name = 'b', color = "'#ff0000'", align = 'center' },
    { text = 'c', input = true, name = 'c', color = "'#0000ff'", align = 'end' })");
  const auto looks = [&](const std::string& options) {
    pack.print("--fillable " + options);
    return pack.output(
        R"(qpdf --json a.pdf | jq -r '.qpdf[1][].value | objects | select(.["/FT"] == "/Tx") | )"
        R"x("\(.["/Q"]) \(.["/DA"] | sub(".* Tf "; ""))"')x");
  };
  BOOST_TEST(looks("") == "0 0 0 0 rg\n1 1 0 0 rg\n2 0 0 1 rg\n");
  BOOST_TEST(looks("--cmyk") == "0 0 0 0 1 k\n1 0 1 1 0 k\n2 1 1 0 0 k\n");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace goblinpress
