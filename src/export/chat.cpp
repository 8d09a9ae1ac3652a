#include "export/chat.hpp"

#include <algorithm>
#include <array>

#include "base/words.hpp"

namespace goblinpress {
namespace {

constexpr std::string_view code_indent = "    ";

// In bytes, and of whole characters.
std::size_t length_that_fits(std::string_view text, std::size_t longest) {
  std::size_t counted = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const auto byte = static_cast<unsigned char>(text[at]);
    if ((byte & 0xc0) == 0x80) continue;
    counted += byte >= 0xf0 ? 2 : 1;
    if (counted > longest) return at;
  }
  return text.size();
}

bool ends_in_heading(std::string_view text) {
  text = text.substr(0, text.find_last_not_of('\n') + 1);
  return text.substr(text.rfind('\n') + 1).starts_with('#');
}

// A message may end where the text before it and the text after it are like this.
using Joint = bool (*)(std::string_view before, std::string_view after);

// From the largest: a section, a block, a list's entry, a line, a sentence and a word.
constexpr std::array joints{Joint{[](std::string_view /*before*/, std::string_view after) {
                              return after.starts_with("\n\n#");
                            }},
                            Joint{[](std::string_view /*before*/, std::string_view after) {
                              return after.starts_with("\n\n");
                            }},
                            Joint{[](std::string_view /*before*/, std::string_view after) {
                              return after.starts_with('\n') && !after.starts_with("\n ");
                            }},
                            Joint{[](std::string_view /*before*/, std::string_view after) {
                              return after.starts_with('\n');
                            }},
                            Joint{[](std::string_view before, std::string_view after) {
                              return before.ends_with('.') && after.starts_with(' ');
                            }},
                            Joint{[](std::string_view /*before*/, std::string_view after) {
                              return after.starts_with(' ');
                            }}};

std::size_t end_of_message(std::string_view text, std::size_t longest) {
  const std::size_t room = length_that_fits(text, longest);
  if (room == text.size()) return room;
  for (const Joint is_joint : joints) {
    for (std::size_t at = room; at > room / 3; --at) {
      const std::string_view before = text.substr(0, at);
      if (is_joint(before, text.substr(at)) && !ends_in_heading(before)) return at;
    }
  }
  // A backslash stays with the character that it escapes.
  const std::size_t backslashes = room - (text.find_last_not_of('\\', room - 1) + 1);
  return room - backslashes % 2;
}

// The fences take no more room than the indents of two lines.
std::string fenced_if_code(std::string_view block) {
  const std::vector<std::string_view> lines = split(block, "\n");
  const auto is_code = [](std::string_view line) {
    return line.starts_with(code_indent) && line.find("```") == std::string_view::npos;
  };
  if (lines.size() < 2 || !std::ranges::all_of(lines, is_code)) return std::string(block);
  std::string fenced = "```\n";
  for (const std::string_view line : lines) fenced.append(line.substr(code_indent.size())) += '\n';
  return fenced + "```";
}

// A table's head becomes a line of its own, and each row an entry of a list.
std::string with_tables_as_lists(std::string_view text) {
  constexpr std::string_view bar = " | ";
  std::string plain;
  bool in_table = false;
  while (!text.empty()) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    if (in_table && line.starts_with("|---")) continue;
    const bool is_row = line.size() >= 4 && line.starts_with("| ") && line.ends_with(" |");
    std::string words(is_row ? line.substr(2, line.size() - 4) : line);
    for (auto at = words.find(bar); is_row && at != std::string::npos; at = words.find(bar, at))
      words.replace(at, bar.size(), " · ");
    plain += (is_row && in_table ? "- " : "") + words + "\n";
    in_table = is_row;
  }
  return plain;
}

std::string message_of(std::string_view text) {
  std::string message;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find("\n\n"), text.size());
    message += (message.empty() ? "" : "\n\n") + fenced_if_code(text.substr(0, end));
    text.remove_prefix(std::min(end + 2, text.size()));
  }
  return message + "\n";
}

}  // namespace

std::vector<std::string> chat_messages(std::string_view markdown, std::size_t longest) {
  std::vector<std::string> messages;
  const std::string whole = with_tables_as_lists(markdown);
  std::string_view rest(whole.data(), whole.find_last_not_of(" \n") + 1);
  while (!rest.empty()) {
    const std::size_t end = end_of_message(rest, longest - 1);  // less the last line's end
    messages.push_back(message_of(rest.substr(0, end)));
    rest.remove_prefix(end);
    const char* blank = rest.starts_with('\n') ? "\n" : " ";
    rest.remove_prefix(std::min(rest.find_first_not_of(blank), rest.size()));
  }
  return messages;
}

}  // namespace goblinpress
