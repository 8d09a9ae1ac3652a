// Fonts as PDF objects.
#pragma once

#include "export/haru_objects.hpp"
#include "export/text_map.hpp"

namespace goblinpress {

// One subset that is addressed by glyph, for all of a font's maps.
struct FontSubset {
  const Font* font = nullptr;
  std::vector<std::uint32_t> glyphs;
  std::string name{};
  std::size_t file_size = 0;
  std::string deflated_file{};
  std::vector<std::string> deflated_maps{};
};
// It is the slow part, and any thread may do it.
FontSubset subset_for(const Font& font, const std::vector<TextMap>& maps);
// It fills in a font dictionary for each of the maps.
void embed(HaruObjects& pdf, const FontSubset& subset,
           const std::vector<HaruObjects::Object>& dictionaries);
// A subset of Western letters that is addressed by character, for readers to type form fields in.
HaruObjects::Object embed_alphabet(HaruObjects& pdf, const Font& font);

}  // namespace goblinpress
