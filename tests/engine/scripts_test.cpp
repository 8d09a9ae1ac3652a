// Hebrew, Arabic and Devanagari, held against fribidi, hb-shape, poppler and MuPDF.
#include <fmt/format.h>

#include "base/words.hpp"
#include "support.hpp"

namespace goblinpress {
namespace {

const std::string dejavu = "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf";
const std::string lohit = "/usr/share/fonts/truetype/lohit-devanagari/Lohit-Devanagari.ttf";

// A page with one text box, 300 points wide, at the paper's left edge.
class ScriptPage : public Sandbox {
 public:
  ScriptPage(const std::string& font, const std::string& text, const std::string& keys = "",
             const std::string& back_end = "haru") {
    write("p/pack.toml", "[pack]\nover = 'base'\n");
    write("p/tables/t.toml", "[recipe.t]\n");
    write("p/templates/t.toml", fmt::format(R"(
      [theme.color]
      fonts.mine.regular = 'mine.ttf'
      styles.body = {{ font = 'mine', size = '14pt', min_size = '14pt' }}
      styles.spaced = {{ font = 'mine', size = '14pt', tracking = 0.2 }}
      [layout.t.page]
      margin = '0mm'
      body = {{ row = [{{ text = "{}", width = '300pt' {} }}] }})",
                                            text, keys));
    output("mkdir p/fonts; cp " + font + " p/fonts/mine.ttf");
    output("goblinpress make t --pack p -q -o a.pdf --backend " + back_end);
  }

  // Without the marks of direction that poppler puts in.
  std::string copied() const {
    return output(R"(pdftotext -nopgbrk a.pdf - | LC_ALL=C sed 's/\xe2\x80[\xaa-\xac]//g; /^$/d')");
  }
  // From left to right on each line.
  std::string characters() const {
    return output(R"sh(mutool draw -q -F txt a.pdf | tr -d '\f' | sed 's/ $//; /^$/d')sh");
  }
  std::string glyphs() const {
    return output(R"sh(mutool trace a.pdf | sed -n 's/.* glyph="\([0-9]*\)".*/\1/p' | xargs)sh");
  }
  double edge(const std::string& name, const std::string& word) const {
    return std::stod(output(
        fmt::format(R"sh(pdftotext -bbox a.pdf - | sed -n '/>{}</s/.* {}="\([-0-9.]*\)".*/\1/p')sh",
                    word, name)));
  }
};

std::string shaped_by_harfbuzz(const std::string& font, const std::string& text) {
  return Sandbox().output(fmt::format(
      "hb-shape --no-glyph-names --no-positions --no-clusters {} '{}' | tr '[|]' ' ' | xargs", font,
      text));
}

}  // namespace

BOOST_AUTO_TEST_SUITE(scripts_suite)

BOOST_AUTO_TEST_CASE(mixed_lines_stand_in_the_order_that_fribidi_gives) {
  const std::string text =
      "יש לו 12 מטבעות (ועוד 3.5) היום!\n"
      "Snik says שלום עולם, twice.\n"
      "הגובלין Snik Bog (the 2nd) ישן.\n"
      "عنده 25 سيف [و Grit] هنا\n";
  std::string escaped;
  for (const char c : text) escaped += c == '\n' ? std::string("\\n") : std::string(1, c);
  const ScriptPage page(dejavu, escaped);
  page.write("typed", text);
  // Its output is mirrored and shaped, so only its order is taken.
  std::string expected;
  const std::string orders = page.output("fribidi --nopad --nobreak --novisual --vtol typed");
  const auto lines = split(text, "\n");
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const std::u32string typed = decode(lines[i]);
    for (const auto index : split(split(orders, "\n").at(i), " "))
      expected += encode(typed.substr(std::stoul(std::string(index)), 1));
    expected += "\n";
  }
  BOOST_TEST(page.characters() == expected);
}

BOOST_AUTO_TEST_CASE(arabic_joins_and_brackets_are_mirrored) {
  const std::string text = "السلام (عليكم) يا غول";
  BOOST_TEST(ScriptPage(dejavu, text).glyphs() == shaped_by_harfbuzz(dejavu, text));
  BOOST_TEST(ScriptPage(dejavu, text, ", style = 'spaced'").edge("xMin", "لوغ") ==
             ScriptPage(dejavu, text).edge("xMin", "لوغ"));
}

BOOST_AUTO_TEST_CASE(devanagari_keeps_its_shaping_after_a_latin_word) {
  BOOST_TEST(mentions(ScriptPage(lohit, "Grit शक्ति").glyphs(), shaped_by_harfbuzz(lohit, "शक्ति")));
}

BOOST_AUTO_TEST_CASE(text_copies_as_typed) {
  for (const char* back_end : {"haru", "cairo"}) {
    BOOST_TEST(
        ScriptPage(dejavu, "שָׁלוֹם (עולם) גדול\\nالسلام عليكم يا غُول", "", back_end).copied() ==
        "שָׁלוֹם (עולם) גדול\nالسلام عليكم يا غُول\n");
    BOOST_TEST(ScriptPage(lohit, "Grit शक्ति", "", back_end).copied() == "Grit शक्ति\n");
  }
}

BOOST_AUTO_TEST_CASE(lines_break_in_the_order_typed_and_start_at_the_right) {
  const std::string text = "אחת שתיים שלוש ארבע חמש שש שבע שמונה תשע עשר סוף";
  const ScriptPage page(dejavu, text);
  BOOST_TEST(page.copied() == "אחת שתיים שלוש ארבע חמש שש שבע שמונה\nתשע עשר סוף\n");
  BOOST_TEST(std::abs(page.edge("xMax", "תחא") - 300) < 0.5);
  BOOST_TEST(std::abs(page.edge("xMax", "עשת") - 300) < 0.5);
  BOOST_TEST(std::abs(ScriptPage(dejavu, text, ", align = 'end'").edge("xMin", "ףוס")) < 0.5);
  BOOST_TEST(ScriptPage(dejavu, text, ", lines = 1").edge("xMin", "…[^<]*") < 20);
}

BOOST_AUTO_TEST_CASE(each_paragraph_has_its_own_direction) {
  const ScriptPage page(dejavu, "שלום\\nSnik\\n\\u200fBog שם");
  BOOST_TEST(page.edge("xMin", "םולש") > 200);
  BOOST_TEST(page.edge("xMin", "Snik") < 1);
  BOOST_TEST(page.edge("xMin", "םש") > 200);
}

BOOST_AUTO_TEST_CASE(a_soft_hyphen_shows_at_the_left) {
  const std::string half = "אבגדהוזחטיכלמנסעפצקרשת";
  BOOST_TEST(ScriptPage(dejavu, half + "\\u00ad" + half).characters().starts_with("\u00adתשר"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace goblinpress
