// Fonts as PDF objects.
#pragma once

#include "export/haru_objects.hpp"
#include "export/text_map.hpp"

namespace goblinpress {

// One subset that is addressed by glyph. It fills in a font dictionary for each of the maps.
void embed_glyphs(HaruObjects& pdf, const Font& font, const std::vector<TextMap>& maps,
                  const std::vector<HaruObjects::Object>& dictionaries);
// A subset of Western letters that is addressed by character, for readers to type form fields in.
HaruObjects::Object embed_alphabet(HaruObjects& pdf, const Font& font);

}  // namespace goblinpress
