#pragma once

#include <string>

namespace goblinpress {

// "man" for the manual page, or "bash" or "zsh" for that shell's completions.
std::string manual(const std::string& form);

}  // namespace goblinpress
