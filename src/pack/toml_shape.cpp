#include "pack/toml_shape.hpp"

#include <algorithm>
#include <vector>

#include "pack/files.hpp"

namespace goblinpress {

std::size_t end_of_string(std::string_view text, std::size_t start) {
  const char quote = text[start];
  const std::string_view triple = quote == '"' ? R"(""")" : "'''";
  const bool many_lines = text.substr(start).starts_with(triple);
  for (std::size_t i = start + (many_lines ? 3 : 1); i < text.size(); ++i) {
    if (text[i] == '\\' && quote == '"') {
      ++i;
    } else if (!many_lines && (text[i] == quote || text[i] == '\n')) {
      return i;
    } else if (text[i] == quote && text.substr(i).starts_with(triple)) {
      return std::min(text.find_first_not_of(quote, i), text.size()) - 1;
    }
  }
  return text.size();
}

void refuse_unwieldy_toml(std::string_view text, Place file) {
  std::vector<int> opened{0};  // the depth just inside each open bracket
  int depth = 0;
  std::size_t values = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    switch (text[i]) {
      case '"':
      case '\'':
        i = end_of_string(text, i);
        continue;
      case '#':
        i = std::min(text.find('\n', i), text.size()) - 1;
        continue;
      case '[':
      case '{':
        opened.push_back(++depth);
        ++values;
        break;
      case ']':
      case '}':
        if (opened.size() > 1) opened.pop_back();
        continue;
      case '.':
        ++depth;
        ++values;
        break;
      case ',':
      case '\n':
        depth = opened.back();
        ++values;
        break;
      default:
        continue;
    }
    if (depth <= deepest_in_file && values <= most_values_in_file) continue;
    file.line = 1 + static_cast<int>(std::ranges::count(text.substr(0, i), '\n'));
    throw depth > deepest_in_file ? nested_too_deep(file) : too_many_values(file);
  }
}

}  // namespace goblinpress
