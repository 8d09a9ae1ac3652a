// UTF-8 text: letter case, articles, lists, numbers and file names.
#pragma once

#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace goblinpress {

// The number that the text is, from end to end.
template <class Number>
std::optional<Number> parsed(std::string_view text) {
  Number number{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return error == std::errc{} && end == text.data() + text.size() ? std::optional(number)
                                                                  : std::nullopt;
}

constexpr bool is_digit(char c) {
  return c >= '0' && c <= '9';
}

bool is_utf8(std::string_view text);
// A byte that is not UTF-8 becomes U+FFFD.
std::u32string decode(std::string_view text);
std::string encode(std::u32string_view text);
std::u16string to_utf16(std::string_view text);

std::string upper(std::string_view text);
std::string lower(std::string_view text);
// Raises the first letter and leaves the rest alone.
std::string capitalised(std::string_view text);
// "crop-marks" as "Crop marks".
std::string label_of(std::string_view name);
// Raises the first letter of every word.
std::string titled(std::string_view text);
// Raises the first letter after a hyphen or any other mark too, but not after an apostrophe.
std::string all_capitalised(std::string_view text);
// Of the last word, in English: "rats", "grey wolves", "sheep".
std::string plural(std::string_view text);
// Of the last word, by the regular English rules.
std::string past_tense(std::string_view text);
// "a pebble", "an hour", "a unicorn".
std::string with_article(std::string_view text);
// "a, b and c".
std::string listed(const std::vector<std::string>& items, std::string_view conjunction);
// Without any of those characters at either end.
std::string_view trimmed(std::string_view text, std::string_view edges = " \t\r\n");
// The pieces between separators, without empty ones.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);
// Letters and digits joined by hyphens, short enough for any file system.
std::string slug(std::string_view text);
// For comparing names without regard to letter case, spaces or punctuation.
std::string as_typed(std::string_view name);

}  // namespace goblinpress
