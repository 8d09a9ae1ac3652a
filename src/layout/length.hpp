#pragma once

#include "base/geometry.hpp"
#include "base/value.hpp"

namespace goblinpress {

// How large a box is along one axis.
struct Length {
  enum class Unit { automatic, points, share };
  Unit unit = Unit::automatic;
  double amount = 0;

  // "auto", "2fr", or a distance.
  static Length from(const Value& value);
  bool fixed() const { return unit == Unit::points; }
  double share() const { return unit == Unit::share ? amount : 0; }
};

// "12mm", "9pt" or "1in", in points.
double distance_from(const Value& value);

struct Edges {
  double top = 0;
  double right = 0;
  double bottom = 0;
  double left = 0;

  // One distance for all, two for top-and-bottom and the sides, or four clockwise from the top.
  static Edges from(const Value& value);
  double least() const { return std::min({top, right, bottom, left}); }
  Rect inside(const Rect& rect) const {
    return {rect.left + left, rect.top + top, rect.right - right, rect.bottom - bottom};
  }
};

}  // namespace goblinpress
