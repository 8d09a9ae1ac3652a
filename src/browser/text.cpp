// In place of utf8proc's algorithms, libunibreak and FriBidi.
#include <algorithm>
#include <array>
#include <clocale>
#include <cwchar>

#include "base/budget.hpp"
#include "base/unicode.hpp"
#include "base/words.hpp"
#include "browser/host.hpp"
#include "text/flow.hpp"

namespace goblinpress {
namespace {

[[maybe_unused]] const char* const locale = std::setlocale(LC_CTYPE, "C.UTF-8");

// Most text is of these, which neither join nor run from right to left.
bool is_plain(char32_t c) {
  return (c < 0x300 && c != U'\r') || (c >= 0x2010 && c <= 0x2027);
}

}  // namespace

std::size_t unicode::read_first(std::string_view text, char32_t& character) {
  std::mbstate_t state{};
  wchar_t wide = 0;
  const std::size_t length = std::mbrtowc(&wide, text.data(), text.size(), &state);
  character = static_cast<char32_t>(wide);
  return length > text.size() ? 0 : std::max<std::size_t>(length, 1);
}

void unicode::append(std::string& text, char32_t character) {
  std::array<char, 4> bytes{};
  const std::size_t length = std::wcrtomb(bytes.data(), static_cast<wchar_t>(character), nullptr);
  if (length <= bytes.size()) text.append(bytes.data(), length);
}

std::string unicode::normalised(const std::string& text, bool composed) {
  return host::ask("normalised", text, {composed ? 1. : 0.});
}

std::vector<std::uint8_t> unicode::cluster_ends(std::u32string_view text) {
  if (std::ranges::all_of(text, is_plain)) return host::Bytes(text.size(), 1);
  return host::ask<host::Bytes>("clusterEnds", text);
}

std::string breaks_in(std::string text) {
  const std::u32string characters = decode(text);
  const std::string verdicts = host::ask("lineBreaks", characters);
  text.clear();
  std::string breaks;
  for (std::size_t i = 0; i < characters.size(); ++i) {
    unicode::append(text, characters[i]);
    breaks.resize(text.size(), no_break);
    breaks.back() = verdicts[i];
  }
  return breaks;
}

void find_levels(std::u32string_view paragraph, std::span<Level> levels) {
  if (std::ranges::all_of(paragraph, is_plain)) return;
  Budget::spend_steps(paragraph.size());
  std::ranges::copy(host::ask<std::vector<Level>>("levels", paragraph), levels.begin());
}

}  // namespace goblinpress
