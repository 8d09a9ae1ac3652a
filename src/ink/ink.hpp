// Inks a sketch: tapered strokes, outlines that swell in shadow, rim shadows and hatching.
#pragma once

#include "expr/expression.hpp"
#include "ink/sketch.hpp"
#include "page/page.hpp"

namespace goblinpress {

struct Inking {
  Color ink;
  double weight = 1;      // multiplies every line's width
  double unevenness = 1;  // how much the pressure varies
  double silhouette = 0;  // a stroke under everything, which thickens only the outer edge
  bool line_only = false;
  double scale = 1;     // points on the paper for each of the sketch's units
  bool steady = false;  // ruled lines show the least flaw, so they are placed more finely

  // A scope has the `ink` colour, and `line_only` where only black may be used.
  static Inking in(const Scope& palette, double unevenness, double silhouette = 0);
  double grain() const { return freehand_grain / (steady ? 2 * scale : scale); }
  // In line only, an area is white unless it is very dark, and a stroke is ink unless it is pale
  // or broad enough to be shading.
  Color area(Color color) const;
  Color stroke(Color color, double width) const;
};

Drawing ink(const Sketch& sketch, const Inking& inking, Stream stream);

}  // namespace goblinpress
