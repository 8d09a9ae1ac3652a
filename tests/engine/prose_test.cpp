// Rich text, Markdown, columns and flow.
#include <fmt/format.h>

#include "layout/flow.hpp"
#include "markup/rich.hpp"
#include "page/link.hpp"
#include "support.hpp"

using namespace goblinpress;

BOOST_AUTO_TEST_SUITE(prose_suite)

namespace {

constexpr auto ten_points = R"(
  [theme.color.styles]
  body = { font = "sans", size = "10pt", min_size = "8pt", leading = 1 }
  top = { font = "sans", size = "10pt", leading = 1, role = "H2" }
)";

constexpr auto tall_picture =
    "<svg xmlns='http://www.w3.org/2000/svg' width='40' height='200'><path d='M0 "
    "0h40v200z'/></svg>";

// Fills and tags put them in groups, none of which moves them.
std::vector<GlyphRun> runs_within(const Drawing& drawing) {
  std::vector<GlyphRun> runs;
  for (const Mark& mark : drawing.marks) {
    if (const auto* run = std::get_if<GlyphRun>(&mark)) runs.push_back(*run);
    if (const auto* group = std::get_if<Group>(&mark))
      std::ranges::move(runs_within(*group->content), std::back_inserter(runs));
  }
  return runs;
}

// A layout set on pages 100 points high, which hold ten lines.
class Galley {
 public:
  explicit Galley(const std::string& layout, const std::string& markdown = {},
                  const Record& sheet = {}, double width = 200)
      : pack_(files_with(layout, markdown)), design_(pack_) {
    const Layout& chosen = design_.layout_on("t", "page", paper_named("a4"));
    pages = Composer(design_, design_.theme())
                .compose_pages(chosen, chosen.body, sheet, {}, {0, 0, width, 100});
    for (const Diagnostic& warning : pages.front().warnings) warnings += warning.text() + "\n";
  }

  std::vector<GlyphRun> runs(std::size_t page = 0) const {
    return runs_within(pages.at(page).drawing);
  }
  // Runs are parted by spaces, and pages by bars.
  std::string text() const {
    std::string all;
    for (std::size_t page = 0; page < pages.size(); ++page) {
      for (const GlyphRun& run : runs(page)) all += run.text + " ";
      all += page + 1 < pages.size() ? "| " : "";
    }
    return all.substr(0, all.size() - 1);
  }
  Point start_of(const std::string& words) const {
    for (const GlyphRun& run : runs()) {
      if (run.text == words) return run.glyphs.front().at;
    }
    throw Error("no run '" + words + "' in " + text());
  }

  std::vector<Composed> pages;
  std::string warnings;

 private:
  static std::vector<File> files_with(const std::string& layout, const std::string& markdown) {
    return over_built_in({file_of("templates/t.toml", "[layout.t.page]\n" + layout + ten_points),
                          file_of("text/t.md", markdown),
                          file_of("images/tall.svg", tall_picture)});
  }

  Pack pack_;
  Design design_;
};

const std::string flowing_file = "flow = true\nbody = { markdown = 'text/t.md' }";

// A paragraph of the lines a1, a2 and so on.
std::string lines_called(const std::string& name, int count) {
  std::string text;
  for (int i = 1; i <= count; ++i)
    text += fmt::format("{}{}{}", name, i, i < count ? "\\\n" : "\n\n");
  return text;
}

std::string faces_of(const std::string& text) {
  std::string all;
  for (const Phrase& phrase : rich_phrases(text)) {
    const std::string face = std::string(phrase.bold ? "B" : "") + (phrase.italic ? "I" : "");
    all += face.empty() ? phrase.text : fmt::format("{}({})", face, phrase.text);
  }
  return all;
}

double right_edge_of(const GlyphRun& run) {
  return run.glyphs.back().at.x + run.font->advance(run.glyphs.back().id) * run.size;
}

// A pack whose Markdown is the words w1 to w600, among headings, lists, quotes and tables.
void write_long_pack(const Sandbox& box) {
  std::string text = "# Title\n\n";
  int word = 0;
  const auto words = [&](int count) {
    std::string some;
    for (int i = 0; i < count; ++i) some += fmt::format("w{} ", ++word);
    return some;
  };
  for (int part = 0; part < 5; ++part) {
    for (const auto& [start, count] :
         {std::pair("## ", 2), {"", 47}, {"- ", 30}, {"  1. ", 11}, {"> ", 30}})
      text += start + words(count) + "\n\n";
  }
  box.output("mkdir -p p/text p/tables p/templates");
  box.write("p/text/long.md", text + "[site](https://example.org/a)\n");
  box.write("p/tables/t.toml", "[recipe.book]\nfile = 'long'\n");
  box.write("p/templates/t.toml", R"([layout.book.page]
flow = true
size = "90mm 70mm"
alone = true
margin = "5mm"
body = { column = [
  { markdown = "text/{file}.md", columns = 2, align = "justify", height = "1fr" },
  { text = "Page {page} of {pages}" },
] })");
}

}  // namespace

BOOST_AUTO_TEST_CASE(asterisks_pair_up_or_stay) {
  BOOST_TEST(faces_of("**a** *b* ***c*** d") == "B(a) I(b) BI(c) d");
  BOOST_TEST(faces_of("**a *b* c**") == "B(a )BI(b)B( c)");
  BOOST_TEST(faces_of("*a**b**c*") == "I(a)BI(b)I(c)");
  for (const char* plain : {"2 * 3 * 4", "2*3*4", "Cost: 5*", "* see **below", "a ** b"})
    BOOST_TEST(faces_of(plain) == plain);
  BOOST_TEST(faces_of(R"(\*a\*)") == "*a*");
}

BOOST_AUTO_TEST_CASE(rich_reads_its_slots_and_text_does_not) {
  const Record sheet{{"rule", "**Pay** at 10:30:15"}, {"lead", ""}};
  BOOST_TEST(Galley("body = { rich = '**{lead}**{rule}' }", "", sheet).text() ==
             "Pay  at 10:30:15");
  BOOST_TEST(Galley("body = { text = '{rule}' }", "", sheet).text() == "**Pay** at 10:30:15");
}

BOOST_AUTO_TEST_CASE(an_icon_takes_its_room_and_an_unknown_one_is_named) {
  const Galley set("body = { rich = '{rule}' }", "",
                   {{"rule", R"(a:purse:b :purs: \:tick: x:y:z)"}});
  const double gap = set.runs().at(2).glyphs.front().at.x - right_edge_of(set.runs().at(0));
  BOOST_TEST((gap > 10 && gap < 12));
  BOOST_TEST(set.runs().at(2).text == "b :purs: :tick: x:y:z");
  BOOST_TEST(set.warnings ==
             "templates/t.toml:2: there is no icon :purs:; did you mean :purse:?\n");
}

BOOST_AUTO_TEST_CASE(justified_lines_are_flush_but_for_the_last) {
  const std::string words =
      "It was a dim and foggy evening on the marsh, and not one of the keepers had thought to "
      "bring "
      "a spare wick, or any oil, or even a map of the way home.";
  const Galley set("body = { text = '{words}', align = 'justify' }", "", {{"words", words}}, 150);
  const std::vector<GlyphRun> lines = set.runs();
  BOOST_TEST(set.text() == words);
  BOOST_TEST(lines.size() ==
             Galley("body = { text = '{words}' }", "", {{"words", words}}, 150).runs().size());
  for (const GlyphRun& line : lines)
    BOOST_TEST((std::abs(right_edge_of(line) - 150) < .3) == (&line != &lines.back()), line.text);
}

BOOST_AUTO_TEST_CASE(no_line_is_left_alone_at_a_break) {
  BOOST_TEST(mentions(Galley(flowing_file, lines_called("a", 8) + lines_called("b", 5)).text(),
                      "a8 | b1"));
  BOOST_TEST(mentions(Galley(flowing_file, lines_called("a", 11)).text(), "a9 | a10 a11"));
  BOOST_TEST(mentions(Galley(flowing_file, lines_called("a", 7) + lines_called("b", 3)).text(),
                      "a7 | b1"));
  BOOST_TEST(mentions(Galley(flowing_file, lines_called("a", 7) + lines_called("b", 4)).text(),
                      "b2 | b3"));
}

BOOST_AUTO_TEST_CASE(no_heading_ends_a_page) {
  for (int before = 1; before <= 10; ++before) {
    const std::string text =
        Galley(flowing_file, lines_called("a", before) + "## H\n### I\n" + lines_called("b", 6))
            .text();
    BOOST_TEST(mentions(text, "H I b1 b2"));
  }
  const Galley boxes(R"(flow = true
    body = { column = [{ each = 'range(9)', text = 'a' }, { text = 'H', style = 'top' }, { text = 'b' }] })");
  BOOST_TEST(mentions(boxes.text(), "a | H b"));
}

BOOST_AUTO_TEST_CASE(a_table_repeats_its_head) {
  std::string table = "| Roll | Find |\n|-|-:|\n";
  for (int row = 1; row <= 11; ++row) table += fmt::format("| r{} | f |\n", row);
  const Galley set(flowing_file, table);
  BOOST_TEST(set.text() ==
             "Roll Find r1 f r2 f r3 f r4 f r5 f | Roll Find r6 f r7 f r8 f r9 f | "
             "Roll Find r10 f r11 f");
  BOOST_TEST(set.start_of("Roll").x == set.start_of("r1").x);
}

BOOST_AUTO_TEST_CASE(columns_are_balanced_under_a_title) {
  const Galley set("body = { markdown = 'text/t.md', columns = 2, gap = '20pt' }",
                   "# Title\n" + lines_called("a", 7));
  BOOST_TEST(set.start_of("a4").x == 0);
  BOOST_TEST(set.start_of("a5").x == 110);
  BOOST_TEST(set.start_of("a5").y == set.start_of("a1").y);
  BOOST_TEST(set.warnings == "");
}

BOOST_AUTO_TEST_CASE(a_tall_picture_shrinks_to_stay_with_its_heading_and_caption) {
  const Galley set(flowing_file, "a\n\n## H\n![](../images/tall.svg 'c')\n\nb");
  BOOST_TEST(set.text() == "a | H c | b");
  BOOST_TEST(set.warnings == "");
}

BOOST_AUTO_TEST_CASE(hebrew_runs_from_the_right) {
  const Galley set("body = { markdown = 'text/t.md', columns = 2, gap = '0pt' }",
                   "שלום\n\n| a | b |\n|-|-|\n\n\\column\n- c\n");
  BOOST_TEST(set.start_of("a").x > set.start_of("b").x);
  BOOST_TEST(set.start_of("b").x > 100);
  BOOST_TEST(set.start_of("c").x == 0);
}

BOOST_AUTO_TEST_CASE(only_its_own_fence_ends_a_block_of_code) {
  const Galley set("flow = true\nbody = { markdown = 'text/t.md' }", "~~~\n```\n~~~\na\n\\page\nb");
  BOOST_TEST(set.pages.size() == 2U);
}

BOOST_AUTO_TEST_CASE(breaks_can_be_forced) {
  const Galley set("flow = true\nbody = { markdown = 'text/t.md', columns = 2, gap = '0pt' }",
                   "a\n\\column\n- b\n\\page\n| c |\n|-|\n| d |\n\\page\n\\page\ne\n\\page\n");
  BOOST_TEST(set.text() == "a • b | c d | | e");
  BOOST_TEST(set.start_of("•").x > 100);
  BOOST_TEST(
      Galley(
          "flow = true\nbody = { column = [{ text = 'a' }, { break = 'page' }, { text = 'b' }] }")
          .text() == "a | b");
  BOOST_TEST(mentions(Galley("body = { markdown = 'text/t.md' }", "a\n\\page\nb").warnings,
                      "was cut short at a break"));
}

BOOST_AUTO_TEST_CASE(without_flow_text_shrinks_and_then_is_cut) {
  const std::string box = "body = { markdown = 'text/t.md' }";
  const Galley shrunk(box, lines_called("a", 12));
  BOOST_TEST((shrunk.runs().size() == 12 && shrunk.runs()[0].size < 10 && shrunk.warnings.empty()));
  const Galley cut(box, lines_called("a", 30));
  BOOST_TEST((cut.pages.size() == 1 && cut.text().ends_with("a12 …")));
  BOOST_TEST(mentions(cut.warnings, "is too long, and was cut short; `flow = true`"));
}

BOOST_AUTO_TEST_CASE(the_boxes_around_a_flow_are_on_every_page) {
  const Galley set(R"(flow = true
    body = { column = [
      { if = 'page > 1', text = 'head' },
      { height = '1fr', column = [{ each = 'range(5)', text = '{it}', height = '45pt' }] },
      { text = '{page}/{pages}' },
    ] })");
  BOOST_TEST(set.text() == "1 2 1/4 | head 3 2/4 | head 4 3/4 | head 5 4/4");
  BOOST_TEST(
      mentions(error_of([] { Galley("flow = true\nbody = { column = [{ text = '{page}' }] }"); }),
               "give that one height = \"1fr\""));
}

BOOST_AUTO_TEST_CASE(grids_break_between_rows_and_kept_boxes_do_not_break) {
  BOOST_TEST(Galley("flow = true\nbody = { columns = 2, grid = [{ each = 'range(5)', text = "
                    "'{it}', height = '40pt' }] }")
                 .text() == "1 2 3 4 | 5");
  BOOST_TEST(Galley(R"(flow = true
    body = { column = [{ text = 'a', height = '85pt' }, { keep = true, column = [{ text = 'b' }, { text = 'c' }] }] })")
                 .text() == "a | b c");
}

BOOST_AUTO_TEST_CASE(what_cannot_be_set_is_named_with_its_line) {
  const Galley set(flowing_file,
                   "---\ntitle: x\n---\n<!-- note -->\n\na <b>b</b> &amp; [c](#top) "
                   "[d](https://e.org)\n\n<div>\ne\n</div>\n");
  BOOST_TEST(set.text() == "a b & c  d");
  BOOST_TEST(
      mentions(set.warnings, "text/t.md:6: HTML cannot be set, so the tag <b> was left out"));
  BOOST_TEST(
      mentions(set.warnings, "text/t.md:8: HTML cannot be set, so the whole block from <div>"));
  BOOST_TEST(mentions(set.warnings, "text/t.md:6: '#top' is not an address"));
  BOOST_TEST(links_in(set.pages.front().drawing).at(0).address == "https://e.org");
}

BOOST_AUTO_TEST_CASE(what_is_past_a_limit_is_refused) {
  const auto failure = [](const std::string& markdown) {
    return error_of([&] { Galley(flowing_file, markdown); });
  };
  BOOST_TEST(mentions(failure(std::string(100, '>') + " a"), "nest too deep"));
  BOOST_TEST(mentions(failure(std::string(largest_markdown + 1, 'a')), "at most 1 MB"));
  std::string breaks;
  for (int i = 0; i <= most_pages_of_a_sheet; ++i) breaks += "\\page\n";
  BOOST_TEST(mentions(failure(breaks), "at most 500 pages"));
}

BOOST_AUTO_TEST_CASE(a_flow_keeps_every_word_in_order_in_every_format) {
  const Sandbox box;
  write_long_pack(box);
  const std::string all_words = box.output("seq -f w%g 600");
  const std::string make = "goblinpress make book --pack p ";
  box.output(make + "--split -o pdf && " + make + "-o b.md && " + make + "-o b.svg");
  box.output("pdftotext -raw pdf/*.pdf b.txt && qpdf --check pdf/*.pdf");
  BOOST_TEST(box.output("grep -ow 'w[0-9]*' b.txt") == all_words);
  BOOST_TEST(box.output("grep -ow 'w[0-9]*' b.md") == all_words);
  BOOST_TEST(box.output("head -1 b.md; grep -c Page b.md || true") == "# Title\n0\n");
  const int pages = std::stoi(box.output("ls b-1-*.svg | wc -l"));
  BOOST_TEST(pages > 2);
  BOOST_TEST(box.output("grep -o 'Page .*' b.txt") ==
             box.output(fmt::format("seq -f 'Page %g of {0}' {0}", pages)));
  BOOST_TEST(mentions(box.output("pdfinfo -url pdf/*.pdf"), "https://example.org/a"));
}

BOOST_AUTO_TEST_CASE(the_preview_has_every_page_and_follows_the_file) {
  const Sandbox box;
  write_long_pack(box);
  box.output("sed -i /^size/d p/templates/t.toml");
  const std::string said =
      box.output(R"(coproc SERVER { exec goblinpress serve --port 0 -q --pack p; }
    trap "kill $SERVER_PID" EXIT; read -r at <&"${SERVER[0]}"
    ask() { curl -s --noproxy '*' "${at}api/$1" --json @-; }
    echo '{"roll": {"make": "book"}}' | ask roll | jq '{saved: .}' >asked
    for text in 'One' 'One\n\\page\nTwo'; do
      printf "$text" >p/text/long.md; ask preview <asked | jq -c '[.sides[].text]'
    done)");
  BOOST_TEST(said == R"([["One","Page 1 of 1"]]
[["One","Page 1 of 2"],["Two","Page 2 of 2"]]
)");
}

BOOST_AUTO_TEST_SUITE_END()
