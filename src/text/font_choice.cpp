#include "text/font_choice.hpp"

#include <algorithm>
#include <set>

#include "base/words.hpp"
#include "text/characters.hpp"

namespace goblinpress {
namespace {

constexpr char32_t zero_width_space = 0x200B;
constexpr char32_t non_joiner = 0x200C;
constexpr char32_t joiner = 0x200D;

// Few fonts have Unicode's own two hyphens, which look like the common one.
char32_t spelt_in(const Font& font, char32_t character) {
  return (character == 0x2010 || character == 0x2011) && !font.has(character) ? U'-' : character;
}

// HarfBuzz makes a space of any width from the common one.
bool can_print(const Font& font, char32_t character) {
  return font.has(spelt_in(font, character)) || is_invisible(character) ||
         (is_space(character) && font.has(U' '));
}

const Font* first_to_print(std::u32string_view characters, const Fonts& fonts) {
  const auto found = std::ranges::find_if(fonts, [&](const Font* font) {
    return std::ranges::all_of(characters, [&](char32_t c) { return can_print(*font, c); });
  });
  return found == fonts.end() ? nullptr : *found;
}

class FontChooser {
 public:
  explicit FontChooser(const Fonts& fonts) : fonts_(fonts) {}

  FontChoice choose(std::string_view text) && {
    std::u32string characters = decode(text);
    std::ranges::replace_if(
        characters, [](char32_t c) { return is_control(c) && !is_newline(c); }, U' ');
    for (const std::u32string_view cluster : clusters_of(characters)) {
      add_cluster(cluster);
      after_cut_ = cluster.size() == longest_cluster;
    }
    return std::move(choice_);
  }

 private:
  void add_cluster(std::u32string_view cluster) {
    if (add_whole(cluster)) return;
    // With no one font for all of it, each part prints as best it can.
    for (const char32_t character : cluster) {
      if (!add_whole({&character, 1})) add_missing(character);
    }
  }

  bool add_whole(std::u32string_view cluster) {
    if (is_invisible(cluster.front())) {
      if (cluster.size() > 1) return false;
      add_invisible(cluster.front());
    } else if (is_newline(cluster.front())) {
      add_letters(current_font(), U"\n");
    } else if (is_noncharacter(cluster.front()) ||
               !(add_spelt(cluster.size() == 1 ? cluster : composed(cluster)) ||
                 add_spelt(decomposed(cluster)))) {
      return false;
    }
    choice_.text += encode(cluster);
    return true;
  }

  bool add_spelt(std::u32string_view spelling) {
    const Font* font = first_to_print(spelling, fonts_);
    if (font != nullptr) add_letters(*font, spelling);
    return font != nullptr;
  }

  void add_missing(char32_t character) {
    choice_.missing += character;
    add_letters(current_font(), {&character, 1});
    choice_.text += without_noncharacters(encode({&character, 1}));
  }

  void add_letters(const Font& font, std::u32string_view spelling) {
    std::vector<Stretch>& stretches = choice_.stretches;
    if (stretches.empty() || stretches.back().font != &font || after_cut_)
      stretches.push_back({&font, {}});
    after_cut_ = false;
    const auto cluster = static_cast<std::uint32_t>(choice_.text.size());
    for (const char32_t character : spelling) {
      if (is_invisible(character)) {
        add_invisible(character);
      } else {
        stretches.back().letters.push_back({spelt_in(font, character), cluster});
      }
    }
  }

  // Only those that bear on the choice of glyphs are shaped. A line may end at a soft hyphen or a
  // zero-width space, so no ligature may span one.
  void add_invisible(char32_t character) {
    if (character == soft_hyphen || character == zero_width_space) character = non_joiner;
    if (character != non_joiner && character != joiner && !is_mark(character)) return;
    if (choice_.stretches.empty() || choice_.stretches.back().letters.empty()) return;
    std::vector<Letter>& letters = choice_.stretches.back().letters;
    if (letters.back().character != character)
      letters.push_back({character, letters.back().cluster});
  }

  const Font& current_font() const {
    return choice_.stretches.empty() ? *fonts_.front() : *choice_.stretches.back().font;
  }

  const Fonts& fonts_;
  FontChoice choice_;
  bool after_cut_ = false;
};

}  // namespace

FontChoice choose_fonts(std::string_view text, const Fonts& fonts) {
  // Most text is in plain letters that the first font has, which leaves nothing to choose.
  const auto is_plain = [&](char c) { return c >= ' ' && c <= '~' && fonts.front()->has(c); };
  if (!text.empty() && !fonts.empty() && std::ranges::all_of(text, is_plain)) {
    FontChoice choice;
    choice.text = text;
    std::vector<Letter>& letters =
        choice.stretches.emplace_back(Stretch{fonts.front(), {}}).letters;
    letters.reserve(text.size());
    for (std::uint32_t i = 0; i < text.size(); ++i)
      letters.push_back({static_cast<unsigned char>(text[i]), i});
    return choice;
  }
  return FontChooser(fonts).choose(text);
}

std::u32string missing_characters(std::string_view text, const Fonts& fonts) {
  return fonts.empty() ? U"" : each_once(choose_fonts(text, fonts).missing);
}

std::u32string each_once(std::u32string characters) {
  std::set<char32_t> seen;
  std::erase_if(characters, [&](char32_t character) { return !seen.insert(character).second; });
  return characters;
}

}  // namespace goblinpress
