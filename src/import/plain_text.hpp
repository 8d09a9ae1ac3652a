// What a file's text is rid of before any reader sees it. Each adds a note if it changes anything.
#pragma once

#include "import/draft.hpp"

namespace goblinpress::importing {

// Without a terminal's codes for colour and the like. `escape` is how the file spells their start.
std::string without_terminal_codes(std::string_view text, std::string_view escape, Texts& notes);
// "１～３" as "1-3", and "２ｄ６" as "2d6". Full-width marks that are no part of a number stay.
std::string with_plain_digits(std::string_view text, Texts& notes);

}  // namespace goblinpress::importing
