#include "layout/ornaments.hpp"

#include "layout/icons.hpp"

namespace goblinpress {
namespace {

// An em high, about the middle of the capitals.
Rect extent_of(const GlyphRun& run, const Ornament& ornament) {
  const GlyphRun::Glyph& last = run.glyphs.back();
  const double advance = ornament.icon ? ornament.width : run.font->advance(last.id);
  const Point start = run.glyphs.front().at;
  const double middle = start.y - run.size * run.font->cap_height() / 2;
  const double half = run.size * icon_height / 2;
  return {start.x, middle - half, last.at.x + advance * run.size, middle + half};
}

void add_lines(Drawing& drawing, const GlyphRun& run, const Ornament& ornament) {
  const Rect extent = extent_of(run, ornament);
  const double baseline = run.glyphs.front().at.y;
  const auto fill = [&](double top, double bottom, double beyond, Color color) {
    Fill band{{}, color};
    band.path.rectangle({extent.left - beyond * run.size, baseline + top * run.size,
                         extent.right + beyond * run.size, baseline + bottom * run.size});
    drawing.marks.emplace_back(std::move(band));
  };
  if (ornament.tinted) fill(-.82, .24, .1, tint_for(ornament.color));
  if (ornament.struck) fill(-.27, -.22, 0, ornament.color);
  if (!ornament.link.empty() && !ornament.icon) fill(.13, .165, 0, ornament.color);
}

}  // namespace

void add_ornaments(Drawing& drawing, std::size_t first, const Node& node,
                   const DrawIcon& draw_icon) {
  std::vector<GlyphRun> runs;
  for (std::size_t i = first; i < drawing.marks.size(); ++i)
    runs.push_back(std::get<GlyphRun>(std::move(drawing.marks[i])));
  drawing.marks.resize(first);
  for (const GlyphRun& run : runs) {
    if (run.mark > 0) add_lines(drawing, run, node.ornaments[run.mark - 1]);
  }
  for (GlyphRun& run : runs) {
    if (run.mark == 0) {
      drawing.marks.emplace_back(std::move(run));
      continue;
    }
    const Ornament& ornament = node.ornaments[run.mark - 1];
    const Rect extent = extent_of(run, ornament);
    const double margin = icon_margin * run.size;
    run.color = ornament.color;
    drawing.marks.emplace_back(std::move(run));
    if (ornament.icon) {
      draw_icon(node.icons[*ornament.icon],
                {extent.left + margin, extent.top, extent.right - margin, extent.bottom});
    }
    if (!ornament.link.empty()) drawing.marks.emplace_back(Link{extent, ornament.link});
  }
}

}  // namespace goblinpress
