// What glyphs copy out of a PDF as. A PDF font gives each glyph one text, yet one glyph can stand
// for several: "é" typed in two ways, or a space of any width. So a font has as many maps as it
// takes, and each becomes a PDF font of its own.
#pragma once

#include <map>
#include <optional>

#include "text/paragraph.hpp"

namespace goblinpress {

// The text of each glyph. One that is used but has no text of its own has an empty one.
class TextMap {
 public:
  // Whether the glyph now has this text. It keeps any that it had.
  bool give(std::uint32_t glyph, std::string_view text);
  bool has_letter(std::uint32_t glyph, std::string_view text) const {
    return text.size() == 1 && text[0] != 0 && glyph < letters_.size() &&
           letters_[glyph] == text[0];
  }
  bool agrees_with(const TextMap& other) const;
  // Of one that it agrees with.
  void take_all(const TextMap& other);
  std::map<std::uint32_t, std::string> entries() const;

 private:
  std::string_view text_of(std::uint32_t glyph) const;

  // Nearly every text is one byte. Those are here by glyph, with zero for the rest.
  std::string letters_;
  std::map<std::uint32_t, std::string> others_;
};

class TextMaps {
 public:
  // The index of a map in which the glyph now has this text. Where there is no text, or too many
  // others, the glyph is only noted in the first.
  std::optional<std::size_t> add(std::uint32_t glyph, std::string_view text);
  // The index of a map that now holds all of this one.
  std::size_t merge(const TextMap& other);

  const std::vector<TextMap>& all() const { return maps_; }

 private:
  std::vector<TextMap> maps_;
};

// Removes the accents that have glyphs of their own, and returns their outlines. Readers take such
// a glyph for the start of a new word or line, so its letter stands for both.
Path take_accents(GlyphRun& run);
// Tagged text is read without its lines, so the words on either side of a break need their space.
void add_space_after(GlyphRun& run);
// A run's text dealt out to its glyphs, in order. One of several that share a character has none.
std::vector<std::string_view> texts_of_glyphs(const GlyphRun& run);

}  // namespace goblinpress
