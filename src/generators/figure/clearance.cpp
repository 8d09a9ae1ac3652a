#include "generators/figure/clearance.hpp"

#include <algorithm>

namespace goblinpress {

Obstacles::Obstacles(const Sketch& sketch, double margin) : margin_(margin) {
  for (const Shape& shape : sketch) {
    const auto* form = std::get_if<std::shared_ptr<Form>>(&shape);
    if (form != nullptr)
      polygons_.push_back({&(*form)->curve, around_handles((*form)->curve).grown(margin), {}});
  }
}

bool Obstacles::touch(Point point) {
  return std::ranges::any_of(polygons_, [&](Polygon& polygon) {
    if (!polygon.reach.overlaps(Rect::at(point, {}))) return false;
    if (polygon.edge.empty()) polygon.edge = points_along(*polygon.curve, margin_);
    if (polygon.edge.empty()) return false;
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
