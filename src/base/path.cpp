#include "base/path.hpp"

namespace goblinpress {

void Path::move(Point to) {
  verbs.push_back(Verb::move);
  points.push_back(to);
}

void Path::line(Point to) {
  verbs.push_back(Verb::line);
  points.push_back(to);
}

void Path::curve(Point leaving, Point arriving, Point to) {
  verbs.push_back(Verb::curve);
  points.insert(points.end(), {leaving, arriving, to});
}

void Path::rectangle(const Rect& rect) {
  move({rect.left, rect.top});
  line({rect.right, rect.top});
  line({rect.right, rect.bottom});
  line({rect.left, rect.bottom});
  close();
}

void Path::append(const Path& other, const Transform& transform) {
  verbs.insert(verbs.end(), other.verbs.begin(), other.verbs.end());
  for (const Point point : other.points) points.push_back(transform(point));
}

Rect Path::bounds() const {
  Rect rect = Rect::none();
  for (const Point point : points) rect.include(point);
  return rect;
}

}  // namespace goblinpress
