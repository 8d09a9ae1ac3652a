// Letters in a picture. Filling each one's outline takes a quarter of a page's time, and cairo's
// own cache snaps them to whole pixels. So a thread keeps their coverage, at fractions of a pixel.
#pragma once

#include <cairo.h>

#include "text/paragraph.hpp"

namespace goblinpress {

// In the current colour. It declines text that is turned, large, or too small to bear the rounding.
bool stamp_glyphs(cairo_t* cairo, const GlyphRun& run);

}  // namespace goblinpress
