#include "text/flow.hpp"

#include <fribidi.h>
#include <linebreak.h>

#include <algorithm>

#include "base/budget.hpp"
#include "base/error.hpp"
#include "base/words.hpp"

namespace goblinpress {

static_assert(must_break == LINEBREAK_MUSTBREAK && may_break == LINEBREAK_ALLOWBREAK);

// libunibreak 1 aborts on the letters that spell flags, so it sees a plain letter of as many bytes.
std::string breaks_in(std::string text) {
  [[maybe_unused]] static const bool ready = (init_linebreak(), true);
  if (text.find('\xF0') != std::string::npos) {
    std::u32string characters = decode(text);
    std::ranges::replace_if(
        characters, [](char32_t c) { return c >= 0x1F1E6 && c <= 0x1F1FF; }, U'\U00010400');
    text = encode(characters);
  }
  std::string breaks(text.size(), '\0');
  set_linebreaks_utf8(reinterpret_cast<const utf8_t*>(text.data()), text.size(), "en",
                      breaks.data());
  return breaks;
}

void find_levels(std::u32string_view paragraph, std::span<Level> levels) {
  const std::vector<FriBidiChar> text(paragraph.begin(), paragraph.end());
  const auto size = static_cast<FriBidiStrIndex>(text.size());
  std::vector<FriBidiCharType> types(text.size());
  fribidi_get_bidi_types(text.data(), size, types.data());
  if (std::ranges::none_of(types, [](FriBidiCharType type) { return FRIBIDI_IS_RTL(type) != 0; }))
    return;
  std::vector<FriBidiBracketType> brackets(text.size());
  fribidi_get_bracket_types(text.data(), size, types.data(), brackets.data());
  // FriBidi keeps the pairs of brackets in a sorted list, and looks back from each.
  const std::size_t pairs = (text.size() - std::ranges::count(brackets, FRIBIDI_NO_BRACKET)) / 2;
  Budget::spend_steps(text.size() + pairs * text.size() / 16);
  std::vector<FriBidiLevel> found(text.size());
  FriBidiParType direction = FRIBIDI_PAR_ON;
  if (fribidi_get_par_embedding_levels_ex(types.data(), brackets.data(), size, &direction,
                                          found.data()) == 0)
    throw Error("cannot work out which way a text runs");
  for (std::size_t i = 0; i < found.size(); ++i) {
    levels[i] = {static_cast<std::uint8_t>(found[i]),
                 static_cast<std::uint8_t>(direction == FRIBIDI_PAR_RTL)};
  }
}

}  // namespace goblinpress
