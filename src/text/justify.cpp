// Justified lines. They are as many as ragged ones, so measuring never needs them, and only where
// they break is chosen afresh: for all of them together, so that none is left much looser than its
// neighbours.
#include <algorithm>
#include <limits>

#include "base/budget.hpp"
#include "text/paragraph.hpp"

namespace goblinpress {
namespace {

constexpr double impossible = std::numeric_limits<double>::infinity();
// Of a space, in ems. Any more, and readers of a PDF run the words together.
constexpr double most_shrink = .015;
constexpr double easy_stretch = .12;
// How many breaks either side of the ragged one are tried.
constexpr std::ptrdiff_t breaks_in_reach = 3;

struct LineEnd {
  std::size_t glyph = 0;
  double cost = impossible;
  std::size_t previous = 0;  // among the ends of the line above
};

// The usual one is first, so that it stands where no other will do.
std::vector<LineEnd> ends_near(std::size_t usual, const std::vector<std::size_t>& breaks) {
  std::vector<LineEnd> ends{{usual}};
  const std::ptrdiff_t at = std::ranges::lower_bound(breaks, usual) - breaks.begin();
  for (auto i = std::max<std::ptrdiff_t>(at - breaks_in_reach, 0);
       i <= std::min(at + breaks_in_reach, std::ssize(breaks) - 1); ++i) {
    if (i != at) ends.push_back({breaks[i]});
  }
  return ends;
}

template <class Cost>
void reach_cheaply(LineEnd& end, const std::vector<LineEnd>& above, Cost cost_from) {
  for (std::size_t i = 0; i < above.size(); ++i) {
    if (above[i].glyph >= end.glyph || above[i].cost == impossible) continue;
    const double cost = above[i].cost + cost_from(above[i].glyph);
    if (cost < end.cost) end = {end.glyph, cost, i};
  }
}

}  // namespace

bool Paragraph::ends_paragraph(std::size_t end) const {
  return end == glyphs_.size() || glyphs_[end - 1].after == Break::required;
}

Paragraph::Line Paragraph::spread(std::size_t begin, std::size_t end, double width) const {
  Line line = broken(begin, end);
  const auto spaces = std::count_if(glyphs_.begin() + static_cast<std::ptrdiff_t>(line.begin),
                                    glyphs_.begin() + static_cast<std::ptrdiff_t>(line.end),
                                    [](const Glyph& glyph) { return glyph.blank; });
  if (spaces == 0 || (ends_paragraph(end) && line.width <= width)) return line;
  line.spacing = (width - line.width) / static_cast<double>(spaces);
  line.width = width;
  return line;
}

double Paragraph::cost_of(std::size_t begin, std::size_t end, double width) const {
  constexpr double of_a_hyphen = 1;
  constexpr double of_a_stub = 3;
  const Line line = spread(begin, end, width);
  if (line.spacing < -most_shrink || line.width > width + 1e-6) return impossible;
  if (ends_paragraph(end) && line.spacing == 0) return line.width < width / 8 ? of_a_stub : 0;
  const double strain = std::abs(line.spacing + width - line.width) / easy_stretch;
  return strain * strain * strain + (line.hyphenated ? of_a_hyphen : 0);
}

std::vector<Paragraph::Line> Paragraph::justified(const std::vector<Line>& ragged,
                                                  double width) const {
  if (ragged.empty() || std::ranges::any_of(ragged, &Line::split)) return ragged;
  std::size_t last = std::max(ragged.back().end, ragged.back().begin + 1);
  while (last < glyphs_.size() && glyphs_[last - 1].after == Break::never) ++last;
  std::vector<std::size_t> breaks;
  for (std::size_t i = ragged.front().begin + 1; i < last; ++i) {
    if (glyphs_[i - 1].after == Break::allowed) breaks.push_back(i);
  }
  Budget::spend_steps(last - ragged.front().begin);

  std::vector<std::vector<LineEnd>> ends{{{ragged.front().begin, 0}}};
  for (std::size_t i = 1; i <= ragged.size(); ++i) {
    const std::size_t usual = i < ragged.size() ? ragged[i].begin : last;
    std::vector<LineEnd> these = ends_paragraph(usual) || usual == last
                                     ? std::vector<LineEnd>{{usual}}
                                     : ends_near(usual, breaks);
    for (LineEnd& end : these) {
      reach_cheaply(end, ends.back(),
                    [&](std::size_t begin) { return cost_of(begin, end.glyph, width); });
    }
    ends.push_back(std::move(these));
  }

  std::vector<Line> lines(ragged.size());
  for (std::size_t i = ragged.size(), chosen = 0; i > 0; --i) {
    const LineEnd& end = ends[i][chosen];
    chosen = end.previous;
    lines[i - 1] = spread(ends[i - 1][chosen].glyph, end.glyph, width);
  }
  return lines;
}

double Paragraph::longest_word() const {
  double longest = 0;
  for (std::size_t begin = 0, end = 1; end <= glyphs_.size(); ++end) {
    if (end < glyphs_.size() && glyphs_[end - 1].after == Break::never) continue;
    longest = std::max(longest, broken(begin, end).width);
    begin = end;
  }
  return longest;
}

}  // namespace goblinpress
