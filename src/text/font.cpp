#include "text/font.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>

#include "text/characters.hpp"

namespace goblinpress {
namespace {

std::atomic<std::uint64_t> fonts_opened = 0;

// From right to left HarfBuzz gives the last cluster first, and accents before their letter. Back
// ends look for them after it.
void put_as_typed(std::span<ShapedGlyph> glyphs) {
  std::reverse(glyphs.begin(), glyphs.end());
  for (auto end = glyphs.begin(); end != glyphs.end();) {
    const auto begin = end;
    double width = 0;
    for (; end != glyphs.end() && end->cluster == begin->cluster; ++end) width += end->advance;
    std::reverse(begin, end);
    const auto letter = std::find_if(begin, end, [](auto& glyph) { return glyph.advance != 0; });
    for (auto accent = begin; accent != letter; ++accent) accent->offset.x -= width;
    std::rotate(begin, letter, end);
  }
}

}  // namespace

Font::Font(std::string name, std::string_view bytes)
    : serial_(++fonts_opened),
      name_(std::move(name)),
      bytes_(bytes),
      file_(name_, bytes),
      has_pictures_(file_.has_pictures()) {
  open();
  if (prints_anything()) return;
  if (has_pictures_) {
    throw Error(
        fmt::format("the font '{}' has only bitmaps or colour pictures, which cannot be printed",
                    name_),
        "use a font with plain outlines");
  }
  throw Error(fmt::format("the font '{}' has no outline for any character", name_),
              "copy or download it again");
}

bool Font::prints_anything() const {
  const auto prints = [&](char32_t character) {
    const std::uint32_t glyph = glyph_for(character);
    return glyph != 0 && !outline(glyph).empty();
  };
  return prints(U'l') || std::ranges::any_of(characters(), prints);
}

bool Font::has(char32_t character) const {
  const std::uint32_t glyph = glyph_for(character);
  return glyph != 0 && (!has_pictures_ || is_space(character) || !outline(glyph).empty());
}

std::optional<Diagnostic> Font::embedding_warning() const {
  constexpr std::uint32_t usage = 0xE;  // where several are set, the most generous holds
  constexpr std::uint32_t restricted = 0x2;
  constexpr std::uint32_t no_subsets = 0x100;
  constexpr std::uint32_t bitmaps_only = 0x200;
  const std::uint32_t bits = file_.licence_bits();
  const bool forbidden = (bits & usage) == restricted || (bits & bitmaps_only) != 0;
  if (!forbidden && (bits & no_subsets) == 0) return std::nullopt;
  return Diagnostic{
      .place = {},
      .message = fmt::format("the licence bits of the font '{}' forbid embedding {} in a PDF",
                             name_, forbidden ? "it" : "a part of it"),
      .hint = "read its licence before you share the file, or use another font",
      .code = Code::notice,
      .severity = Severity::warning};
}

std::vector<ShapedGlyph> Font::shape(std::span<const Letter> letters, Script script,
                                     bool right_to_left, bool ligatures) const {
  std::vector<ShapedGlyph> glyphs = shaped_as_seen(letters, script, right_to_left, ligatures);
  if (right_to_left) put_as_typed(glyphs);
  return glyphs;
}

}  // namespace goblinpress
