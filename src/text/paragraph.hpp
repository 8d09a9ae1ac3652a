// Text shaped once, in ems, then broken into lines at any size and width.
#pragma once

#include "base/color.hpp"
#include "text/font_choice.hpp"
#include "text/segments.hpp"

namespace goblinpress {

// Glyphs of one font on one line, placed in points, with the text that they stand for. Both run
// from left to right whatever the script, since readers of a PDF turn Hebrew round for themselves.
struct GlyphRun {
  struct Glyph {
    std::uint32_t id = 0;
    std::uint32_t cluster = 0;  // a byte of `text`
    Point at;
  };
  const Font* font = nullptr;
  double size = 0;
  Color color;
  std::string text;
  std::vector<Glyph> glyphs;
  // Set on the first run of a paragraph, for tagged PDF: "P", "H1" and so on.
  std::string role;
  // Where the space would be, if the line ends with this run and a space or a newline ended it.
  std::optional<Point> space_after{};
  // Only on a line that is not seen in the order typed: all of it on the first run, none on others.
  std::optional<std::string> typed{};
  int mark = 0;  // its span's

  // Empty for all but the last of the glyphs that share a piece of text.
  std::string_view text_of(std::size_t glyph) const {
    const std::size_t end = glyph + 1 < glyphs.size() ? glyphs[glyph + 1].cluster : text.size();
    return std::string_view(text).substr(glyphs[glyph].cluster, end - glyphs[glyph].cluster);
  }
};

struct Span {
  std::string text;
  Fonts fonts;
  int mark = 0;      // spans with different marks never share a run
  double width = 0;  // in ems, of a span that only keeps room for something

  bool operator==(const Span&) const = default;
};

class Paragraph {
 public:
  struct Line {
    std::size_t begin = 0;
    std::size_t end = 0;
    double width = 0;         // in ems
    bool split = false;       // it ends inside a word that no line could hold
    bool hyphenated = false;  // it ends at a soft hyphen, which shows
    double spacing = 0;       // added to each of its spaces
  };

  Paragraph() = default;
  // Tracking is extra space after each letter, in ems. Text in a joined script takes none.
  Paragraph(const std::vector<Span>& spans, double tracking);

  // From that glyph on.
  std::vector<Line> wrap(double width, std::size_t from = 0) const;
  // The same words on as many lines, each of which fills the width unless it ends a paragraph.
  std::vector<Line> justified(const std::vector<Line>& ragged, double width) const;
  double longest_word() const;
  // As many lines as wrap() gives, made as even as they can be.
  std::vector<Line> balance(double width) const;
  // The start of the line, short enough to leave `width`.
  Line shortened(Line line, double width) const;
  std::vector<GlyphRun> set(const Line& line, Point baseline, double size, Color color) const;
  // Whether it starts at the right.
  bool right_to_left(const Line& line) const;

  // Characters that no font has, each once.
  const std::u32string& missing() const { return missing_; }
  const std::string& text() const { return text_; }

 private:
  enum class Break : std::uint8_t { never, allowed, required };
  struct Glyph : ShapedGlyph {
    const Font* font = nullptr;
    const Font* hyphen_font = nullptr;  // if a soft hyphen follows it
    Break after = Break::never;
    bool blank = false;
    Level level{};
    int mark = 0;
  };

  void shape(const Stretch& stretch, std::size_t first_byte, const std::vector<Segment>& segments);
  void shape(const Font& font, std::span<const Letter> letters, std::size_t first_byte,
             const Segment& segment);
  void find_soft_hyphens(std::size_t first_glyph, std::size_t end_byte, const Fonts& fonts);
  void find_breaks();
  void apply(const Span& span, std::size_t first_glyph);
  bool ends_paragraph(std::size_t end) const;
  Line spread(std::size_t begin, std::size_t end, double width) const;
  double cost_of(std::size_t begin, std::size_t end, double width) const;
  double hyphen_width(const Glyph& glyph) const;
  bool can_end_line(const Glyph& glyph, double room_left) const;
  Line broken(std::size_t begin, std::size_t end) const;
  Line trimmed(std::size_t begin, std::size_t end) const;
  std::size_t byte_at(std::size_t glyph) const;
  bool needs_reordering(const Line& line) const;
  // The line alone, from left to right, with its hyphen and then the blank that ended it.
  Paragraph as_seen(const Line& line) const;
  std::vector<GlyphRun> set_reordered(Line line, Point baseline, double size, Color color) const;

  std::string text_;
  std::vector<Glyph> glyphs_;
  std::u32string missing_;
  double tracking_ = 0;
  std::optional<Line> one_line_;  // all of it, unless it must break
};

}  // namespace goblinpress
