// The display list: all that a back end needs, and nothing left for it to decide.
#pragma once

#include <memory>
#include <variant>
#include <vector>

#include "base/color.hpp"
#include "base/path.hpp"
#include "text/paragraph.hpp"

namespace goblinpress {

struct Fill {
  Path path;
  Color color;
  bool even_odd = false;
};

// With round caps and joins. A dash of length zero is a dot.
struct Stroke {
  Path path;
  Color color;
  double width = 1;
  std::vector<double> dashes;
};

struct Drawing;

// Content that recurs is shared between groups, so a back end can store it once.
struct Group {
  Transform transform;
  Path clip;  // in the content's space; empty for none
  std::shared_ptr<const Drawing> content;
};

using Mark = std::variant<Fill, Stroke, GlyphRun, Group>;

struct Drawing {
  std::vector<Mark> marks;

  void add_group(Drawing content, const Transform& transform, Path clip = {});
};

// In points, from the top left corner.
struct Page {
  Size size;
  Drawing drawing;
};

}  // namespace goblinpress
