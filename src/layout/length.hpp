#pragma once

#include "base/geometry.hpp"
#include "base/value.hpp"

namespace goblinpress {

// How large a box is along one axis.
struct Length {
  enum class Unit { automatic, points, share, percent };
  Unit unit = Unit::automatic;
  double amount = 0;

  // "auto", "2fr", "50%", or a distance.
  static Length from(const Value& value);
  bool fixed() const { return unit == Unit::points; }
  // Fixed, or a percentage: its content has no say.
  bool given() const { return fixed() || unit == Unit::percent; }
  // What a given length comes to in so much room.
  double within(double room) const { return fixed() ? amount : std::max(room, 0.0) * amount / 100; }
  double share() const { return unit == Unit::share ? amount : 0; }
};

// "12mm", "2cm", "9pt" or "1in", in points.
double distance_from(const Value& value);

struct Edges {
  double top = 0;
  double right = 0;
  double bottom = 0;
  double left = 0;

  // One distance for all, two for top-and-bottom and the sides, or four clockwise from the top.
  static Edges from(const Value& value);
  double least() const { return std::min({top, right, bottom, left}); }
  double most() const { return std::max({top, right, bottom, left}); }
  Rect outside(const Rect& rect) const {
    return {rect.left - left, rect.top - top, rect.right + right, rect.bottom + bottom};
  }
  Rect inside(const Rect& rect) const {
    return {rect.left + left, rect.top + top, rect.right - right, rect.bottom - bottom};
  }
};

}  // namespace goblinpress
