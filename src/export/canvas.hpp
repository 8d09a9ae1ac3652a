#pragma once

#include "base/value.hpp"
#include "page/page.hpp"

namespace goblinpress {

// The display list as values that a browser can paint on a canvas, which takes a fraction of the
// time that it needs for the same page as SVG or PNG. `drawings` are lists of marks, with the page
// last. Each of the page's own has its `reach`, and a `key` that any page has for the same mark.
// `glyphs` are outlines at 1,000 to the em. Paths are SVG's path data, and `images` are SVG files.
Value canvas_list(const Page& page);

}  // namespace goblinpress
