// Unicode's tables and algorithms. All our use of utf8proc is behind this.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace goblinpress::unicode {

// A sign is punctuation or a symbol.
enum class Sort : std::uint8_t { other, letter, mark, digit, sign, space };

// The bytes that the first character takes, or 0 if they are not UTF-8.
std::size_t read_first(std::string_view text, char32_t& character);
void append(std::string& text, char32_t character);

Sort sort_of(char32_t character);
bool is_ignorable(char32_t character);
char32_t upper(char32_t character);
char32_t lower(char32_t character);
char32_t title(char32_t character);

// In form C, or else D. Empty if it cannot be done.
std::string normalised(const std::string& text, bool composed);
// For each character, 1 if a grapheme cluster ends with it.
std::vector<std::uint8_t> cluster_ends(std::u32string_view text);

}  // namespace goblinpress::unicode
