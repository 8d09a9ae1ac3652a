#include "sheet/comments.hpp"

#include "pack/toml_shape.hpp"

namespace goblinpress {

bool has_comments(const File& file) {
  // Outside its strings, neither syntax has another use for either mark.
  constexpr std::string_view marks = "#/\"'";
  const std::string_view text = file.bytes;
  for (auto at = text.find_first_of(marks); at != std::string_view::npos;
       at = text.find_first_of(marks, end_of_string(text, at) + 1)) {
    if (text[at] == '#' || text[at] == '/') return true;
  }
  return false;
}

}  // namespace goblinpress
