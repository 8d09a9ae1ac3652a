// Draws a saved plan: floors, walls, doors, furniture and the game master's marks.
#pragma once

#include "layout/box_type.hpp"

namespace goblinpress::interior {

constexpr const char* usual_fittings = "plan.fittings";

// `with` gives `secrets`, and the anchors of the box's `fittings` name the parts to draw with. The
// result is in the middle of the box, at its `square` or else as large as fits.
Group draw_plan(const BoxContent& content);

}  // namespace goblinpress::interior
