#include "text/paragraph.hpp"

#include <linebreak.h>

#include <algorithm>
#include <utility>

#include "base/words.hpp"

namespace goblinpress {
namespace {

constexpr double slack = 1e-6;

bool is_control(char32_t c) {
  return c < U' ' || c == 0x7F;
}

}  // namespace

Paragraph::Paragraph(const std::vector<Span>& spans, double tracking) : tracking_(tracking) {
  for (const Span& span : spans) {
    const Font* current = span.fonts.front();
    std::u32string stretch;
    for (const char32_t written : decode(span.text)) {
      const char32_t c = is_control(written) && written != U'\n' ? U' ' : written;
      const auto holder =
          std::ranges::find_if(span.fonts, [&](const Font* font) { return font->has(c); });
      const Font* font = holder == span.fonts.end() ? current : *holder;
      if (holder == span.fonts.end() && c != U'\n') missing_ += c;
      if (font != current) shape(*current, encode(std::exchange(stretch, {})));
      current = font;
      stretch += c;
    }
    shape(*current, encode(stretch));
  }
  find_breaks();
}

void Paragraph::shape(const Font& font, std::string_view text) {
  if (text.empty()) return;
  for (ShapedGlyph glyph : font.shape(text, tracking_ == 0)) {
    const bool blank = text[glyph.cluster] == ' ' || text[glyph.cluster] == '\n';
    glyph.cluster += text_.size();
    if (glyph.advance != 0) glyph.advance += tracking_;
    glyphs_.push_back({glyph, &font, Break::never, blank});
  }
  text_ += text;
}

void Paragraph::find_breaks() {
  [[maybe_unused]] static const bool ready = (init_linebreak(), true);
  std::string breaks(text_.size(), '\0');
  set_linebreaks_utf8(reinterpret_cast<const utf8_t*>(text_.data()), text_.size(), "en",
                      breaks.data());
  for (std::size_t i = 0; i + 1 < glyphs_.size(); ++i) {
    if (byte_at(i + 1) == byte_at(i)) continue;
    const char after = breaks[byte_at(i + 1) - 1];
    if (after == LINEBREAK_MUSTBREAK) glyphs_[i].after = Break::required;
    if (after == LINEBREAK_ALLOWBREAK) glyphs_[i].after = Break::allowed;
  }
}

std::size_t Paragraph::byte_at(std::size_t glyph) const {
  return glyph < glyphs_.size() ? glyphs_[glyph].cluster : text_.size();
}

Paragraph::Line Paragraph::trimmed(std::size_t begin, std::size_t end) const {
  while (end > begin && glyphs_[end - 1].blank) --end;
  double width = end > begin ? -tracking_ : 0;
  for (std::size_t i = begin; i < end; ++i) width += glyphs_[i].advance;
  return {begin, end, width};
}

std::vector<Paragraph::Line> Paragraph::wrap(double width) const {
  std::vector<Line> lines;
  for (std::size_t begin = 0; begin < glyphs_.size();) {
    std::size_t end = begin;
    std::size_t last_break = begin;
    double used = -tracking_;
    bool full = false;
    while (end < glyphs_.size()) {
      const Glyph& glyph = glyphs_[end];
      used += glyph.advance;
      full = used > width + slack && !glyph.blank && byte_at(end) > byte_at(begin);
      if (full) break;
      ++end;
      if (glyph.after != Break::never) last_break = end;
      if (glyph.after == Break::required) break;
    }
    const bool split = full && last_break == begin;
    if (full && !split) end = last_break;
    while (split && byte_at(end) == byte_at(end - 1)) --end;
    lines.push_back(trimmed(begin, end));
    lines.back().split = split;
    begin = end;
  }
  return lines;
}

std::vector<Paragraph::Line> Paragraph::balance(double width) const {
  constexpr int halvings = 7;
  std::vector<Line> best = wrap(width);
  if (best.size() < 2) return best;
  double too_narrow = width / 2;
  for (int i = 0; i < halvings; ++i) {
    const double middle = (too_narrow + width) / 2;
    std::vector<Line> lines = wrap(middle);
    if (lines.size() > best.size() || std::ranges::any_of(lines, &Line::split)) {
      too_narrow = middle;
    } else {
      width = middle;
      best = std::move(lines);
    }
  }
  return best;
}

Paragraph::Line Paragraph::shortened(Line line, double width) const {
  while (line.end > line.begin &&
         (line.width > width || byte_at(line.end) == byte_at(line.end - 1))) {
    line = trimmed(line.begin, line.end - 1);
  }
  return line;
}

std::vector<GlyphRun> Paragraph::set(const Line& line, Point baseline, double size,
                                     Color color) const {
  std::vector<GlyphRun> runs;
  std::uint32_t start = 0;
  for (std::size_t i = line.begin; i < line.end; ++i) {
    const Glyph& glyph = glyphs_[i];
    if (runs.empty() || runs.back().font != glyph.font) {
      runs.push_back({glyph.font, size, color, {}, {}, {}});
      start = glyph.cluster;
    }
    runs.back().glyphs.push_back({glyph.id, glyph.cluster - start, baseline + glyph.offset * size});
    runs.back().text.append(text_, glyph.cluster, byte_at(i + 1) - glyph.cluster);
    baseline.x += glyph.advance * size;
  }
  return runs;
}

}  // namespace goblinpress
