#include "text/paragraph.hpp"

#include <algorithm>
#include <utility>

#include "base/budget.hpp"
#include "base/words.hpp"
#include "text/characters.hpp"
#include "text/flow.hpp"

namespace goblinpress {
namespace {

constexpr double slack = 1e-6;
constexpr std::string_view soft_hyphen_bytes = "\u00AD";

// Gives the soft hyphen that ends the last run a glyph.
void show_hyphen(std::vector<GlyphRun>& runs, const Font& font, Point at) {
  GlyphRun& last = runs.back();
  last.text.resize(last.text.size() - soft_hyphen_bytes.size());
  if (last.font != &font) runs.push_back({&font, last.size, last.color, {}, {}, {}});
  GlyphRun& run = runs.back();
  run.glyphs.push_back({font.glyph_for(U'-'), static_cast<std::uint32_t>(run.text.size()), at});
  run.text += soft_hyphen_bytes;
}

}  // namespace

Paragraph::Paragraph(const std::vector<Span>& spans, double tracking) : tracking_(tracking) {
  std::vector<FontChoice> choices;
  for (const Span& span : spans) {
    Budget::spend_steps(4 * span.text.size());
    text_ += choices.emplace_back(choose_fonts(span.text, span.fonts)).text;
    missing_ += choices.back().missing;
  }
  const std::vector<Segment> segments = segments_of(text_);
  if (std::ranges::any_of(segments, is_joined, &Segment::script)) tracking_ = 0;
  for (std::size_t i = 0, byte = 0; i < spans.size(); ++i) {
    const FontChoice& choice = choices[i];
    const std::size_t first_glyph = glyphs_.size();
    for (const Stretch& stretch : choice.stretches) shape(stretch, byte, segments);
    byte += choice.text.size();
    apply(spans[i], first_glyph);
    // One that opens a span follows the last glyph of the span before.
    if (choice.text.find(soft_hyphen_bytes) != std::string::npos)
      find_soft_hyphens(first_glyph == 0 ? 0 : first_glyph - 1, byte, spans[i].fonts);
  }
  missing_ = each_once(std::move(missing_));
  if (glyphs_.empty()) return;
  find_breaks();
  // Invisible characters at the very start have no cluster before them to belong to.
  const std::uint32_t first = glyphs_.front().cluster;
  for (std::size_t i = 0; i < glyphs_.size() && glyphs_[i].cluster == first; ++i)
    glyphs_[i].cluster = 0;
  const std::vector<Line> lines = wrap(std::numeric_limits<double>::infinity());
  const bool advances = std::ranges::none_of(glyphs_, [](const Glyph& g) { return g.advance < 0; });
  if (lines.size() == 1 && advances) one_line_ = lines.front();
}

void Paragraph::shape(const Stretch& stretch, std::size_t first_byte,
                      const std::vector<Segment>& segments) {
  const auto byte_of = [&](const Letter& letter) { return first_byte + letter.cluster; };
  for (std::span rest = stretch.letters; !rest.empty();) {
    const Segment& segment =
        *std::ranges::upper_bound(segments, byte_of(rest.front()), {}, &Segment::end);
    const auto end = std::ranges::lower_bound(rest, segment.end, {}, byte_of);
    shape(*stretch.font, {rest.begin(), end}, first_byte, segment);
    rest = {end, rest.end()};
  }
}

void Paragraph::shape(const Font& font, std::span<const Letter> letters, std::size_t first_byte,
                      const Segment& segment) {
  const std::vector<ShapedGlyph> shaped =
      font.shape(letters, segment.script, segment.level.right_to_left(), tracking_ == 0);
  if (glyphs_.empty()) glyphs_.reserve(text_.size());
  auto letter = letters.begin();
  bool takes_room = false;
  for (std::size_t i = 0; i < shaped.size(); ++i) {
    Glyph glyph{shaped[i], &font};
    glyph.level = segment.level;
    while (letter + 1 != letters.end() && letter->cluster < glyph.cluster) ++letter;
    const char32_t character = letter->character;
    const bool opens = i == 0 || shaped[i - 1].cluster != glyph.cluster;
    const bool closes = i + 1 == shaped.size() || shaped[i + 1].cluster != glyph.cluster;
    glyph.blank = opens && closes && (character == U'\n' || is_breaking_space(character));
    // Some fonts kern a space nearly shut, as in "at least 1".
    if (opens && character == U' ') glyph.advance = font.advance(glyph.id);
    // Tracking comes after a letter's accents, which would otherwise slide off it.
    takes_room = glyph.advance != 0 || (takes_room && !opens);
    if (closes && takes_room) glyph.advance += tracking_;
    glyph.cluster += first_byte;
    glyphs_.push_back(glyph);
  }
}

void Paragraph::find_soft_hyphens(std::size_t first_glyph, std::size_t end_byte,
                                  const Fonts& fonts) {
  const auto spare = std::ranges::find_if(fonts, [](const Font* font) { return font->has(U'-'); });
  for (std::size_t i = first_glyph; i < glyphs_.size(); ++i) {
    Glyph& glyph = glyphs_[i];
    const std::size_t end = std::min(byte_at(i + 1), end_byte);
    const auto own = std::string_view(text_).substr(glyph.cluster, end - glyph.cluster);
    if (glyph.blank || own.starts_with('-') || !own.ends_with(soft_hyphen_bytes)) continue;
    if (spare != fonts.end()) glyph.hyphen_font = *spare;
    if (glyph.font->has(U'-')) glyph.hyphen_font = glyph.font;
  }
}

void Paragraph::apply(const Span& span, std::size_t first_glyph) {
  for (std::size_t i = first_glyph; i < glyphs_.size(); ++i) glyphs_[i].mark = span.mark;
  if (span.width > 0 && first_glyph < glyphs_.size()) glyphs_.back().advance = span.width;
}

void Paragraph::find_breaks() {
  const std::string breaks = breaks_in(text_);
  for (std::size_t i = 0; i + 1 < glyphs_.size(); ++i) {
    if (byte_at(i + 1) == byte_at(i)) continue;
    // A space or a newline breaks even where invisible characters follow it.
    const std::size_t from = glyphs_[i].blank ? byte_at(i) : byte_at(i + 1) - 1;
    for (const char after : std::string_view(breaks).substr(from, byte_at(i + 1) - from)) {
      if (after == must_break) glyphs_[i].after = Break::required;
      if (after == may_break) glyphs_[i].after = std::max(glyphs_[i].after, Break::allowed);
    }
  }
}

double Paragraph::hyphen_width(const Glyph& glyph) const {
  const Font* font = glyph.hyphen_font;
  return font == nullptr ? 0 : font->advance(font->glyph_for(U'-')) + tracking_;
}

std::size_t Paragraph::byte_at(std::size_t glyph) const {
  return glyph < glyphs_.size() ? glyphs_[glyph].cluster : text_.size();
}

Paragraph::Line Paragraph::trimmed(std::size_t begin, std::size_t end) const {
  Budget::spend_steps(1 + (end - begin) / 32);
  while (end > begin && glyphs_[end - 1].blank) --end;
  double width = end > begin ? -tracking_ : 0;
  for (std::size_t i = begin; i < end; ++i) width += glyphs_[i].advance;
  return {begin, end, width};
}

Paragraph::Line Paragraph::broken(std::size_t begin, std::size_t end) const {
  Line line = trimmed(begin, end);
  const Glyph& last = glyphs_[end - 1];
  line.hyphenated = last.hyphen_font != nullptr && last.after == Break::allowed;
  if (line.hyphenated) line.width += hyphen_width(last);
  return line;
}

bool Paragraph::can_end_line(const Glyph& glyph, double room_left) const {
  return glyph.after != Break::never &&
         (glyph.hyphen_font == nullptr || hyphen_width(glyph) <= room_left + slack);
}

std::vector<Paragraph::Line> Paragraph::wrap(double width, std::size_t from) const {
  if (from == 0 && one_line_ && one_line_->width <= width) return {*one_line_};
  std::vector<Line> lines;
  lines.reserve(4);
  for (std::size_t begin = from; begin < glyphs_.size();) {
    std::size_t end = begin;
    std::size_t last_break = begin;
    double used = -tracking_;
    bool full = false;
    for (const Glyph& glyph : std::span(glyphs_).subspan(begin)) {
      used += glyph.advance;
      full = used > width + slack && !glyph.blank && glyph.cluster > byte_at(begin);
      if (full) break;
      ++end;
      if (can_end_line(glyph, width - used)) last_break = end;
      if (glyph.after == Break::required) break;
    }
    const bool split = full && last_break == begin;
    if (full && !split) end = last_break;
    while (split && byte_at(end) == byte_at(end - 1)) --end;
    lines.push_back(split ? trimmed(begin, end) : broken(begin, end));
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
  line = trimmed(line.begin, line.end);
  while (line.end > line.begin &&
         (line.width > width || byte_at(line.end) == byte_at(line.end - 1))) {
    line = trimmed(line.begin, line.end - 1);
  }
  return line;
}

std::vector<GlyphRun> Paragraph::set(const Line& line, Point baseline, double size,
                                     Color color) const {
  if (needs_reordering(line)) return set_reordered(line, baseline, size, color);
  std::vector<GlyphRun> runs;
  for (std::size_t i = line.begin; i < line.end;) {
    const Glyph& first = glyphs_[i];
    GlyphRun& run = runs.emplace_back(GlyphRun{first.font, size, color, {}, {}, {}});
    run.mark = first.mark;
    std::size_t end = i + 1;
    while (end < line.end && glyphs_[end].font == first.font && glyphs_[end].mark == first.mark)
      ++end;
    run.text.assign(text_, first.cluster, byte_at(end) - first.cluster);
    run.glyphs.reserve(end - i + 1);
    for (; i < end; ++i) {
      const Glyph& glyph = glyphs_[i];
      run.glyphs.push_back(
          {glyph.id, glyph.cluster - first.cluster, baseline + glyph.offset * size});
      baseline.x += (glyph.advance + (glyph.blank ? line.spacing : 0)) * size;
    }
  }
  if (line.hyphenated) show_hyphen(runs, *glyphs_[line.end - 1].hyphen_font, baseline);
  if (!runs.empty() && line.end < glyphs_.size() && glyphs_[line.end].blank)
    runs.back().space_after = baseline;
  return runs;
}

}  // namespace goblinpress
