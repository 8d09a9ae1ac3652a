#pragma once

#include <string>

#include "page/page.hpp"

namespace goblinpress {

// SVG for a live preview. cairo's takes over ten times as long to write, and is several times as
// large for a browser to read. Text is outlines, so nothing that a user typed reaches the markup.
std::string screen_svg(const Page& page);

}  // namespace goblinpress
