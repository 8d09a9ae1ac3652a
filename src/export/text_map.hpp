// What glyphs copy out of a PDF as. A PDF font gives each glyph one text, yet one glyph can stand
// for several: "é" typed in two ways, or a space of any width. So a font has as many maps as it
// takes, and each becomes a PDF font of its own.
#pragma once

#include <map>
#include <optional>

#include "text/paragraph.hpp"

namespace goblinpress {

// By glyph. One that is used but has no text of its own has an empty one.
using TextMap = std::map<std::uint32_t, std::string>;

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
  std::string letters_;  // by glyph, those that the first map gives one byte: a short cut to most
};

// Removes the accents that have glyphs of their own, and returns their outlines. Readers take such
// a glyph for the start of a new word or line, so its letter stands for both.
Path take_accents(GlyphRun& run);
// Tagged text is read without its lines, so the words on either side of a break need their space.
void add_space_after(GlyphRun& run);
// A run's text dealt out to its glyphs, in order. One of several that share a character has none.
std::vector<std::string_view> texts_of_glyphs(const GlyphRun& run);

}  // namespace goblinpress
