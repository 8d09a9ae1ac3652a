// One font file, as HarfBuzz sees it. Lengths are in ems and unhinted, so that layout does not
// depend on size or resolution.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/path.hpp"

struct hb_font_t;

namespace goblinpress {

struct ShapedGlyph {
  std::uint32_t id = 0;
  std::uint32_t cluster = 0;  // the byte at which its text starts
  double advance = 0;
  Point offset;
};

class Font {
 public:
  // The bytes must outlive the font.
  Font(std::string name, std::string_view bytes);

  const std::string& name() const { return name_; }
  std::string_view bytes() const { return bytes_; }
  double cap_height() const { return cap_height_; }
  // 0 where it has none.
  std::uint32_t glyph_for(char32_t character) const;
  bool has(char32_t character) const { return glyph_for(character) != 0; }
  double advance(std::uint32_t glyph) const;
  std::string postscript_name() const;
  bool has_cff_outlines() const { return bytes_.starts_with("OTTO"); }
  // A font file with only these glyphs and characters, in which glyphs keep their numbers.
  std::string subset(const std::vector<std::uint32_t>& glyphs,
                     std::u32string_view characters) const;

  // Left to right, kerned, with lining and tabular figures. Letter-spaced text takes no ligatures.
  std::vector<ShapedGlyph> shape(std::string_view text, bool ligatures) const;
  Path outline(std::uint32_t glyph) const;

 private:
  std::string name_;
  std::string_view bytes_;
  std::shared_ptr<hb_font_t> font_;
  double em_ = 1;
  double cap_height_ = 0;
};

}  // namespace goblinpress
