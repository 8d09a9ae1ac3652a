#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace goblinpress {

// A Markdown document as messages of at most `longest` characters, counted as UTF-16 does. Each
// ends at the largest joint that leaves it a third full, and never with a heading. Indented code is
// fenced and tables become lists, since chat shows neither.
std::vector<std::string> chat_messages(std::string_view markdown, std::size_t longest);

}  // namespace goblinpress
