#include "export/text_map.hpp"

#include <algorithm>

#include "base/words.hpp"
#include "text/characters.hpp"

namespace goblinpress {
namespace {

// The first map is kept for these, so that nearly all text needs no other and pages agree.
bool is_usual(std::string_view text) {
  if (std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; })) return true;
  const std::u32string characters = decode(text);
  return characters.size() == 1 && !is_invisible(characters.front());
}

bool agree(const TextMap& known, const TextMap& other) {
  return std::ranges::all_of(other, [&](const auto& entry) {
    const auto found = known.find(entry.first);
    return found == known.end() || found->second == entry.second || found->second.empty() ||
           entry.second.empty();
  });
}

std::size_t last_character_in(std::string_view text) {
  std::size_t start = text.size() - 1;
  while (start > 0 && (text[start] & 0xC0) == 0x80) --start;
  return start;
}

}  // namespace

std::optional<std::size_t> TextMaps::add(std::uint32_t glyph, std::string_view text) {
  constexpr std::size_t most_maps = 16;
  if (text.size() == 1 && glyph < letters_.size() && letters_[glyph] == text[0] && text[0] != 0)
    return 0;
  // Glyph 0 is the box that stands for any missing character.
  const std::size_t first = glyph != 0 && is_usual(text) ? 0 : 1;
  for (std::size_t index = first; !text.empty() && index < most_maps; ++index) {
    if (index >= maps_.size()) maps_.resize(index + 1);
    std::string& known = maps_[index][glyph];
    if (known.empty()) known = text;
    if (known != text) continue;
    if (index == 0 && text.size() == 1) {
      if (glyph >= letters_.size()) letters_.resize(std::size_t{2} * glyph);
      letters_[glyph] = text[0];
    }
    return index;
  }
  if (maps_.empty()) maps_.emplace_back();
  maps_.front().try_emplace(glyph);
  return std::nullopt;
}

std::size_t TextMaps::merge(const TextMap& other) {
  auto map = std::ranges::find_if(maps_, [&](const TextMap& known) { return agree(known, other); });
  if (map == maps_.end()) map = maps_.emplace(map);
  for (const auto& [glyph, text] : other) {
    if (std::string& known = (*map)[glyph]; known.empty()) known = text;
  }
  return map - maps_.begin();
}

Path take_accents(GlyphRun& run) {
  Path accents;
  std::size_t kept = 0;
  for (const GlyphRun::Glyph& glyph : run.glyphs) {
    if (kept == 0 || run.glyphs[kept - 1].cluster != glyph.cluster ||
        run.font->advance(glyph.id) != 0) {
      run.glyphs[kept++] = glyph;
      continue;
    }
    const Path outline = run.font->outline(glyph.id);
    std::ranges::copy(outline.verbs, std::back_inserter(accents.verbs));
    std::ranges::transform(outline.points, std::back_inserter(accents.points),
                           Transform::place(glyph.at, 0, {run.size, run.size}));
  }
  run.glyphs.resize(kept);
  return accents;
}

void add_space_after(GlyphRun& run) {
  if (!run.space_after || !run.font->has(U' ')) return;
  run.glyphs.push_back(
      {run.font->glyph_for(U' '), static_cast<std::uint32_t>(run.text.size()), *run.space_after});
  run.text += ' ';
}

std::vector<std::string_view> texts_of_glyphs(const GlyphRun& run) {
  std::vector<std::string_view> texts(run.glyphs.size());
  for (std::size_t i = 0; i < texts.size(); ++i) texts[i] = run.text_of(i);
  // The last glyph of a cluster starts with all its text, and hands back all but one character.
  for (std::size_t i = texts.size(); i-- > 1;) {
    if (run.glyphs[i - 1].cluster != run.glyphs[i].cluster) continue;
    const std::size_t last = last_character_in(texts[i]);
    const std::size_t handed = last == 0 ? texts[i].size() : last;
    texts[i - 1] = texts[i].substr(0, handed);
    texts[i].remove_prefix(handed);
  }
  return texts;
}

}  // namespace goblinpress
