// Subsets of fonts with PostScript outlines, as the bare CFF that a PDF embeds. They are written
// from the outlines, since HarfBuzz's own subsets stay what they were: a CID-keyed font is not
// addressed by glyph and cannot serve a form field, and a PDF cannot hold CFF2 at all.
#pragma once

#include "text/font.hpp"

namespace goblinpress {

// The glyphs are in order, and each has its number in the font as its CID.
std::string cff_by_glyph(const Font& font, const std::string& name,
                         const std::vector<std::uint32_t>& glyphs);
// Each of these different characters has a glyph, under its `glyph_name`.
std::string cff_by_name(const Font& font, const std::string& name, std::u32string_view characters);
std::string glyph_name(char32_t character);

}  // namespace goblinpress
