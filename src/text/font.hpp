// One font file, as HarfBuzz sees it. Lengths are in ems and unhinted, so that layout does not
// depend on size or resolution.
#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"
#include "base/path.hpp"
#include "text/font_file.hpp"

struct hb_font_t;

namespace goblinpress {

// Its code in ISO 15924, such as "Hebr".
using Script = std::array<char, 4>;
constexpr Script no_script{};
// None for what scripts share: digits, punctuation and accents.
Script script_of(char32_t character);

struct Letter {
  char32_t character = 0;
  std::uint32_t cluster = 0;  // the byte at which its text starts
};

struct ShapedGlyph {
  std::uint32_t id = 0;
  std::uint32_t cluster = 0;  // the byte at which its text starts
  double advance = 0;
  Point offset;
};

class Font {
 public:
  // The bytes must outlive the font. Throws an Error that names a font which cannot print.
  Font(std::string name, std::string_view bytes);

  const std::string& name() const { return name_; }
  // No two fonts ever opened have the same, as they may an address or a name.
  std::uint64_t serial() const { return serial_; }
  std::string_view bytes() const { return bytes_; }
  double cap_height() const { return cap_height_; }
  // 0 where it has none.
  std::uint32_t glyph_for(char32_t character) const;
  // Not if it has only a colour picture of it.
  bool has(char32_t character) const;
  double advance(std::uint32_t glyph) const {
    if (glyph >= advances_->size()) return read_advance(glyph);
    std::atomic<double>& known = (*advances_)[glyph];
    if (known == 0) known = read_advance(glyph);
    return known;
  }
  std::string postscript_name() const;
  bool has_cff_outlines() const { return file_.has_cff_outlines(); }
  // A warning, if its licence bits do not let a PDF embed a subset of its outlines.
  std::optional<Diagnostic> embedding_warning() const;
  // A font file with only these glyphs and characters, in which glyphs keep their numbers.
  std::string subset(const std::vector<std::uint32_t>& glyphs,
                     std::u32string_view characters) const;
  // The whole file, but for the table that gives each character its glyph.
  std::string without_character_map() const;

  // Kerned, with lining and tabular figures. Letter-spaced text takes no ligatures. Invisible
  // characters get no glyph. Clusters come in the order typed, and each is set from left to right.
  std::vector<ShapedGlyph> shape(std::span<const Letter> letters, Script script, bool right_to_left,
                                 bool ligatures) const;
  Path outline(std::uint32_t glyph) const;

 private:
  void open();
  double read_advance(std::uint32_t glyph) const;
  std::u32string characters() const;
  std::vector<ShapedGlyph> shaped_as_seen(std::span<const Letter> letters, Script script,
                                          bool right_to_left, bool ligatures) const;
  bool prints_anything() const;

  std::uint64_t serial_;
  std::string name_;
  std::string_view bytes_;
  FontFile file_;
  bool has_pictures_;
  std::shared_ptr<hb_font_t> font_;
  double em_ = 1;
  double cap_height_ = 0;
  // Of the first glyphs, as they are asked for.
  using Advances = std::array<std::atomic<double>, 2048>;
  std::shared_ptr<Advances> advances_ = std::make_shared<Advances>();
};

}  // namespace goblinpress
