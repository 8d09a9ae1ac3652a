#include "import/text.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/words.hpp"
#include "expr/expression.hpp"

namespace goblinpress::importing {
namespace {

// escaped() lets no such character through from a file.
constexpr char reference_mark = '\x01';

}  // namespace

std::vector<std::string_view> lines_in(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
    lines.push_back(text.substr(0, end));
    text.remove_prefix(std::min(end + (text.substr(end).starts_with("\r\n") ? 2 : 1), text.size()));
  }
  return lines;
}

std::string tidied(std::string_view text) {
  std::string out;
  out.reserve(text.size());
  bool gap = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const bool hard_space = text[i] == '\xC2' && text.substr(i).starts_with("\u00a0");
    if (hard_space || (static_cast<unsigned char>(text[i]) <= ' ' && text[i] != reference_mark)) {
      gap = !out.empty();
      i += hard_space ? 1 : 0;
      continue;
    }
    if (gap) out += ' ';
    out += text[i];
    gap = false;
  }
  return out;
}

std::string escaped(std::string_view text) {
  std::string entry;
  entry.reserve(text.size());
  for (const char c : text) {
    if (c == '{' || c == '}') entry += c;
    entry += c == reference_mark ? ' ' : c;
  }
  return entry;
}

std::string as_entry(std::string_view text) {
  return tidied(escaped(text));
}

std::string shortened(std::string_view text, std::size_t bytes) {
  if (text.size() <= bytes) return std::string(text);
  while (bytes > 0 && (static_cast<unsigned char>(text[bytes]) & 0xC0) == 0x80) --bytes;
  return std::string(text.substr(0, bytes)) + "…";
}

std::string joined_words(std::string_view text) {
  std::string name = slug(lower(shortened(text, 400)));
  std::ranges::replace(name, '-', '_');
  return name;
}

std::string cited(std::string_view text) {
  std::string words = tidied(shortened(text, 60));
  std::erase(words, reference_mark);
  return "'" + words + "'";
}

std::string counted(std::size_t count, std::string_view thing) {
  return fmt::format("{} {}", count, count == 1 ? std::string(thing) : plural(thing));
}

bool is_one_of(std::string_view text, std::string_view words) {
  return text.size() < 40 && std::ranges::count(split(words, " "), as_typed(text)) > 0;
}

std::string reference(std::string_view key) {
  return reference_mark + as_entry(key) + reference_mark;
}

std::string with_names(std::string_view text,
                       const std::function<std::string(std::string_view key)>& name_of) {
  std::string out;
  for (bool inside = false;; inside = !inside) {
    const std::size_t end = text.find(reference_mark);
    out += inside ? name_of(text.substr(0, end)) : text.substr(0, end);
    if (end == nowhere) return out;
    text.remove_prefix(end + 1);
  }
}

std::string text_literal(std::string_view text) {
  const char quote = text.find('\'') == nowhere ? '\'' : '"';
  std::string inner(text);
  std::erase_if(inner,
                [&](char c) { return c == quote || c == '{' || c == '}' || c == reference_mark; });
  return quote + inner + quote;
}

std::string repeated(std::string_view expression, std::string_view times,
                     std::string_view between) {
  return fmt::format("range({}) | map({}) | join({})", times, expression, text_literal(between));
}

std::optional<std::string> formula_expression(std::string_view formula) {
  if (formula.size() > 200) return std::nullopt;
  std::string source = lower(tidied(formula));
  if (source.find_first_of("{}'\"#[|") != nowhere) return std::nullopt;
  try {
    // A trial roll shows up names, and whatever else would fail.
    struct Trial : RollSource {
      Stream own{"trial"};
      Stream* stream() override { return &own; }
    } trial;
    if (Expression(source, {}).evaluate({}, trial).is_number()) return source;
  } catch (const Error&) {
    return std::nullopt;
  }
  return std::nullopt;
}

std::size_t closing_bracket(std::string_view text) {
  const char close = text[0] == '[' ? ']' : '}';
  int depth = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    depth += static_cast<int>(text[i] == text[0]) - static_cast<int>(text[i] == close);
    if (depth == 0) return i;
    if (text[i] == '\\') ++i;
  }
  return nowhere;
}

std::vector<std::string_view> split_outside_brackets(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  std::size_t start = 0;
  int depth = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    if (c == '\\') ++i;
    if (c == '[' || c == '{' || (c == '(' && separator == '.')) ++depth;
    if (depth > 0 && (c == ']' || c == '}' || (c == ')' && separator == '.'))) --depth;
    if (c != separator || depth > 0) continue;
    pieces.push_back(text.substr(start, i - start));
    start = i + 1;
  }
  pieces.push_back(text.substr(start));
  return pieces;
}

}  // namespace goblinpress::importing
