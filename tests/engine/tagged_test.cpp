// The default PDF's structure and CFF fonts, read back with poppler, MuPDF, Ghostscript and qpdf.
#include <fmt/format.h>

#include "support.hpp"

namespace goblinpress {
namespace {

class TaggedPack : public Sandbox {
 public:
  explicit TaggedPack(const std::string& boxes, const std::string& layout_keys = "") {
    write("p/pack.toml", "[pack]\nover = 'base'\n");
    write("p/tables/t.toml", "[recipe.t]\n");
    write("p/templates/t.toml", fmt::format("[layout.t.page]\nmargin = '5mm'\n{}\n"
                                            "body = {{ column = [{}] }}\n",
                                            layout_keys, boxes));
  }

  void use_font(const std::string& path) const {
    output("mkdir -p p/fonts && cp " + path + " p/fonts/mine.otf");
    write("p/templates/font.toml",
          "[theme.color]\nfonts.mine.regular = 'mine.otf'\n"
          "styles.mine = { font = 'mine', size = '40pt' }\n");
  }
  void print(const std::string& options = "") const {
    const Outcome outcome =
        run("goblinpress make t --pack p --seed s --paper a5 -q -o a.pdf " + options +
            " && qpdf --check a.pdf >/dev/null && pdfinfo -struct-text a.pdf >/dev/null && "
            "gs -sDEVICE=nullpage -r9 -q -o /dev/null -dPDFSTOPONERROR a.pdf");
    BOOST_TEST(outcome.status == 0);
    BOOST_TEST(outcome.out + outcome.err == "");
  }
  // On one line, with the depth of each element before it.
  std::string structure() const {
    return output(R"x(pdfinfo -struct-text a.pdf | sed -E 's/ \((block|inline)\)//; s/:$//;
      /^ *\//d; s/Object.*/Object/' | awk 'NR > 1 { match($0, /^ */); text = substr($0, RLENGTH + 1);
      printf "%s%s ", text ~ /^("|Object)/ ? "" : RLENGTH / 2, text }')x");
  }
  std::string descriptions() const {
    return query(R"([.qpdf[1][].value | objects | .["/Alt"] | strings | ltrimstr("u:")])");
  }
  // `objects` gives each by its reference.
  std::string query(const std::string& filter) const {
    return output(
        "qpdf --json a.pdf | jq -c '(.qpdf[1] | with_entries(.key |= ltrimstr(\"obj:\") | "
        ".value |= .value)) as $objects | $objects[$objects.trailer[\"/Root\"]] as $root | " +
        filter + "'");
  }
};

const std::string purse = "art = 'icon.purse', width = '9mm', height = '9mm'";

}  // namespace

BOOST_AUTO_TEST_SUITE(tagged_suite)

BOOST_AUTO_TEST_CASE(text_and_described_pictures_read_in_order_and_decoration_does_not) {
  const TaggedPack pack(fmt::format(
      R"({{ text = 'Top', style = 'heading', behind = 'frame.dots' }}, {{ {0} }}, {{ use = 'thin_rule' }},
         {{ {0}, alt = 'Purse (no. {{number}})' }}, {{ {0}, alt = 'Café', round = true }},
         {{ text = 'Unread', alt = '' }}, {{ art = '', alt = 'Absent' }},
         {{ text = 'One **bold** word', round = true, pad = '5mm' }})",
      purse));
  pack.print();
  BOOST_TEST(pack.structure() == R"x(1Sect 2H2 "Top" 2Figure "" 2Figure "" )x"
                                 R"(2P "One bold word" )");
  BOOST_TEST(pack.descriptions() == "[\"Purse (no. 1)\",\"Café\"]\n");
  BOOST_TEST(mentions(pack.output("pdftotext a.pdf -"), "Unread"));
}

BOOST_AUTO_TEST_CASE(items_make_lists_and_rows_make_tables) {
  const TaggedPack pack(R"(
    { each = 'range(2)', text = 'Item {it}', role = 'item' }, { text = '', role = 'item' },
    { role = 'header', row = [{ text = 'A' }, { width = '2mm' }, { text = 'B' }] },
    { use = 'thin_rule' }, { role = 'row', row = [{ text = '' }, { text = '2' }] },
    { text = '', role = 'item' }, { text = 'Apart' }, { text = 'Last', role = 'item' })");
  pack.print();
  BOOST_TEST(pack.structure() ==
             R"(1Sect 2L 3LI 4LBody 5P "Item 1" 3LI 4LBody 5P "Item 2" 2Table 3TR 4TH 5P "A" )"
             R"(4TH 5P "B" 3TR 4TD 4TD 5P "2" 2P "Apart" 2L 3LI 4LBody 5P "Last" )");
}

BOOST_AUTO_TEST_CASE(a_picture_that_is_stored_once_is_described_each_time) {
  const TaggedPack pack(
      "{ each = 'range(2)', image = 'images/a.png', height = '9mm', alt = 'Sky {it}' },"
      "{ image = 'images/a.png', height = '9mm' }");
  pack.output("mkdir p/images && convert -size 200x200 xc:blue p/images/a.png");
  pack.print();
  BOOST_TEST(pack.structure() == R"(1Sect 2Figure "" 2Figure "" )");
  BOOST_TEST(pack.descriptions() == "[\"Sky 1\",\"Sky 2\"]\n");
}

BOOST_AUTO_TEST_CASE(a_link_holds_what_is_clicked) {
  const TaggedPack pack(
      fmt::format("{{ text = 'Shop', link = 'https://example.org', background = '#eeeeee' }},"
                  "{{ text = 'x', input = true, name = 'x' }}, {{ {}, alt = 'Logo', link = "
                  "'https://example.com' }}",
                  purse));
  pack.print("--fillable");
  BOOST_TEST(pack.structure() ==
             R"(1Sect 2Link 3P "Shop" Object 2Form Object 2Link 3Figure "" Object )");
}

BOOST_AUTO_TEST_CASE(cards_and_their_backs_are_sections_whatever_the_options) {
  const TaggedPack pack(
      fmt::format("{{ text = 'Front {{number}}' }}, {{ {}, alt = 'Purse {{number}}' }},"
                  "{{ text = 'x', input = true, name = 'gold' }}",
                  purse),
      "size = '50mm'\ntwo_sided = true\nback = { text = 'Back {number}' }");
  pack.print("2 --fillable --bleed 3 --crop-marks --cmyk");
  BOOST_TEST(pack.structure() == R"(1Sect 2P "Front 1" 2Figure "" 2Form Object )"
                                 R"(1Sect 2P "Front 2" 2Figure "" 2Form Object )"
                                 R"(1Sect 2P "Back 1" 1Sect 2P "Back 2" )");
  pack.output(
      "for n in 1 3; do SOURCE_DATE_EPOCH=1 goblinpress make t 300 --pack p --seed s -q --fillable "
      "--jobs $n -o $n.pdf; done; cmp 1.pdf 3.pdf && qpdf --check 3.pdf");
  BOOST_TEST(pack.output("pdfinfo -struct 3.pdf | grep -c Figure") == "300\n");
}

BOOST_AUTO_TEST_CASE(all_that_is_painted_is_marked_and_leads_back_to_its_element) {
  const TaggedPack pack(fmt::format(
      R"({{ text = "q\u0301", behind = 'frame.dots', round = true }}, {{ {0}, alt = 'A' }}, {{ {0} }},
         {{ text = 'x', input = true, name = 'x' }})",
      purse));
  pack.print("2 --fillable --crop-marks");
  // Marked stretches and saved states nest, and nothing is painted outside a stretch.
  BOOST_TEST(pack.output(R"(mutool show -b a.pdf pages/2/Contents | tr -s ' \n' '\n' | awk '
    /B[DM]C$/ { open[++depth] = "EMC"; ++marked } /^q$/ { open[++depth] = "Q" }
    /^(EMC|Q)$/ { if (open[depth--] != $0) ++faults; if ($0 == "EMC") --marked }
    /^(f|f\*|S|Do|ET)$/ { ++painted; if (!marked) ++faults }
    END { print (painted > 4), faults + depth }')") == "1 0\n");
  const std::string parents =
      R"($objects[$objects[$root["/StructTreeRoot"]]["/ParentTree"]]["/Nums"] as $nums | )";
  BOOST_TEST(pack.query(parents + R"(.pages[].object as $page | $objects[$page] |
    $objects[$nums[2 * .["/StructParents"] + 1]] | to_entries | map(.key as $id | $objects[.value] |
    select(.["/Pg"] == $page and (.["/K"] | index($id))) | .["/S"]))") ==
             "[\"/P\",\"/Figure\"]\n[\"/P\",\"/Figure\"]\n");
  BOOST_TEST(pack.query(parents + R"([.pages[] | $objects[.object]["/Annots"][] | . as $widget |
    $objects[$nums[2 * $objects[.]["/StructParent"] + 1]]["/K"][0]["/Obj"] == $widget])") ==
             "[true,true]\n");
}

BOOST_AUTO_TEST_CASE(the_document_has_a_language_and_shows_its_title) {
  const TaggedPack pack("{ text = 'Oi' }");
  const std::string filter = R"($root | [.["/Lang"], .["/ViewerPreferences"]["/DisplayDocTitle"]])";
  pack.print();
  BOOST_TEST(mentions(pack.output("pdfinfo a.pdf | tr -s ' '"), "Tagged: yes"));
  BOOST_TEST(pack.query(filter) == "[\"u:en\",true]\n");
  pack.write("p/pack.toml", "[pack]\nover = 'base'\nlanguage = 'pt-BR'\n");
  pack.print();
  BOOST_TEST(pack.query(filter) == "[\"u:pt-BR\",true]\n");
}

BOOST_AUTO_TEST_CASE(cff_fonts_are_subset_and_look_as_they_do_in_a_picture) {
  // The first is keyed by name, and the second by CID.
  for (const auto& [font, words] : std::map<std::string, std::string>{
           {"urw-base35/C059-Bold.otf", "Fine café"}, {"unifont/unifont.otf", "Fine 猫ゴ"}}) {
    const TaggedPack pack(fmt::format("{{ text = '{}', style = 'mine' }}", words));
    pack.use_font("/usr/share/fonts/opentype/" + font);
    pack.print("--bleed 3 --cmyk");
    BOOST_TEST(
        mentions(pack.output("pdffonts a.pdf | tr -s ' '"), "CID Type 0C Identity-H yes yes yes"));
    BOOST_TEST(mentions(pack.structure(), words));
    BOOST_TEST(std::stoi(pack.output("wc -c <a.pdf")) < 6000);
    pack.print();
    pack.output("goblinpress make t --pack p --paper a5 --dpi 144 -q -o ours.png");
    for (const std::string reader :
         {"pdftoppm -r 144 -png a.pdf", "mutool draw -N -q -r 144 -F png -o - a.pdf",
          "gs -q -sDEVICE=pnggray -dTextAlphaBits=4 -r144 -o - a.pdf"}) {
      // The most that any patch of the two differs by, as a share.
      const std::string most = pack.output(
          reader +
          " | convert - ours.png -crop 600x160+0+0 +repage -colorspace gray -scale 12.5% "
          "-compose difference -composite -format '%[fx:maxima]' info:");
      BOOST_TEST(std::stod(most) < .3, font << " by " << reader << " differs by " << most);
    }
  }
}

BOOST_AUTO_TEST_CASE(a_form_field_can_be_typed_in_a_cff_font) {
  for (const std::string font : {"urw-base35/C059-Bold.otf", "unifont/unifont.otf"}) {
    const TaggedPack pack("{ text = 'Café', style = 'mine', lines = 1, input = true, name = 'x' }");
    pack.use_font("/usr/share/fonts/opentype/" + font);
    pack.print("--fillable");
    // With no look of its own, poppler sets the field's value in the form's font.
    const Outcome typed = pack.run(
        "qpdf --qdf --object-streams=disable a.pdf - | sed 's|/AP <<|/XX <<|' >b.pdf && "
        "pdffonts b.pdf >/dev/null && pdftotext b.pdf - && pdftoppm -r 40 -gray b.pdf | "
        "convert - -format 'inked %[fx:minima < 0.5]' info:");
    BOOST_TEST(typed.err == "");
    BOOST_TEST(mentions(typed.out, "Café"));
    BOOST_TEST(mentions(typed.out, "inked 1"));
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace goblinpress
