#include "import/plain_text.hpp"

#include <algorithm>

#include "base/words.hpp"
#include "import/text.hpp"

namespace goblinpress::importing {
namespace {

// Of what follows the escape character. No code runs past the end of its line.
std::size_t length_of_code(std::string_view rest) {
  if (rest.starts_with('(')) return rest.size() > 1 && is_letter(rest[1]) ? 2 : 0;
  if (!rest.starts_with('[')) return 0;
  const std::size_t end = std::min(rest.find_first_not_of("0123456789;:?", 1), rest.size());
  return end < rest.size() && is_letter(rest[end]) ? end + 1 : end;
}

constexpr bool is_wide_digit(char32_t c) {
  return c >= U'０' && c <= U'９';
}

// Unicode keeps the full-width forms in the order of ASCII.
constexpr char32_t narrow(char32_t c) {
  return c - U'０' + U'0';
}

std::u32string plain_form(char32_t before, char32_t c, char32_t after) {
  const auto among = [&](std::u32string_view some) { return some.find(c) != nowhere; };
  const bool follows = is_wide_digit(before);
  const bool leads = is_wide_digit(after);
  if (is_wide_digit(c) || (leads && among(U"ｄＤ")) || (follows && among(U"＋％")))
    return {narrow(c)};
  if (follows && leads && among(U"－～〜ー")) return U"-";
  if (follows && leads && among(U"．／")) return {narrow(c)};
  // These part a roll from its result.
  if (follows && among(U"．：")) return {narrow(c), U' '};
  return {follows && c == U'\u3000' ? U' ' : c};
}

}  // namespace

std::string without_terminal_codes(std::string_view text, std::string_view escape, Texts& notes) {
  std::string plain;
  std::size_t codes = 0;
  for (std::size_t at = text.find(escape); at != nowhere; at = text.find(escape)) {
    const std::size_t length = length_of_code(text.substr(at + escape.size()));
    plain += text.substr(0, length > 0 ? at : at + escape.size());
    text.remove_prefix(at + escape.size() + length);
    codes += length > 0 ? 1 : 0;
  }
  if (codes > 0) notes.push_back("left out " + counted(codes, "terminal colour code"));
  return plain += text;
}

std::string with_plain_digits(std::string_view text, Texts& notes) {
  constexpr std::string_view start_of_wide_digit = "\xEF\xBC";
  if (text.find(start_of_wide_digit) == nowhere) return std::string(text);
  const std::u32string wide = decode(text);
  std::u32string plain;
  for (std::size_t i = 0; i < wide.size(); ++i)
    plain += plain_form(i > 0 ? wide[i - 1] : U' ', wide[i], wide[i + 1]);
  if (plain != wide) notes.emplace_back("read full-width digits as plain ones");
  return encode(plain);
}

}  // namespace goblinpress::importing
