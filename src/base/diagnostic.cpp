#include "base/diagnostic.hpp"

#include <fmt/format.h>

#include <array>

namespace goblinpress {
namespace {

// Control characters, which no message has any other use for.
constexpr char option_mark = '\x0e';
constexpr char field_mark = '\x0f';

}  // namespace

std::string option_name(std::string_view name) {
  return fmt::format("{0}{1}{0}", option_mark, name);
}

std::string field_name(std::string_view path) {
  return fmt::format("{0}{1}{0}", field_mark, path);
}

std::string Wording::operator()(std::string_view marked) const {
  std::string out;
  for (std::size_t i = 0; i < marked.size(); ++i) {
    const char c = marked[i];
    const auto end =
        c == option_mark || c == field_mark ? marked.find(c, i + 1) : std::string_view::npos;
    if (end == std::string_view::npos) {
      out += c;
      continue;
    }
    const std::string name(marked.substr(i + 1, end - i - 1));
    const auto& say = c == option_mark ? option : field;
    out += say ? say(name) : name;
    i = end;
  }
  return out;
}

std::string Diagnostic::marked_text() const {
  std::string out;
  if (place.file) {
    out = place.line > 0 ? fmt::format("{}:{}: ", *place.file, place.line) : *place.file + ": ";
  }
  return out + message + (hint.empty() ? "" : "; " + hint);
}

std::string_view name_of(Severity severity) {
  return std::array{"error", "warning", "note"}[static_cast<std::size_t>(severity)];
}

std::string_view name_of(Code code) {
  return std::array{
      "failed",         "usage",  "missing-key", "missing-glyph", "does-not-fit",
      "entry-too-long", "notice", "over-budget", "not-drawn"}[static_cast<std::size_t>(code)];
}

}  // namespace goblinpress
