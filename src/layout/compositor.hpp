// Sets a sheet in a layout.
#pragma once

#include "art/studio.hpp"
#include "layout/node.hpp"

namespace goblinpress {

struct Composed {
  Drawing drawing;
  std::vector<std::string> warnings;  // each names a field
};

// It keeps pictures between sheets, so each thread needs its own.
class Compositor {
 public:
  explicit Compositor(const Design& design)
      : design_(design), studio_(design.parts(), design.theme().colors()) {}

  // `job` holds what a template sees besides the sheet's fields: the seed and the options.
  Composed compose(const Layout& layout, const Value& sheet, const Record& job, Size size);

 private:
  void draw(Composed& out, const Node& node, const Rect& rect, double squeeze);

  const Design& design_;
  Studio studio_;
};

}  // namespace goblinpress
