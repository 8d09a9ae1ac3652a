#include "text/characters.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/unicode.hpp"
#include "base/words.hpp"

namespace goblinpress {
namespace {

std::u32string normalised(std::u32string_view text, bool composed) {
  const std::string made = unicode::normalised(encode(text), composed);
  return made.empty() ? std::u32string(text) : decode(made);
}

std::string with_code_point(char32_t character) {
  std::string code = fmt::format("U+{:04X}", static_cast<std::uint32_t>(character));
  const unicode::Sort sort = unicode::sort_of(character);
  if (sort == unicode::Sort::other || sort == unicode::Sort::space) return code;
  return fmt::format("{}{} ({})", is_mark(character) ? "◌" : "", encode({&character, 1}), code);
}

}  // namespace

bool is_invisible(char32_t character) {
  return character >= soft_hyphen && unicode::is_ignorable(character) && !is_newline(character);
}

bool is_control(char32_t character) {
  return character < U' ' || (character >= 0x7F && character < 0xA0);
}

bool is_newline(char32_t character) {
  return character == U'\n' || character == 0x85 || character == 0x2028 || character == 0x2029;
}

bool is_space(char32_t character) {
  constexpr char32_t ogham_space = 0x1680;  // which is a line
  return character == U' ' || (character >= 0xA0 && character != ogham_space &&
                               unicode::sort_of(character) == unicode::Sort::space);
}

bool is_breaking_space(char32_t character) {
  return is_space(character) && character != 0xA0 && character != 0x2007 && character != 0x202F;
}

bool is_mark(char32_t character) {
  return unicode::sort_of(character) == unicode::Sort::mark;
}

bool is_noncharacter(char32_t character) {
  return (character & 0xFFFE) == 0xFFFE || (character >= 0xFDD0 && character <= 0xFDEF);
}

std::string without_noncharacters(std::string_view text) {
  std::u32string characters = decode(text);
  std::ranges::replace_if(characters, is_noncharacter, U'\uFFFD');
  return encode(characters);
}

std::u32string composed(std::u32string_view text) {
  return normalised(text, true);
}

std::u32string decomposed(std::u32string_view text) {
  return normalised(text, false);
}

std::vector<std::u32string_view> clusters_of(std::u32string_view text) {
  std::vector<std::u32string_view> clusters;
  clusters.reserve(text.size());
  const std::vector<std::uint8_t> ends = unicode::cluster_ends(text);
  for (std::size_t start = 0, end = 1; end <= text.size(); ++end) {
    if (ends[end - 1] != 0 || end - start == longest_cluster) {
      clusters.push_back(text.substr(start, end - start));
      start = end;
    }
  }
  return clusters;
}

std::string with_code_points(std::u32string_view characters) {
  constexpr std::size_t most_named = 10;
  std::vector<std::string> names;
  for (const char32_t character : characters.substr(0, most_named))
    names.push_back(with_code_point(character));
  if (characters.size() > most_named)
    names.push_back(fmt::format("{} more", characters.size() - most_named));
  return listed(names, "and");
}

}  // namespace goblinpress
