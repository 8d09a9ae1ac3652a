// Universal VTT: one JSON file with a board's picture, walls and doors, for virtual tabletops.
#pragma once

#include <string>

#include "page/page.hpp"

namespace goblinpress {

// The page is from board_page().
std::string render_universal_vtt(const Page& page, int pixels_a_square);

}  // namespace goblinpress
