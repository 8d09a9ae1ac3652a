#pragma once

#include <cstdint>
#include <vector>

#include "base/geometry.hpp"

namespace goblinpress {

// Lines and cubic béziers. A fill closes every contour, so `close` matters only to strokes.
struct Path {
  enum class Verb : std::uint8_t { move, line, curve, close };

  std::vector<Verb> verbs;
  std::vector<Point> points;

  static int points_of(Verb verb) {
    return verb == Verb::curve ? 3 : static_cast<int>(verb != Verb::close);
  }

  bool empty() const { return verbs.empty(); }
  void move(Point to);
  void line(Point to);
  void curve(Point leaving, Point arriving, Point to);
  void close() { verbs.push_back(Verb::close); }
  // For the caller to fill, and to give their verbs.
  Point* more_points(std::size_t count) {
    points.resize(points.size() + count);
    return &points[points.size() - count];
  }
  void rectangle(const Rect& rect);
  void append(const Path& other, const Transform& transform = {});
  // Around the control points, so never too small.
  Rect bounds() const;
  bool operator==(const Path&) const = default;
};

}  // namespace goblinpress
