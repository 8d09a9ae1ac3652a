// Inks a sketch: tapered strokes, outlines that swell in shadow, rim shadows and hatching.
#pragma once

#include "art/sketch.hpp"
#include "page/page.hpp"

namespace goblinpress {

struct Inking {
  Color ink;
  double weight = 1;      // multiplies every line's width
  double unevenness = 1;  // how much the pressure varies
  double silhouette = 0;  // a stroke under everything, which thickens only the outer edge
};

Drawing ink(const Sketch& sketch, const Inking& inking, Stream stream);

}  // namespace goblinpress
