// Strokes of changing width, as filled outlines. All wind the same way, so any number can share a
// path.
#pragma once

#include <array>

#include "ink/curve.hpp"

namespace goblinpress {

// Rounds the end of a ribbon, from the path's last point.
inline void add_cap(Path& path, Point to, Point direction) {
  constexpr double too_thin_to_round = .9;
  const Point from = path.points.back();
  const double width = length(to - from);
  if (width < too_thin_to_round) return path.line(to);
  path.curve(from + direction * (width * .67), to + direction * (width * .67), to);
}

// The handles of the cubic that passes through four points at t = 0, 1/3, 2/3 and 1.
inline std::array<Point, 2> handles_through(const std::array<Point, 4>& p) {
  return {(p[0] * -5 + p[1] * 18 - p[2] * 9 + p[3] * 2) * (1.0 / 6),
          (p[0] * 2 - p[1] * 9 + p[2] * 18 - p[3] * 5) * (1.0 / 6)};
}

// In a fresh path, for ribbons with so many béziers between them.
inline void make_room(Path& path, std::size_t cubics, std::size_t ribbons) {
  if (!path.empty()) return;
  path.verbs.reserve(2 * cubics + 3 * ribbons);
  path.points.reserve(6 * cubics + 7 * ribbons);
}

// One bézier a side for each of the stroke's own. `width(distance, tangent)` is the width at a
// distance along it, given its direction there. Returns its length.
template <class Width>
double add_ribbon(Path& path, std::span<const Cubic> stroke, const Width& width) {
  thread_local std::vector<Point> far_side;
  far_side.resize(3 * stroke.size() + 1);
  auto far = far_side.begin();
  make_room(path, stroke.size(), 1);
  const std::size_t first = path.points.size();
  std::array<Point, 4> half{};
  double distance = 0;
  for (const Cubic& cubic : stroke) {
    const double size = cubic.span();
    const auto half_at = [&](double t) {
      const Point tangent = cubic.tangent(t);
      return across(tangent) * (width(distance + size * t, tangent) / 2);
    };
    const bool opens = &cubic == stroke.data();
    half = {opens || cubic.corner ? half_at(0) : half[3], half_at(1.0 / 3), half_at(2.0 / 3),
            half_at(1)};
    if (opens) {
      path.move(cubic.from + half[0]);
      *far++ = cubic.from - half[0];
    }
    const auto [leaving, arriving] = handles_through(half);
    path.points.push_back(cubic.leaving + leaving);
    path.points.push_back(cubic.arriving + arriving);
    path.points.push_back(cubic.to + half[3]);
    if (cubic.corner) far[-1] = cubic.from - half[0];
    *far++ = cubic.leaving - leaving;
    *far++ = cubic.arriving - arriving;
    *far++ = cubic.to - half[3];
    distance += size;
  }
  path.verbs.insert(path.verbs.end(), stroke.size(), Path::Verb::curve);
  add_cap(path, far_side.back(), stroke.back().tangent(1));
  path.verbs.insert(path.verbs.end(), stroke.size(), Path::Verb::curve);
  path.points.insert(path.points.end(), far_side.rbegin() + 1, far_side.rend());
  add_cap(path, path.points[first], -stroke.front().tangent(0));
  return distance;
}

// A straight stroke that tapers to a point.
inline void add_wedge(Path& path, Point from, Point to, double width) {
  make_room(path, 0, 6);  // wedges come in rows
  const Point half = across(unit(to - from)) * (width / 2);
  path.verbs.insert(path.verbs.end(), {Path::Verb::move, Path::Verb::line, Path::Verb::line});
  path.points.insert(path.points.end(), {from + half, to, from - half});
}

}  // namespace goblinpress
