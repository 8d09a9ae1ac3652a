// Text on its way into an entry.
#pragma once

#include "base/words.hpp"
#include "import/draft.hpp"

namespace goblinpress::importing {

constexpr auto nowhere = std::string_view::npos;

constexpr bool is_letter(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

// What is copied out of Markdown often keeps the line of backticks around it.
constexpr bool is_fence(std::string_view line) {
  return line.starts_with("```") && line.find(' ') == nowhere;
}

// Empty ones too, whatever ends them.
std::vector<std::string_view> lines_in(std::string_view text);
// With single spaces, and none at the ends. References stay.
std::string tidied(std::string_view text);
// So that an entry prints it as it is.
std::string escaped(std::string_view text);
// Escaped and tidied.
std::string as_entry(std::string_view text);
std::string shortened(std::string_view text, std::size_t bytes);
// In lower case, with underscores between.
std::string joined_words(std::string_view text);
// Short and in quotes, for a message.
std::string cited(std::string_view text);
// "1 row", "2 rows".
std::string counted(std::size_t count, std::string_view thing);
// Without regard to letter case, spaces or punctuation. Spaces part the words.
bool is_one_of(std::string_view text, std::string_view words);

// Stands in an expression for the table with that key, until the tables have names.
std::string reference(std::string_view key);
std::string with_names(std::string_view text,
                       const std::function<std::string(std::string_view key)>& name_of);
// The text as an expression. The language has no escapes, so it may lose braces or quotes.
std::string text_literal(std::string_view text);
// An expression that rolls another several times.
std::string repeated(std::string_view expression, std::string_view times, std::string_view between);
// A dice roller's formula as an expression, if it holds only dice, numbers and arithmetic.
std::optional<std::string> formula_expression(std::string_view formula);
// Where the bracket that opens the text is closed, or nowhere. A backslash hides what follows it.
std::size_t closing_bracket(std::string_view text);
// At separators outside all brackets. Empty pieces stay.
std::vector<std::string_view> split_outside_brackets(std::string_view text, char separator);

}  // namespace goblinpress::importing
