#pragma once

#include <string>
#include <string_view>

namespace goblinpress {

std::string base64(std::string_view bytes);
// It passes over spaces, line breaks and padding.
std::string from_base64(std::string_view text);

}  // namespace goblinpress
