#include "image/scene.hpp"

namespace goblinpress::scene {
namespace {

Rect common_part(const Rect& a, const Rect& b) {
  return {std::max(a.left, b.left), std::max(a.top, b.top), std::min(a.right, b.right),
          std::min(a.bottom, b.bottom)};
}

Rect bounds_of(const Shape& shape) {
  const double reach = shape.pen ? shape.pen->width * std::max(2.0, shape.pen->miter_limit) / 2 : 0;
  return shape.transform.around(shape.path.bounds().grown(reach));
}

Rect bounds_of(const Bitmap& bitmap) {
  return bitmap.transform.around({0, 0, 1, 1});
}

}  // namespace

Rect bounds_of(const Layer& layer) {
  Rect all = Rect::none();
  for (const Item& item : layer.items) {
    const Rect own = std::visit([](const auto& each) { return bounds_of(each); }, item);
    if (!own.empty()) all.include(own);
  }
  if (!layer.clip.empty()) all = common_part(all, layer.clip.bounds());
  all = common_part(all, {0, 0, side, side});
  return all.empty() ? Rect{} : all;
}

Transform inverse_of(const Transform& transform) {
  const auto& [x, y, origin] = transform;
  const double scale = 1 / cross(x, y);
  Transform back{Point{y.y, -x.y} * scale, Point{-y.x, x.x} * scale, {}};
  back.origin = -back(origin);
  return back;
}

Transform onto(const Rect& rect) {
  return {{rect.width(), 0}, {0, rect.height()}, rect.corner()};
}

Transform into(const Rect& rect) {
  return onto(rect) * onto({0, 0, 1 / side, 1 / side});
}

}  // namespace goblinpress::scene
