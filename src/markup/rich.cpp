#include "markup/rich.hpp"

#include <algorithm>

#include "base/budget.hpp"
#include "base/words.hpp"

namespace goblinpress {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

// Any byte of a character beyond ASCII passes for one.
bool is_letter(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || static_cast<unsigned char>(c) > 127;
}

bool is_blank(char c) {
  return c == ' ' || c == '\n' || c == '\t' || c == '\r';
}

char byte_or_space(std::string_view text, std::size_t at) {
  return at < text.size() ? text[at] : ' ';
}

// Words, and the asterisks that follow them.
struct RichToken {
  Phrase words;
  int stars = 0;  // that have not been paired
  bool may_open = false;
  bool may_close = false;
  int bold_closed = 0;
  int italic_closed = 0;
  int bold_opened = 0;
  int italic_opened = 0;
};

std::vector<RichToken> rich_tokens(std::string_view text) {
  std::vector<RichToken> tokens(1);
  for (std::size_t i = 0; i < text.size();) {
    const char next = byte_or_space(text, i + 1);
    if (text[i] == '\\' && (next == '*' || next == ':')) {
      tokens.push_back({{Phrase::Kind::escaped, {next}}});
      tokens.emplace_back();
      i += 2;
    } else if (text[i] == '*') {
      const std::size_t end = std::min(text.find_first_not_of('*', i), text.size());
      const char before = byte_or_space(text, i - 1);
      const char after = byte_or_space(text, end);
      const bool multiplies = end == i + 1 && is_digit(before) && is_digit(after);
      tokens.back().stars = static_cast<int>(end - i);
      tokens.back().may_open = !is_blank(after) && !multiplies;
      tokens.back().may_close = !is_blank(before) && !multiplies;
      tokens.emplace_back();
      i = end;
    } else {
      tokens.back().words.text += text[i++];
    }
  }
  return tokens;
}

void pair_asterisks(std::vector<RichToken>& tokens) {
  std::vector<RichToken*> open;
  for (RichToken& token : tokens) {
    // In *a**b**c* the middle ones open a face of their own.
    const bool nests = token.may_open && !open.empty() && token.stars + open.back()->stars == 3;
    while (token.may_close && !nests && token.stars > 0 && !open.empty()) {
      RichToken& opener = *open.back();
      const int taken = std::min({token.stars, opener.stars, 2});
      ++(taken == 2 ? opener.bold_opened : opener.italic_opened);
      ++(taken == 2 ? token.bold_closed : token.italic_closed);
      token.stars -= taken;
      opener.stars -= taken;
      if (opener.stars == 0) open.pop_back();
    }
    if (token.may_open && token.stars > 0) open.push_back(&token);
  }
}

}  // namespace

Phrases rich_phrases(std::string_view text) {
  Budget::spend_steps(text.size());
  std::vector<RichToken> tokens = rich_tokens(text);
  pair_asterisks(tokens);
  Phrases phrases;
  int bold = 0;
  int italic = 0;
  const auto add = [&](Phrase phrase) {
    phrase.bold = bold > 0;
    phrase.italic = italic > 0;
    if (!phrase.text.empty()) phrases.push_back(std::move(phrase));
  };
  for (RichToken& token : tokens) {
    add(std::move(token.words));
    bold -= token.bold_closed;
    italic -= token.italic_closed;
    add({Phrase::Kind::escaped, std::string(token.stars, '*')});
    bold += token.bold_opened;
    italic += token.italic_opened;
  }
  return phrases;
}

Phrases rich_phrases(const Pattern& pattern, const Scope& scope) {
  std::string text;
  bool after_nothing = false;
  for (const auto& [literal, slot] : pattern.pieces()) {
    std::string_view rest = literal;
    // The asterisks around an empty slot, as in **{name}**, go with it.
    for (; after_nothing && text.ends_with('*') && rest.starts_with('*'); rest.remove_prefix(1))
      text.pop_back();
    const std::string filling = slot ? slot->evaluate(scope).shown() : "";
    Budget::spend_bytes(sizeof(RichToken) * (rest.size() + filling.size()));
    text.append(rest).append(filling);
    after_nothing = filling.empty();
  }
  return rich_phrases(text);
}

std::optional<IconName> next_icon_name(std::string_view text, std::size_t from) {
  const auto in_name = [](char c) {
    return is_letter(c) || is_digit(c) || std::string_view("_-./").find(c) != nowhere;
  };
  for (auto open = text.find(':', from); open != nowhere; open = text.find(':', open + 1)) {
    std::size_t close = open + 1;
    while (in_name(byte_or_space(text, close))) ++close;
    if (close == open + 1 || byte_or_space(text, close) != ':') continue;
    const char first = text[open + 1];
    const char before = byte_or_space(text, open - 1);
    const char after = byte_or_space(text, close + 1);
    // As in 10:30:15.
    if (is_digit(before) && is_digit(first)) continue;
    const auto in_word = [](char c) { return is_letter(c) && static_cast<unsigned char>(c) < 128; };
    return IconName{open, close + 1, std::string(text.substr(open + 1, close - open - 1)),
                    is_letter(first) && !in_word(before) && !in_word(after)};
  }
  return std::nullopt;
}

}  // namespace goblinpress
