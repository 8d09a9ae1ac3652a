// Smooth curves through points, as chains of cubic béziers.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "base/budget.hpp"
#include "base/path.hpp"
#include "base/random.hpp"

namespace goblinpress {

// A wave like a sine, from two parabolas. Wobble and pressure need no better, and need many.
inline double wave(double radians) {
  const double turns = radians * (std::numbers::inv_pi / 2);
  const double t = turns - nearest(turns);
  return t * (8 - 16 * std::abs(t));
}

inline Pair wave(Pair radians) {
  constexpr double no_room_for_fractions = 0x1.8p52;
  const Pair turns = radians * (std::numbers::inv_pi / 2);
  const Pair t = turns - ((turns + no_room_for_fractions) - no_room_for_fractions);
  return t * (8 - 16 * (t > -t ? t : -t));
}

struct Knot {
  Point at;
  bool corner = false;
};

struct Cubic {
  Point from;
  Point leaving;
  Point arriving;
  Point to;
  bool corner = false;  // at its start

  Point at(double t) const {
    const double s = 1 - t;
    return from * (s * s * s) + leaving * (3 * s * s * t) + arriving * (3 * s * t * t) +
           to * (t * t * t);
  }
  [[gnu::always_inline]] Point tangent(double t) const {
    const double s = 1 - t;
    return unit((leaving - from) * (s * s) + (arriving - leaving) * (2 * s * t) +
                (to - arriving) * (t * t));
  }
  // Its length, near enough.
  [[gnu::always_inline]] double span() const {
    return (length(to - from) + length(leaving - from) + length(arriving - leaving) +
            length(to - arriving)) /
           2;
  }
  Cubic piece(double t0, double t1) const;
};

using Curve = std::vector<Cubic>;

struct Sample {
  Point at;
  Point tangent;
};

Curve spline(const std::vector<Knot>& knots, bool closed);
Curve oval(Point centre, Point radii);

// "x,y x,y! x,y", where ! marks a corner.
std::vector<Knot> parse_knots(std::string_view text);
// Curves separated by |. Each is knots, or "oval x,y r" or "oval x,y rx,ry".
std::vector<Curve> parse_curves(std::string_view text, bool closed);

double span(const Curve& curve);
// Never too small.
Rect around_handles(const Curve& curve);
// At a share of the way along.
Sample along(const Curve& curve, double share);
// Calls `visit(cubic, t)` at even steps.
template <class Visit>
void step_along(const Curve& curve, double spacing, const Visit& visit) {
  double next = 0;
  for (const Cubic& cubic : curve) {
    const double size = cubic.span();
    Budget::spend_bytes(static_cast<std::size_t>(size / spacing) * 4 * sizeof(Sample));
    while (next < size) {
      visit(cubic, next / size);
      next += spacing;
    }
    next -= size;
  }
}
std::vector<Sample> samples(const Curve& curve, double spacing);
std::vector<Point> points_along(const Curve& curve, double spacing);
// 1 for clockwise and -1 for anticlockwise.
double winding(const Curve& curve);
Curve moved(Curve curve, Point by);
// As one more contour of the path, moved by so much.
void add_contour(Path& path, std::span<const Cubic> curve, bool closed, Point by = {});
Path closed_path(const Curve& curve, Point by = {});
Path open_path(const Curve& curve);

// A closed curve turned into fur, hair or leaves.
Curve tufted(const Curve& curve, double depth, double spacing, Point sweep, Stream& stream);
// A closed curve turned into a cloud or a treetop.
Curve lobed(const Curve& curve, double depth, double spacing, Stream& stream);

// Where a point of a straight strip goes when the strip is laid along a spine. Its x is in percent
// of the way along, and its y in tenths of the girth there. The girths are evenly spaced.
Point bent(Point point, const Curve& spine, const std::vector<double>& girths);

}  // namespace goblinpress
