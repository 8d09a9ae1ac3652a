// Shapes in their final places, not yet inked. Warping first and inking last keeps line weight and
// the direction of light the same everywhere, however a part was stretched or mirrored.
#pragma once

#include <memory>
#include <variant>

#include "base/color.hpp"
#include "ink/curve.hpp"

namespace goblinpress {

// A brush stroke.
struct Line {
  Curve curve;
  Color color;
  double width = 2;
  double ends = .15;  // its width at the tips, as a share
};

// Flat colour with no outline.
struct Blob {
  Curve curve;
  Color color;
};

struct Dots {
  Curve curve;
  Color color;
  double width = 1;
  double spacing = 5;  // 0 for a solid line
};

// Hatching that hangs from the lower edge of a curve.
struct Fringe {
  Curve curve;
  double depth = 0;
};

struct Form;
using Shape = std::variant<Line, Blob, Dots, Fringe, std::shared_ptr<Form>>;
using Sketch = std::vector<Shape>;

// A filled and outlined shape, with all that is clipped to it.
struct Form {
  Curve curve;
  Color fill;
  double width = 2.5;
  double rim = 5;     // depth of the shadow on the side away from the light
  double hatch = 0;   // length of the hatching there
  bool open = false;  // the closing edge has no outline, so it melts into what is behind
  bool bold = true;   // it counts toward the heavier silhouette
  std::vector<Blob> tints;
  std::vector<Curve> shadows;
  Sketch marks;
  int depth = 1;  // counting the forms that it is drawn inside
};

Rect bounds(const Sketch& sketch);
// Around all the ink that a shape could leave, with lines of that weight.
Rect reach(const Shape& shape, double weight);

}  // namespace goblinpress
