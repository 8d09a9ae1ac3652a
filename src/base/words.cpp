#include "base/words.hpp"

#include <algorithm>
#include <array>

#include "base/unicode.hpp"

namespace goblinpress {
namespace {

constexpr char32_t replacement = 0xFFFD;

std::string recased(std::string_view text, char32_t (*recase)(char32_t)) {
  std::u32string characters = decode(text);
  for (char32_t& c : characters) c = recase(c);
  return encode(characters);
}

bool is_letter_or_digit(char32_t c) {
  const unicode::Sort sort = unicode::sort_of(c);
  return sort >= unicode::Sort::letter && sort <= unicode::Sort::digit;
}

bool starts_with_any(std::string_view word, std::initializer_list<std::string_view> starts) {
  return std::ranges::any_of(starts, [&](auto start) { return word.starts_with(start); });
}

bool ends_with_any(std::string_view word, std::string_view endings) {
  return std::ranges::any_of(split(endings, " "), [&](auto end) { return word.ends_with(end); });
}

// Of a word in lower case. A leading - marks an ending, which compounds share.
std::optional<std::string> irregular_plural(const std::string& word) {
  static const auto pairs = split(
      "-wolf -wolves -dwarf -dwarves -elf -elves -half -halves -calf -calves -knife -knives "
      "-wife -wives -life -lives -thief -thieves -leaf -leaves -loaf -loaves -sheaf -sheaves "
      "-hoof -hooves -scarf -scarves -wharf -wharves -staff -staves -mouse -mice louse lice "
      "-woodlouse -woodlice goose geese -tooth -teeth -foot -feet -child -children "
      "person people ox oxen die dice -man -men -hero -heroes -potato -potatoes -tomato -tomatoes "
      "echo echoes volcano volcanoes torpedo torpedoes -fungus -fungi cactus cacti magus magi "
      "homunculus homunculi incubus incubi succubus succubi sarcophagus sarcophagi larva larvae "
      "oasis oases crisis crises nemesis nemeses phenomenon phenomena vortex vortices "
      "codex codices quiz quizzes -stomach -stomachs -monarch -monarchs -triarch -triarchs "
      "epoch epochs loch lochs -sheep -sheep -deer -deer -fish -fish -folk -folk moose moose "
      "swine swine bison bison salmon salmon trout trout -offspring -offspring series series "
      "species species undead undead",
      " ");
  if (ends_with_any(word, "human shaman talisman caiman cayman ottoman german roman lowlife"))
    return std::nullopt;
  for (std::size_t i = 0; i < pairs.size(); i += 2) {
    if (word == pairs[i] && word[0] != '-') return std::string(pairs[i + 1]);
    if (pairs[i][0] == '-' && word.ends_with(pairs[i].substr(1)))
      return word.substr(0, word.size() + 1 - pairs[i].size()).append(pairs[i + 1].substr(1));
  }
  return std::nullopt;
}

}  // namespace

bool is_utf8(std::string_view text) {
  while (!text.empty()) {
    char32_t character = 0;
    const auto length =
        static_cast<unsigned char>(text[0]) < 0x80 ? 1 : unicode::read_first(text, character);
    if (length == 0) return false;
    text.remove_prefix(length);
  }
  return true;
}

std::u32string decode(std::string_view text) {
  std::u32string out;
  out.reserve(text.size());
  while (!text.empty()) {
    char32_t character = 0;
    const auto length = unicode::read_first(text, character);
    out += length > 0 ? character : replacement;
    text.remove_prefix(length > 0 ? length : 1);
  }
  return out;
}

std::string encode(std::u32string_view text) {
  std::string out;
  for (const char32_t c : text) unicode::append(out, c);
  return out;
}

std::u16string to_utf16(std::string_view text) {
  std::u16string units;
  for (const char32_t c : decode(text)) {
    if (c >= 0x10000) units += static_cast<char16_t>(0xD7C0 + (c >> 10));
    units += static_cast<char16_t>(c >= 0x10000 ? 0xDC00 + (c & 0x3FF) : c);
  }
  return units;
}

std::string upper(std::string_view text) {
  return recased(text, unicode::upper);
}

std::string lower(std::string_view text) {
  return recased(text, unicode::lower);
}

std::string capitalised(std::string_view text) {
  std::u32string characters = decode(text);
  const auto first = std::ranges::find_if(characters, is_letter_or_digit);
  if (first != characters.end()) *first = unicode::title(*first);
  return encode(characters);
}

std::string label_of(std::string_view name) {
  std::string label = capitalised(name);
  std::ranges::replace_if(
      label, [](char c) { return c == '_' || c == '-'; }, ' ');
  return label;
}

std::string titled(std::string_view text) {
  std::string out;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find(' '), text.size() - 1) + 1;
    out += capitalised(text.substr(0, end));
    text.remove_prefix(end);
  }
  return out;
}

std::string all_capitalised(std::string_view text) {
  std::u32string characters = decode(text);
  bool within_word = false;
  for (char32_t& c : characters) {
    if (!within_word) c = unicode::title(c);
    within_word = is_letter_or_digit(c) || (within_word && (c == U'\'' || c == U'’'));
  }
  return encode(characters);
}

std::string plural(std::string_view text) {
  const std::size_t start = text.find_last_of(" -") + 1;
  const std::string_view word = text.substr(start);
  if (auto many = irregular_plural(lower(word))) {
    if (word == capitalised(word)) many = word == upper(word) ? upper(*many) : capitalised(*many);
    return std::string(text.substr(0, start)) + *many;
  }
  if (text.ends_with('y') && !ends_with_any(text, "ay ey oy uy"))
    return std::string(text.substr(0, text.size() - 1)) + "ies";
  return std::string(text) + (ends_with_any(text, "s x z ch sh") ? "es" : "s");
}

std::string past_tense(std::string_view text) {
  if (text.ends_with('y') && !ends_with_any(text, "ay ey oy uy"))
    return std::string(text.substr(0, text.size() - 1)) + "ied";
  return std::string(text) + (text.ends_with('e') ? "d" : "ed");
}

std::string with_article(std::string_view text) {
  const std::string word = lower(text) + " ";
  bool vowel = starts_with_any(word, {"a", "e", "i", "o", "u", "é"});
  if (starts_with_any(word, {"eu", "ewe", "once ", "one ", "one-", "uku", "uni", "ura", "use",
                             "usu", "ute", "uti", "uto"})) {
    vowel = starts_with_any(word, {"unid", "unim", "unin"});
  }
  if (starts_with_any(word, {"heir", "honest", "honor", "honour", "hour", "x-", "8", "11 ", "11-",
                             "18 ", "18-"})) {
    vowel = true;
  }
  return (vowel ? "an " : "a ") + std::string(text);
}

std::string listed(const std::vector<std::string>& items, std::string_view conjunction) {
  std::string out;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (i > 0) out += i + 1 < items.size() ? ", " : " " + std::string(conjunction) + " ";
    out += items[i];
  }
  return out;
}

std::string_view trimmed(std::string_view text, std::string_view edges) {
  text.remove_prefix(std::min(text.find_first_not_of(edges), text.size()));
  return text.substr(0, text.find_last_not_of(edges) + 1);
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  // Shapes are split as they are drawn, and find_first_of makes a call for every character.
  std::array<bool, 256> separates{};
  for (const unsigned char c : separators) separates[c] = true;
  std::vector<std::string_view> pieces;
  pieces.reserve(std::min<std::size_t>(text.size() / 4, 32));
  for (std::size_t from = 0, to = 0; to <= text.size(); ++to) {
    if (to < text.size() && !separates[static_cast<unsigned char>(text[to])]) continue;
    if (to > from) pieces.push_back(text.substr(from, to - from));
    from = to + 1;
  }
  return pieces;
}

std::string as_typed(std::string_view name) {
  std::u32string letters = decode(lower(name));
  std::erase_if(letters, [](char32_t c) { return !is_letter_or_digit(c); });
  return encode(letters);
}

std::string slug(std::string_view text) {
  constexpr std::size_t longest = 48;
  std::u32string out;
  for (const char32_t c : decode(text)) {
    if (out.size() == longest) break;
    if (is_letter_or_digit(c) || c == U'_') {
      out += c;
    } else if (c != U'’' && c != U'\'' && !out.empty() && out.back() != U'-') {
      out += U'-';
    }
  }
  if (out.ends_with(U'-')) out.pop_back();
  return encode(out);
}

}  // namespace goblinpress
