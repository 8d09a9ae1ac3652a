#include "export/text_map.hpp"

#include <algorithm>

#include "base/value.hpp"
#include "base/words.hpp"
#include "text/characters.hpp"

namespace goblinpress {
namespace {

// The first map is kept for these, so that nearly all text needs no other and pages agree.
bool is_usual(std::string_view text) {
  if (text.size() == 1 || std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; }))
    return true;
  const std::u32string characters = decode(text);
  return characters.size() == 1 && !is_invisible(characters.front());
}

std::size_t last_character_in(std::string_view text) {
  std::size_t start = text.size() - 1;
  while (start > 0 && (text[start] & 0xC0) == 0x80) --start;
  return start;
}

}  // namespace

std::string_view TextMap::text_of(std::uint32_t glyph) const {
  if (glyph < letters_.size() && letters_[glyph] != 0) return {&letters_[glyph], 1};
  const auto found = others_.find(glyph);
  return found == others_.end() ? std::string_view() : found->second;
}

bool TextMap::give(std::uint32_t glyph, std::string_view text) {
  if (const std::string_view known = text_of(glyph); !known.empty())
    return is_same_name(known, text);
  if (text.size() != 1 || text[0] == 0) {
    others_[glyph] = text;
    return true;
  }
  if (glyph >= letters_.size()) letters_.resize(glyph + 1);
  letters_[glyph] = text[0];
  return true;
}

bool TextMap::agrees_with(const TextMap& other) const {
  const std::string_view own = std::string_view(letters_).substr(0, other.letters_.size());
  const std::string_view its = other.letters_;
  std::uint8_t clashes = 0;
  for (std::size_t i = 0; i < own.size(); ++i)
    clashes |= (own[i] == 0 ? 0 : 0xFF) & (its[i] == 0 ? 0 : 0xFF) & (own[i] ^ its[i]);
  const auto fits = [](const TextMap& one, const TextMap& another) {
    return std::ranges::all_of(one.others_, [&](const auto& entry) {
      const std::string_view text = another.text_of(entry.first);
      return text.empty() || entry.second.empty() || text == entry.second;
    });
  };
  return clashes == 0 && fits(*this, other) && fits(other, *this);
}

void TextMap::take_all(const TextMap& other) {
  letters_.resize(std::max(letters_.size(), other.letters_.size()));
  std::transform(other.letters_.begin(), other.letters_.end(), letters_.begin(), letters_.begin(),
                 std::bit_or<char>());
  for (const auto& [glyph, text] : other.others_) give(glyph, text);
}

std::map<std::uint32_t, std::string> TextMap::entries() const {
  std::map<std::uint32_t, std::string> all = others_;
  for (std::uint32_t glyph = 0; glyph < letters_.size(); ++glyph) {
    if (letters_[glyph] != 0) all[glyph] = letters_[glyph];
  }
  return all;
}

std::optional<std::size_t> TextMaps::add(std::uint32_t glyph, std::string_view text) {
  if (!maps_.empty() && maps_.front().has_letter(glyph, text)) return 0;
  constexpr std::size_t most_maps = 16;
  // Glyph 0 is the box that stands for any missing character.
  const std::size_t first = glyph != 0 && is_usual(text) ? 0 : 1;
  for (std::size_t index = first; !text.empty() && index < most_maps; ++index) {
    if (index >= maps_.size()) maps_.resize(index + 1);
    if (maps_[index].give(glyph, text)) return index;
  }
  if (maps_.empty()) maps_.emplace_back();
  maps_.front().give(glyph, {});
  return std::nullopt;
}

std::size_t TextMaps::merge(const TextMap& other) {
  auto map =
      std::ranges::find_if(maps_, [&](const TextMap& own) { return own.agrees_with(other); });
  if (map == maps_.end()) map = maps_.emplace(map);
  map->take_all(other);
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
