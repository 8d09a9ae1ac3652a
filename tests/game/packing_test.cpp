#include "page/packing.hpp"

#include <fmt/format.h>

#include "base/random.hpp"
#include "support.hpp"

using namespace goblinpress;

BOOST_AUTO_TEST_SUITE(packing_suite)

namespace {

using Berths = std::vector<PackedSheet::Berth>;

// Whether cuts from edge to edge, each through one offcut, free every piece.
bool can_be_cut_apart(const Berths& berths) {
  if (berths.size() < 2) return true;
  for (const auto& [near, far] :
       {std::pair(&Rect::left, &Rect::right), std::pair(&Rect::top, &Rect::bottom)}) {
    for (const auto& edge : berths) {
      Berths before;
      Berths after;
      for (const auto& berth : berths) {
        if (berth.rect.*far < edge.rect.*far + 1e-6) before.push_back(berth);
        if (berth.rect.*near > edge.rect.*far - 1e-6) after.push_back(berth);
      }
      if (!after.empty() && before.size() + after.size() == berths.size())
        return can_be_cut_apart(before) && can_be_cut_apart(after);
    }
  }
  return false;
}

std::vector<Size> assorted(int seed) {
  Stream luck(std::to_string(seed));
  std::vector<Size> pieces;
  for (int kind = 0; kind < 5; ++kind) {
    const Size size{20.0 + static_cast<double>(luck.below(300)),
                    20.0 + static_cast<double>(luck.below(680))};
    pieces.resize(pieces.size() + 1 + luck.below(8), size);
  }
  return pieces;
}

void check_berth(const PackedSheet::Berth& berth, Size piece, Size paper) {
  const Rect& rect = berth.rect;
  BOOST_TEST(std::abs((berth.turned ? rect.height() : rect.width()) - piece.width) < 1e-6);
  BOOST_TEST(std::abs((berth.turned ? rect.width() : rect.height()) - piece.height) < 1e-6);
  BOOST_TEST(std::min({rect.left, rect.top, paper.width - rect.right,
                       paper.height - footer_height - rect.bottom}) > printable_margin - 1e-6);
}

const char* const badges = R"(
  [bundle.badges]
  parts = [
    { section = "Cards", kind = "goblin", layout = "card", count = 2, packed = true },
    { section = "Figures", kind = "goblin", layout = "standee", count = 3, start = 3, packed = true },
  ])";

}  // namespace

BOOST_AUTO_TEST_CASE(every_piece_has_a_place_of_its_own_that_straight_cuts_reach) {
  for (int seed = 0; seed < 100; ++seed) {
    const Size paper = paper_named(seed % 2 == 0 ? "a4" : "letter").size;
    const std::vector<Size> pieces = assorted(seed);
    std::vector<int> uses(pieces.size());
    for (const PackedSheet& sheet : packed(pieces, paper, footer_height)) {
      BOOST_TEST(can_be_cut_apart(sheet.berths()), "seed " << seed);
      for (const auto& berth : sheet.berths()) {
        ++uses[berth.piece];
        check_berth(berth, pieces[berth.piece], paper);
      }
    }
    BOOST_TEST(std::ranges::count(uses, 1) == std::ssize(uses));
  }
}

BOOST_AUTO_TEST_CASE(each_back_lies_behind_its_front) {
  const Size paper = paper_named("a4").size;
  const std::vector<Size> sizes = assorted(1);
  for (const PackedSheet& sheet : packed(sizes, paper, 0)) {
    const std::vector<Page> pieces(sheet.berths().size(), Page{{}, Drawing{{Fill{}}}});
    const auto at = [](const Page& page, std::size_t i, Point point) {
      return std::get<Group>(page.drawing.marks[i]).transform(point);
    };
    for (std::size_t i = 0; i < pieces.size(); ++i) {
      const double width = sizes[sheet.berths()[i].piece].width;
      const Point front = at(sheet.fronts(pieces), i, {3, 5});
      const Point by_long = at(sheet.backs(pieces, Flip::long_edge), i, {width - 3, 5});
      const Point by_short = at(sheet.backs(pieces, Flip::short_edge), i, {width - 3, 5});
      BOOST_TEST(length(Point{paper.width - by_long.x, by_long.y} - front) < 1e-6);
      BOOST_TEST(length(Point{by_short.x, paper.height - by_short.y} - front) < 1e-6);
    }
  }
}

BOOST_AUTO_TEST_CASE(a_sessions_pieces_take_two_sheets_and_a_short_ones_take_one) {
  const Sandbox sandbox;
  for (const char* paper : {"a4", "letter"}) {
    for (const auto& [realms, pages] : {std::pair(3, "22\n"), std::pair(1, "13\n")}) {
      BOOST_TEST(sandbox.output(fmt::format("goblinpress session --realms {} --paper {} -o a.pdf "
                                            "&& qpdf --show-npages a.pdf",
                                            realms, paper)) == pages);
    }
  }
  sandbox.output(
      "export SOURCE_DATE_EPOCH=1; for n in 1 3; do goblinpress session --seed j --jobs $n -o "
      "$n.pdf; done; cmp 1.pdf 3.pdf");
}

BOOST_AUTO_TEST_CASE(a_packs_pieces_share_a_sheet_with_backs_for_those_that_have_them) {
  const Sandbox sandbox;
  sandbox.write("p/pack.toml", badges);
  const std::string make = "goblinpress make badges --pack p --seed b --paper a4 ";
  BOOST_TEST(sandbox.output(make + "--duplex short --bleed 3 --crop-marks -o a.pdf && qpdf "
                                   "--show-npages a.pdf") == "2\n");
  BOOST_TEST(sandbox.output("qpdf --json --json-key=outlines a.pdf | jq -r '.outlines[].title'") ==
             "Cards and Figures\n");
  BOOST_TEST(mentions(sandbox.output("pdfinfo -box a.pdf | tr -s ' '"), "TrimBox: 22.68 22.68"));
  const auto letters = [&](int page) {
    return sandbox.output(fmt::format("pdftotext -raw -f {0} -l {0} a.pdf - | tr -d ' \\n'", page));
  };
  for (int number = 1; number <= 5; ++number) {
    const auto packed_text = [&](const char* field) {
      std::string text = roll("goblin", "b", number).at(field).text();
      std::erase(text, ' ');
      return text;
    };
    BOOST_TEST(mentions(letters(1), packed_text("name")));
    BOOST_TEST((letters(2).find(packed_text("origin")) != std::string::npos) == (number <= 2));
  }
  BOOST_TEST(sandbox.output(make + "--split -o apart && ls apart | wc -l") == "5\n");
}

BOOST_AUTO_TEST_SUITE_END()
