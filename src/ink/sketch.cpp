#include "ink/sketch.hpp"

namespace goblinpress {
namespace {

const Curve& curve_of(const std::shared_ptr<Form>& form) {
  return form->curve;
}

template <class Plain>
const Curve& curve_of(const Plain& shape) {
  return shape.curve;
}

double breadth_of(const std::shared_ptr<Form>& form) {
  return form->width;
}
double breadth_of(const Blob& /*blob*/) {
  return 0;
}
double breadth_of(const Fringe& fringe) {
  return fringe.depth;
}
template <class Stroked>
double breadth_of(const Stroked& shape) {
  return shape.width;
}

}  // namespace

Rect bounds(const Sketch& sketch) {
  Rect rect = Rect::none();
  for (const Shape& shape : sketch) {
    for (const Cubic& cubic :
         std::visit([](const auto& s) -> const Curve& { return curve_of(s); }, shape)) {
      rect.include(cubic.from);
      rect.include(cubic.at(.33));
      rect.include(cubic.at(.67));
      rect.include(cubic.to);
    }
  }
  return rect;
}

Rect reach(const Shape& shape, double weight) {
  return std::visit(
      [&](const auto& each) {
        return around_handles(curve_of(each))
            .grown(1 + 2 * std::max(weight, 1.0) * std::abs(breadth_of(each)));
      },
      shape);
}

}  // namespace goblinpress
