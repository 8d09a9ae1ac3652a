#include "base/unicode.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <memory>

namespace goblinpress::unicode {
namespace {

utf8proc_int32_t code_of(char32_t character) {
  return static_cast<utf8proc_int32_t>(character);
}

}  // namespace

std::size_t read_first(std::string_view text, char32_t& character) {
  utf8proc_int32_t code = 0;
  const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                       static_cast<utf8proc_ssize_t>(text.size()), &code);
  character = static_cast<char32_t>(code);
  return std::max<utf8proc_ssize_t>(length, 0);
}

void append(std::string& text, char32_t character) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  const auto count = utf8proc_encode_char(code_of(character), bytes.data());
  for (int i = 0; i < count; ++i) text += static_cast<char>(bytes[i]);
}

Sort sort_of(char32_t character) {
  const auto category = utf8proc_category(code_of(character));
  if (category < UTF8PROC_CATEGORY_LU || category > UTF8PROC_CATEGORY_ZS) return Sort::other;
  if (category <= UTF8PROC_CATEGORY_LO) return Sort::letter;
  if (category <= UTF8PROC_CATEGORY_ME) return Sort::mark;
  if (category <= UTF8PROC_CATEGORY_NO) return Sort::digit;
  return category <= UTF8PROC_CATEGORY_SO ? Sort::sign : Sort::space;
}

bool is_ignorable(char32_t character) {
  return utf8proc_get_property(code_of(character))->ignorable != 0;
}

char32_t upper(char32_t character) {
  return utf8proc_toupper(code_of(character));
}

char32_t lower(char32_t character) {
  return utf8proc_tolower(code_of(character));
}

char32_t title(char32_t character) {
  return utf8proc_totitle(code_of(character));
}

std::string normalised(const std::string& text, bool composed) {
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> made(
      (composed ? utf8proc_NFC
                : utf8proc_NFD)(reinterpret_cast<const utf8proc_uint8_t*>(text.c_str())),
      std::free);
  return made ? reinterpret_cast<const char*>(made.get()) : "";
}

std::vector<std::uint8_t> cluster_ends(std::u32string_view text) {
  std::vector<std::uint8_t> ends(text.size(), 1);
  utf8proc_int32_t state = 0;
  for (std::size_t i = 1; i < text.size(); ++i) {
    if (!utf8proc_grapheme_break_stateful(code_of(text[i - 1]), code_of(text[i]), &state))
      ends[i - 1] = 0;
  }
  return ends;
}

}  // namespace goblinpress::unicode
