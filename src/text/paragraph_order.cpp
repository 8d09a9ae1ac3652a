// A paragraph keeps its glyphs in the order typed, which is the order that lines break in. A line
// with right-to-left text is put in the order seen only when it is set.
#include <algorithm>
#include <utility>

#include "base/words.hpp"
#include "text/characters.hpp"
#include "text/paragraph.hpp"

namespace goblinpress {

bool Paragraph::right_to_left(const Line& line) const {
  return line.begin < glyphs_.size() && glyphs_[line.begin].level.of_paragraph == 1;
}

bool Paragraph::needs_reordering(const Line& line) const {
  return std::ranges::any_of(std::span(glyphs_).subspan(line.begin, line.end - line.begin),
                             [](const Glyph& glyph) { return glyph.level.own > 0; });
}

Paragraph Paragraph::as_seen(const Line& line) const {
  struct Cluster {
    std::vector<Glyph> glyphs;
    std::u32string text;
  };
  std::vector<Cluster> clusters;
  for (std::size_t i = line.begin; i < line.end; ++i) {
    if (i == line.begin || byte_at(i) != byte_at(i - 1)) clusters.emplace_back();
    clusters.back().glyphs.push_back(glyphs_[i]);
    clusters.back().text += decode(text_.substr(byte_at(i), byte_at(i + 1) - byte_at(i)));
  }
  if (line.hyphenated) {
    const Glyph& last = glyphs_[line.end - 1];
    Glyph hyphen = last;
    hyphen.font = last.hyphen_font;
    hyphen.id = hyphen.font->glyph_for(U'-');
    hyphen.advance = hyphen_width(last);
    hyphen.offset = {};
    clusters.back().text.pop_back();
    clusters.push_back({{hyphen}, {soft_hyphen}});
  }
  std::vector<std::uint8_t> levels(clusters.size());
  std::ranges::transform(clusters, levels.begin(),
                         [](const Cluster& cluster) { return cluster.glyphs.front().level.own; });

  Paragraph seen;
  seen.tracking_ = tracking_;
  for (const std::size_t index : order_seen(levels)) {
    auto& [glyphs, text] = clusters[index];
    if (glyphs.front().level.right_to_left()) std::ranges::reverse(text);
    for (Glyph& glyph : glyphs) {
      glyph.cluster = seen.text_.size();
      glyph.level = {};
      seen.glyphs_.push_back(glyph);
    }
    seen.text_ += encode(text);
  }
  if (line.end < glyphs_.size() && glyphs_[line.end].blank) {
    seen.glyphs_.push_back(glyphs_[line.end]);
    seen.glyphs_.back().cluster = seen.text_.size();
  }
  return seen;
}

std::vector<GlyphRun> Paragraph::set_reordered(Line line, Point baseline, double size,
                                               Color color) const {
  std::string typed = text_.substr(byte_at(line.begin), byte_at(line.end) - byte_at(line.begin));
  const Paragraph seen = as_seen(line);
  line.end = line.end - line.begin + (line.hyphenated ? 1 : 0);
  line.begin = 0;
  line.hyphenated = false;
  std::vector<GlyphRun> runs = seen.set(line, baseline, size, color);
  for (GlyphRun& run : runs) run.typed = std::exchange(typed, {});
  return runs;
}

}  // namespace goblinpress
