// Points, rectangles and transforms. y grows downward, and angles are in degrees, clockwise.
#pragma once

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

namespace goblinpress {

constexpr double points_per_inch = 72;
constexpr double points_per_mm = points_per_inch / 25.4;

// To the nearest whole number, within 2^51. Unlike the library's, it is neither a call nor a
// branch.
inline double nearest(double number) {
  constexpr double no_room_for_fractions = 0x1.8p52;
  return (number + no_room_for_fractions) - no_room_for_fractions;
}

struct Point {
  double x = 0;
  double y = 0;

  friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend Point operator-(Point a) { return {-a.x, -a.y}; }
  friend Point operator*(Point a, double k) { return {a.x * k, a.y * k}; }
  bool operator==(const Point&) const = default;
};

// Both coordinates in one register, for the few loops that most of a page passes through.
using Pair [[gnu::vector_size(2 * sizeof(double))]] = double;
[[gnu::always_inline]] inline Pair pair_of(Point point) {
  return Pair{point.x, point.y};
}
[[gnu::always_inline]] inline Point point_of(Pair pair) {
  return {pair[0], pair[1]};
}

inline double dot(Point a, Point b) {
  return a.x * b.x + a.y * b.y;
}
inline double cross(Point a, Point b) {
  return a.x * b.y - a.y * b.x;
}
inline double length(Point a) {
  return std::sqrt(dot(a, a));
}
[[gnu::always_inline]] inline Point unit(Point a) {
  const double size = length(a);
  return size > 1e-9 ? a * (1 / size) : Point{1, 0};
}
// A quarter turn clockwise.
inline Point across(Point a) {
  return {-a.y, a.x};
}
inline Point lerp(Point a, Point b, double t) {
  return a + (b - a) * t;
}
inline Point heading(double degrees) {
  const double radians = degrees * std::numbers::pi / 180;
  return {std::cos(radians), std::sin(radians)};
}
inline double angle_of(Point a) {
  return std::atan2(a.y, a.x) * 180 / std::numbers::pi;
}

struct Size {
  double width = 0;
  double height = 0;

  Size turned() const { return {height, width}; }
  // With its longer side across.
  Size lying() const { return {std::max(width, height), std::min(width, height)}; }
  bool operator==(const Size&) const = default;
};

struct Rect {
  double left = 0;
  double top = 0;
  double right = 0;
  double bottom = 0;

  // Holds nothing, ready to grow.
  static Rect none() {
    constexpr double far = std::numeric_limits<double>::infinity();
    return {far, far, -far, -far};
  }
  static Rect at(Point corner, Size size) {
    return {corner.x, corner.y, corner.x + size.width, corner.y + size.height};
  }

  double width() const { return right - left; }
  double height() const { return bottom - top; }
  Point corner() const { return {left, top}; }
  Point centre() const { return {(left + right) / 2, (top + bottom) / 2}; }
  bool empty() const { return right <= left || bottom <= top; }
  Rect grown(double by) const { return {left - by, top - by, right + by, bottom + by}; }
  bool overlaps(const Rect& other) const {
    return left < other.right && other.left < right && top < other.bottom && other.top < bottom;
  }
  void include(const Rect& other) {
    *this = {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
             std::max(bottom, other.bottom)};
  }
  void include(Point p) { include(Rect{p.x, p.y, p.x, p.y}); }
  bool operator==(const Rect&) const = default;
};

// Where the x axis, the y axis and the origin go.
struct Transform {
  Point x{1, 0};
  Point y{0, 1};
  Point origin;

  // Scales, then turns, then moves.
  static Transform place(Point at, double degrees = 0, Point scale = {1, 1}) {
    const Point direction = degrees == 0 ? Point{1, 0} : heading(degrees);
    return {direction * scale.x, across(direction) * scale.y, at};
  }

  [[gnu::always_inline]] Point operator()(Point p) const { return origin + x * p.x + y * p.y; }
  // The upright rectangle around it.
  Rect around(const Rect& rect) const {
    Rect all = Rect::none();
    for (const double across : {rect.left, rect.right}) {
      for (const double down : {rect.top, rect.bottom}) all.include((*this)({across, down}));
    }
    return all;
  }
  // Applies inner first.
  Transform operator*(const Transform& inner) const {
    return {x * inner.x.x + y * inner.x.y, x * inner.y.x + y * inner.y.y, (*this)(inner.origin)};
  }
  bool operator==(const Transform&) const = default;
};

}  // namespace goblinpress
