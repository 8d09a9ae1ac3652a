// What a `markdown` box says of how its file is to look.
#pragma once

#include "layout/box.hpp"

namespace goblinpress {

struct ProseRules {
  // From a box that has been read as a column. It takes the keys that mean something else there.
  explicit ProseRules(Box& box);

  int columns;
  double gutter;
  Align align;
  Record styles;  // for each element, the keys of a box
};

}  // namespace goblinpress
