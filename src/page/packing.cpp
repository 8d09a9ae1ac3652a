#include "page/packing.hpp"

#include <algorithm>
#include <set>

namespace goblinpress {
namespace {

using Berth = PackedSheet::Berth;
using Berths = std::vector<Berth>;

constexpr double rounding = 1e-6;

bool goes_into(Size piece, Size room) {
  return piece.width <= room.width + rounding && piece.height <= room.height + rounding;
}

Size room_on(Size paper, double footer) {
  return {paper.width - 2 * printable_margin, paper.height - 2 * printable_margin - footer};
}

struct Lying {
  std::size_t piece;
  Size size;
  bool turned;
};

// Each piece lies whichever way best fills a row of that height, and the tallest come first.
std::vector<Lying> lying_for(const std::vector<Size>& pieces, Size room, double height) {
  const auto misfit = [&](Size size) {
    return std::tuple(!goes_into(size, room), size.height > height + rounding,
                      std::abs(size.height - height));
  };
  std::vector<Lying> all;
  for (const Size piece : pieces) {
    const bool turned = misfit(piece.turned()) < misfit(piece);
    all.push_back({all.size(), turned ? piece.turned() : piece, turned});
  }
  std::ranges::stable_sort(all, std::greater{}, [](const Lying& each) {
    return std::pair(each.size.height, each.size.width);
  });
  return all;
}

// Each piece goes in the first row that has room for it, and a new row on the first sheet that has.
std::vector<Berths> in_rows(const std::vector<Lying>& pieces, Size room) {
  struct Row {
    std::size_t sheet;
    Point next;
    double height;
  };
  std::vector<Row> rows;
  std::vector<double> filled;  // down each sheet
  std::vector<Berths> sheets;
  for (const Lying& lying : pieces) {
    auto row = std::ranges::find_if(rows, [&](const Row& each) {
      return goes_into(lying.size, {room.width - each.next.x, each.height});
    });
    if (row == rows.end()) {
      const auto roomy = std::ranges::find_if(filled, [&](double top) {
        return goes_into(lying.size, {room.width, room.height - top});
      });
      const auto sheet = static_cast<std::size_t>(roomy - filled.begin());
      filled.resize(std::max(filled.size(), sheet + 1));
      sheets.resize(filled.size());
      row = rows.insert(rows.end(), {sheet, {0, filled[sheet]}, lying.size.height});
      filled[sheet] += lying.size.height;
    }
    sheets[row->sheet].push_back({lying.piece, Rect::at(row->next, lying.size), lying.turned});
    row->next.x += lying.size.width;
  }
  return sheets;
}

// Columns are rows with everything mirrored in the diagonal.
std::vector<Berths> in_bands(std::vector<Size> pieces, Size room, double breadth, bool columns) {
  if (columns) {
    room = room.turned();
    std::ranges::transform(pieces, pieces.begin(), &Size::turned);
  }
  std::vector<Berths> sheets = in_rows(lying_for(pieces, room, breadth), room);
  if (!columns) return sheets;
  for (Berths& sheet : sheets) {
    for (Berth& berth : sheet) {
      const Rect rect = berth.rect;
      berth.rect = Rect::at({rect.top, rect.left}, {rect.height(), rect.width()});
    }
  }
  return sheets;
}

std::pair<std::size_t, std::ptrdiff_t> cost_of(const std::vector<Berths>& sheets) {
  std::ptrdiff_t turned = 0;
  for (const Berths& sheet : sheets) turned += std::ranges::count(sheet, true, &Berth::turned);
  return {sheets.size(), turned};
}

// At the top, so that what is left of the paper is in one piece.
PackedSheet on_paper(Berths berths, Size paper) {
  double width = 0;
  for (const Berth& berth : berths) width = std::max(width, berth.rect.right);
  const Point corner{(paper.width - width) / 2, printable_margin};
  for (Berth& berth : berths)
    berth.rect = Rect::at(corner + berth.rect.corner(), {berth.rect.width(), berth.rect.height()});
  std::ranges::sort(berths, {}, &Berth::piece);
  return {paper, std::move(berths)};
}

Transform place_in(const Berth& berth) {
  return berth.turned ? Transform::place({berth.rect.right, berth.rect.top}, 90)
                      : Transform::place(berth.rect.corner());
}

}  // namespace

// Corner marks would not tell whose they are among pieces of several sizes, so each is outlined.
Page PackedSheet::fronts(std::vector<Page> pieces) const {
  Page page{paper_};
  Path cuts;
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    lay(page, std::move(pieces[i]), place_in(berths_[i]));
    const Rect& rect = berths_[i].rect;
    cuts.move(rect.corner());
    cuts.line({rect.right, rect.top});
    cuts.line({rect.right, rect.bottom});
    cuts.line({rect.left, rect.bottom});
    cuts.line(rect.corner());
  }
  page.drawing.marks.emplace_back(hairline(std::move(cuts)));
  return page;
}

Page PackedSheet::backs(std::vector<Page> pieces, Flip flip) const {
  Page page{paper_};
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    const Berth& berth = berths_[i];
    const double width = berth.turned ? berth.rect.height() : berth.rect.width();
    const double height = berth.turned ? berth.rect.width() : berth.rect.height();
    // A piece with no back keeps its neighbours' bleed away all the same.
    if (pieces[i].cutouts.empty()) pieces[i].cutouts = {{Rect::at({}, {width, height}), {}}};
    lay(page, std::move(pieces[i]), behind(place_in(berth), width, paper_, flip));
  }
  return page;
}

bool can_be_packed(Size piece, Size paper, double footer) {
  const Size room = room_on(paper, footer);
  return goes_into(piece, room) || goes_into(piece.turned(), room);
}

std::vector<PackedSheet> packed(const std::vector<Size>& pieces, Size paper, double footer) {
  constexpr std::size_t most_breadths = 16;
  std::set<double> breadths;
  for (const Size piece : pieces) {
    if (breadths.size() < most_breadths) breadths.insert({piece.width, piece.height});
  }
  std::vector<Berths> best;
  for (const bool columns : {false, true}) {
    for (const double breadth : breadths) {
      std::vector<Berths> tried = in_bands(pieces, room_on(paper, footer), breadth, columns);
      if (best.empty() || cost_of(tried) < cost_of(best)) best = std::move(tried);
    }
  }
  std::vector<PackedSheet> sheets;
  sheets.reserve(best.size());
  for (Berths& berths : best) sheets.push_back(on_paper(std::move(berths), paper));
  return sheets;
}

}  // namespace goblinpress
