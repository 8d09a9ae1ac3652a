#pragma once

#include "page/page.hpp"

namespace goblinpress {

// The first board in the drawing, as a page of its own that is one inch a square from edge to edge.
// So a picture of it has as many pixels a square as dots an inch. The page's drawing has the board.
std::optional<Page> board_page(const Drawing& drawing);

}  // namespace goblinpress
