#include "import/foundry_text.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/words.hpp"
#include "import/text.hpp"
#include "markup/markdown.hpp"

namespace goblinpress::importing {
namespace {

// An opening mark with no closing one this near is just text.
constexpr std::size_t longest_markup = 400;

bool is_letter_or_digit(char c) {
  return is_letter(c) || is_digit(c);
}

// "reflex|dc:20" as "DC 20 reflex", and "2d6[fire]" as "2d6 fire".
std::string option_words(std::string_view options) {
  std::string dc;
  Texts words;
  for (const std::string_view word : split(options, " |[]")) {
    const std::size_t mark = word.find_first_of(":=");
    const std::string_view key = word.substr(0, mark);
    if (mark == nowhere) {
      words.emplace_back(word);
    } else if (key == "dc") {
      dc = fmt::format("DC {} ", word.substr(mark + 1));
    } else if (is_one_of(key, "type ability skill formula distance")) {
      words.emplace_back(word.substr(mark + 1));
    }
  }
  return fmt::format("{}{}", dc, fmt::join(words, " "));
}

// "Roll a d8" is for the reader to do, and a number there would make no sense.
bool tells_reader_to_roll(std::string_view before) {
  const auto words =
      split(before.substr(before.size() - std::min(before.size(), std::size_t{24})), " (");
  const std::size_t skipped = !words.empty() && is_one_of(words.back(), "a an the another") ? 1 : 0;
  return words.size() > skipped &&
         is_one_of(words[words.size() - 1 - skipped], "roll rolls rolling reroll");
}

}  // namespace

std::string plain_formula(std::string_view formula) {
  std::string plain;
  int depth = 0;
  for (const char c : formula.substr(0, formula.find('#'))) {
    depth += c == '[' ? 1 : 0;
    if (depth == 0) plain += c;
    depth -= c == ']' && depth > 0 ? 1 : 0;
  }
  // Where dice are also kept, Foundry counts each further throw as a die of its own, and we do not.
  const std::size_t x = plain.find('x');
  if (x != nowhere && x > 0 && is_digit(plain[x - 1]) &&
      (x + 1 == plain.size() || !is_letter_or_digit(plain[x + 1])))
    plain[x] = '!';
  return tidied(plain);
}

std::string FoundryText::entry(std::string_view text) {
  rest_ = text;
  out_.clear();
  while (!rest_.empty()) out_ += next();
  return tidied(out_);
}

std::optional<std::string_view> FoundryText::between(std::string_view open, std::string_view close,
                                                     std::size_t reach) {
  const std::size_t end =
      rest_.starts_with(open) ? rest_.substr(0, reach).find(close, open.size()) : nowhere;
  if (end == nowhere) return std::nullopt;
  const std::string_view inner = rest_.substr(open.size(), end - open.size());
  rest_.remove_prefix(end + close.size());
  return inner;
}

std::optional<std::string_view> FoundryText::bracketed() {
  const std::size_t end =
      rest_.starts_with('[') ? closing_bracket(rest_.substr(0, longest_markup)) : nowhere;
  if (end == nowhere) return std::nullopt;
  const std::string_view inner = rest_.substr(1, end - 1);
  rest_.remove_prefix(end + 1);
  return inner;
}

std::string FoundryText::roll(std::string_view inner) {
  if (const auto label = between("{", "}", longest_markup)) return FoundryText().entry(*label);
  const std::string_view command = inner.starts_with('/') ? inner.substr(0, inner.find(' ')) : "";
  inner.remove_prefix(command.size());
  if (!command.empty() &&
      !is_one_of(command, "r roll gmr gmroll br broll blindroll sr selfroll pr publicroll"))
    return escaped(option_words(inner) +
                   (is_one_of(command, "save check") ? " " + std::string(command.substr(1)) : ""));
  const std::string formula = plain_formula(inner);
  const auto expression =
      !command.empty() && tells_reader_to_roll(out_) ? std::nullopt : formula_expression(formula);
  return expression ? "{" + *expression + "}" : escaped(formula);
}

// @UUID[...]{label}, and the like that game systems add.
std::optional<std::string> FoundryText::enricher() {
  const std::string_view start = rest_;
  rest_.remove_prefix(rest_.starts_with("&amp;") ? 5 : 1);
  const std::string_view near = rest_.substr(0, 20);
  const std::string_view kind =
      near.substr(0, std::ranges::find_if_not(near, is_letter) - near.begin());
  rest_.remove_prefix(kind.size());
  const auto target = kind.empty() ? std::nullopt : bracketed();
  if (!target) return rest_ = start, std::nullopt;
  const bool link =
      is_one_of(kind, "uuid embed compendium actor item journalentry rolltable scene macro");
  links += link ? 1 : 0;
  if (const auto label = between("{", "}", longest_markup)) return FoundryText().entry(*label);
  if (!link) return escaped(option_words(*target));
  // Older links may give a name where newer ones give an id.
  const std::string_view last = target->substr(target->rfind('.') + 1);
  const bool id =
      is_one_of(kind, "uuid embed") || (std::ranges::all_of(last, is_letter_or_digit) &&
                                        (last.size() == 16 || std::ranges::any_of(last, is_digit)));
  nameless_links += id ? 1 : 0;
  return id ? "" : escaped(last);
}

std::string FoundryText::next() {
  if (const auto inner = rest_.starts_with("[[") ? bracketed() : std::nullopt)
    return inner->ends_with(']') ? roll(inner->substr(1, inner->size() - 2))
                                 : escaped(fmt::format("[{}]", *inner));
  if (rest_[0] == '@' || rest_[0] == '&') {
    if (auto words = enricher()) return *std::move(words);
  }
  const bool tag = rest_.size() > 1 && (rest_[1] == '/' || is_letter(rest_[1]));
  if (const auto name = tag ? between("<", ">", longest_markup) : std::nullopt) {
    const auto words = split(*name, " /");
    return !words.empty() && is_one_of(words[0], "a b i em span strong sub sup u s code mark")
               ? ""
               : " ";
  }
  constexpr std::size_t longest_entity = 34;
  const std::string_view start = rest_;
  if (const auto name = between("&", ";", longest_entity)) {
    if (std::ranges::all_of(*name, [](char c) { return is_letter_or_digit(c) || c == '#'; }))
      return escaped(entity_text(start.substr(0, name->size() + 2)));
    rest_ = start;
  }
  const std::size_t plain = std::min(rest_.find_first_of("[@&<", 1), rest_.size());
  rest_.remove_prefix(plain);
  return escaped(start.substr(0, plain));
}

}  // namespace goblinpress::importing
