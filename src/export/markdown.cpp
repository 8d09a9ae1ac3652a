#include "export/markdown.hpp"

#include <fmt/format.h>

#include <cctype>

#include "base/budget.hpp"
#include "base/words.hpp"
#include "expr/strings.hpp"

namespace goblinpress {
namespace {

struct Emphasised {
  std::string text;
  bool bold;
  bool italic;
};

// Takes one byte of text from the front, or else the asterisks that change the face.
std::string_view take_letter(std::string_view& rest, bool& bold, bool& italic) {
  const bool doubled = rest.starts_with("**");
  const bool escaped = rest.starts_with("\\*");
  const bool is_mark = rest.front() == '*';
  const std::string_view letter = rest.substr(escaped ? 1 : 0, is_mark ? 0 : 1);
  bool& face = doubled ? bold : italic;
  if (is_mark) face = !face;
  rest.remove_prefix(doubled || escaped ? 2 : 1);
  return letter;
}

std::vector<Emphasised> emphasised(const Pattern& pattern, const Scope& scope, bool bold,
                                   bool italic) {
  std::vector<Emphasised> runs;
  const auto add = [&](std::string_view text) {
    Budget::spend_bytes(4 * text.size());
    if (text.empty()) return;
    if (runs.empty() || runs.back().bold != bold || runs.back().italic != italic)
      runs.push_back({{}, bold, italic});
    runs.back().text += text;
  };
  const SpeltOut content(pattern, scope);
  for (const auto& [literal, slot] : content.pieces()) {
    for (std::string_view rest = literal; !rest.empty();) add(take_letter(rest, bold, italic));
    if (slot) add(slot->evaluate(scope).shown());
  }
  return runs;
}

// A no-break space only holds a printed line together, and would stop asterisks from working.
std::string with_plain_spaces(std::string_view text) {
  constexpr std::string_view no_break = "\u00a0";
  std::string plain;
  for (std::string_view rest = text; !rest.empty();) {
    const bool wide = rest.starts_with(no_break);
    plain += wide || static_cast<unsigned char>(rest.front()) < ' ' ? ' ' : rest.front();
    rest.remove_prefix(wide ? no_break.size() : 1);
  }
  return plain;
}

// Asterisks count as such only where they are sure to: by a space or by punctuation.
bool is_a_break(char outside) {
  return outside == ' ' ||
         (outside != '*' && std::ispunct(static_cast<unsigned char>(outside)) != 0);
}

std::string markdown_of_runs(std::vector<Emphasised> runs) {
  for (Emphasised& run : runs) run.text = with_plain_spaces(run.text);
  std::string line;
  for (std::size_t i = 0; i < runs.size(); ++i) {
    const std::string& text = runs[i].text;
    if (text.front() == ' ' && !line.ends_with(' ')) line += ' ';
    const std::string_view words = trimmed(text, " ");
    if (words.empty()) continue;
    const bool spaced = text.back() == ' ';
    const bool stands_apart = (line.empty() || is_a_break(line.back())) &&
                              (spaced || i + 1 == runs.size() || is_a_break(runs[i + 1].text[0]));
    const std::string stars(stands_apart ? (runs[i].bold ? 2 : 0) + (runs[i].italic ? 1 : 0) : 0,
                            '*');
    line += fmt::format("{0}{1}{0}{2}", stars, markdown_escaped(words), spaced ? " " : "");
  }
  return std::string(trimmed(line, " "));
}

void add_outline(std::string& out, const std::string& label, const Value& value,
                 std::size_t depth) {
  Budget::spend_bytes(4 * (depth + label.size() + (value.depth() == 0 ? value.bulk() : 0)));
  out += fmt::format("{}- **{}:**", std::string(2 * depth, ' '), markdown_escaped(label));
  if (!value.is_record() && !value.is_list()) {
    out += " " + markdown_escaped(value.shown()) + "\n";
    return;
  }
  out += "\n";
  for (std::size_t i = 0; value.is_list() && i < value.list().size(); ++i)
    add_outline(out, std::to_string(i + 1), value.list()[i], depth + 1);
  if (!value.is_record()) return;
  for (const auto& [key, field] : value.record()) add_outline(out, key, field, depth + 1);
}

}  // namespace

// A number and a stop at the start would begin a list.
std::string markdown_escaped(std::string_view text) {
  const std::size_t digits = text.find_first_not_of("0123456789", text.find_first_not_of(' '));
  const std::size_t start = text.find_first_not_of(' ');
  std::string out;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    const bool starts_list =
        i == digits && (i + 1 == text.size() || text[i + 1] == ' ' || text[i + 1] == c) &&
        std::string_view(i == start ? "-+=" : ".)").find(c) != std::string_view::npos;
    if (starts_list || std::string_view("\\`*_[]<>#|&~$").find(c) != std::string_view::npos)
      out += '\\';
    out += static_cast<unsigned char>(c) < ' ' ? ' ' : c;
  }
  return out;
}

std::string markdown_image(std::string_view path, std::string_view description) {
  std::string address;
  for (const char c : path) {
    const auto byte = static_cast<unsigned char>(c);
    const bool plain = (byte < 128 && std::isalnum(byte) != 0) ||
                       std::string_view("/.-_").find(c) != std::string_view::npos;
    address += plain ? std::string(1, c) : fmt::format("%{:02X}", byte);
  }
  return fmt::format("![{}]({})", markdown_escaped(description), address);
}

std::string markdown_filled(const Value& pattern, const Scope& scope, bool code) {
  Budget::spend_steps(10 + pattern.text().size());
  const Pattern parsed(pattern);
  const SpeltOut content(parsed, scope);
  std::string line;
  for (const auto& [literal, slot] : content.pieces()) {
    const std::string text = slot ? slot->evaluate(scope).shown() : "";
    Budget::spend_bytes(literal.size() + 4 * text.size());
    line += literal + (code ? text : markdown_escaped(text));
  }
  return line;
}

std::string markdown_of_text(const Pattern& pattern, const Scope& scope, bool bold, bool italic) {
  return markdown_of_runs(emphasised(pattern, scope, bold, italic));
}

std::string markdown_of_phrases(const Phrases& phrases, bool bold, bool italic) {
  std::vector<Emphasised> runs;
  for (const Phrase& phrase : phrases) {
    Emphasised run{{}, bold || phrase.bold, italic != phrase.italic};
    if (runs.empty() || runs.back().bold != run.bold || runs.back().italic != run.italic)
      runs.push_back(std::move(run));
    runs.back().text += phrase.text;
  }
  return markdown_of_runs(std::move(runs));
}

std::string markdown_document(const Passages& passages) {
  std::string out;
  bool in_a_list = false;
  for (const auto& [kind, text] : passages) {
    const bool entry = kind == Passage::Kind::entry;
    if (!out.empty() && !(entry && in_a_list)) out += '\n';
    out += text + '\n';
    in_a_list = entry;
  }
  return out;
}

std::string markdown_outline(const Value& sheet) {
  std::string out;
  for (const auto& [key, field] : sheet.record()) {
    if (!key.starts_with('_')) add_outline(out, key, field, 0);
  }
  return out;
}

}  // namespace goblinpress
