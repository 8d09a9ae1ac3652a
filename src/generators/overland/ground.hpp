#pragma once

#include "expr/expression.hpp"
#include "generators/overland/landscape.hpp"
#include "ink/ink.hpp"

namespace goblinpress {

// All that lies flat on a map: washes of colour, water, rock, city blocks, the grid's ticks and the
// trails. The terrain's colours, in `look`, come before the theme's.
Drawing draw_ground(const Landscape& landscape, const Value& look, const Scope& colors,
                    const Inking& inking, Stream stream);

}  // namespace goblinpress
