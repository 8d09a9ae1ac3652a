#include "generators/figure/clearance.hpp"

#include <algorithm>

namespace goblinpress {

Obstacles::Obstacles(const Sketch& sketch, double margin) : margin_(margin) {
  for (const Shape& shape : sketch) {
    const auto* form = std::get_if<std::shared_ptr<Form>>(&shape);
    if (form == nullptr) continue;
    Polygon& polygon = polygons_.emplace_back();
    polygon.edge = points_along((*form)->curve, margin);
    for (const Point point : polygon.edge) polygon.bounds.include(point);
  }
}

bool Obstacles::touch(Point point) const {
  return std::ranges::any_of(polygons_, [&](const Polygon& polygon) {
    if (!polygon.bounds.overlaps(Rect::at(point, {}).grown(margin_))) return false;
    bool inside = false;
    Point before = polygon.edge.back();
    for (const Point at : polygon.edge) {
      if (dot(at - point, at - point) < margin_ * margin_) return true;
      if ((at.y > point.y) != (before.y > point.y) &&
          point.x < std::lerp(at.x, before.x, (point.y - at.y) / (before.y - at.y))) {
        inside = !inside;
      }
      before = at;
    }
    return inside;
  });
}

std::vector<Point> edge_points(const Sketch& sketch, double spacing) {
  std::vector<Point> points;
  for (const Shape& shape : sketch) {
    if (const auto* form = std::get_if<std::shared_ptr<Form>>(&shape))
      std::ranges::copy(points_along((*form)->curve, spacing), std::back_inserter(points));
  }
  return points;
}

}  // namespace goblinpress
