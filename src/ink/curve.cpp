#include "ink/curve.hpp"

#include <fmt/format.h>

#include <optional>

#include "base/budget.hpp"
#include "base/error.hpp"
#include "base/words.hpp"

namespace goblinpress {
namespace {

constexpr std::string_view blanks = " \t\r\n";

Point parse_point(std::string_view word, bool one_will_do) {
  constexpr double farthest = 10'000;
  const std::string_view numbers = trimmed(word, ",");
  const std::size_t comma = numbers.find(',');
  const bool alone = comma == std::string_view::npos;
  const auto x = parsed<double>(numbers.substr(0, comma));
  const auto y = alone ? x : parsed<double>(trimmed(numbers.substr(comma), ","));
  if (!x || !y || !(std::abs(*x) <= farthest && std::abs(*y) <= farthest) ||
      (alone && !one_will_do))
    throw Error(fmt::format("'{}' is not a point", word), "write x,y with each within 10,000");
  return {*x, *y};
}

std::vector<Knot> knots_from(const std::vector<std::string_view>& words) {
  std::vector<Knot> knots;
  knots.reserve(words.size());
  for (std::string_view word : words) {
    const bool corner = word.ends_with('!');
    word.remove_suffix(corner ? 1 : 0);
    knots.push_back({parse_point(word, false), corner});
  }
  return knots;
}

}  // namespace

Cubic Cubic::piece(double t0, double t1) const {
  const auto blossom = [&](double u, double v, double w) {
    const Point middle = lerp(leaving, arriving, u);
    return lerp(lerp(lerp(from, leaving, u), middle, v), lerp(middle, lerp(arriving, to, u), v), w);
  };
  return {at(t0), blossom(t0, t0, t1), blossom(t0, t1, t1), at(t1), corner && t0 == 0};
}

Curve spline(const std::vector<Knot>& knots, bool closed) {
  const std::size_t count = knots.size();
  const auto after = [&](std::size_t i) { return i + 1 == count ? 0 : i + 1; };
  const auto heading_from = [&](std::size_t i) { return unit(knots[after(i)].at - knots[i].at); };
  const auto tangent = [&](std::size_t i, Point arriving, Point leaving) -> std::optional<Point> {
    if (knots[i].corner || (!closed && (i == 0 || i + 1 == count))) return std::nullopt;
    return unit(arriving + leaving);
  };
  Budget::spend_steps(2 * count);
  Budget::spend_bytes(count * sizeof(Cubic));
  Curve curve;
  if (count == 0) return curve;
  curve.reserve(count);
  Point chord = heading_from(0);
  std::optional<Point> start = tangent(0, heading_from(count - 1), chord);
  for (std::size_t i = 0; i + (closed ? 0 : 1) < count; ++i) {
    const Point from = knots[i].at;
    const Point to = knots[after(i)].at;
    const Point next_chord = heading_from(after(i));
    const std::optional<Point> end = tangent(after(i), chord, next_chord);
    const double handle = length(to - from) * .34;
    // At a corner the curve leans away from its other end's tangent, as an arc would.
    const auto free_end = [&](std::optional<Point> other) {
      return other ? unit(chord * 3 - *other) : chord;
    };
    curve.push_back({from, from + (start ? *start : free_end(end)) * handle,
                     to - (end ? *end : free_end(start)) * handle, to, knots[i].corner});
    chord = next_chord;
    start = end;
  }
  return curve;
}

Curve oval(Point centre, Point radii) {
  constexpr double handle = .5523;
  const Transform place = Transform::place(centre, 0, radii);
  Curve curve;
  for (Point from{1, 0}; curve.size() < 4; from = across(from)) {
    const Point to = across(from);
    curve.push_back({place(from), place(from + to * handle), place(to + from * handle), place(to)});
  }
  return curve;
}

std::vector<Knot> parse_knots(std::string_view text) {
  return knots_from(split(text, blanks));
}

std::vector<Curve> parse_curves(std::string_view text, bool closed) {
  Budget::spend_steps(text.size() / 4);
  std::vector<Curve> curves;
  for (const std::string_view one : split(text, "|")) {
    const auto words = split(one, blanks);
    if (words.size() < 2) throw Error(fmt::format("'{}' needs at least two points", one));
    if (words[0] != "oval") {
      curves.push_back(spline(knots_from(words), closed));
    } else if (words.size() == 3) {
      curves.push_back(oval(parse_point(words[1], false), parse_point(words[2], true)));
    } else {
      throw Error(fmt::format("'{}' is not an oval", one), "write oval x,y r or oval x,y rx,ry");
    }
  }
  if (curves.empty()) throw Error("a shape needs at least two points");
  return curves;
}

double span(const Curve& curve) {
  double total = 0;
  for (const Cubic& cubic : curve) total += cubic.span();
  return total;
}

Rect around_handles(const Curve& curve) {
  Rect rect = Rect::none();
  for (const Cubic& cubic : curve) {
    rect.include(cubic.from);
    rect.include(cubic.leaving);
    rect.include(cubic.arriving);
    rect.include(cubic.to);
  }
  return rect;
}

Sample along(const Curve& curve, double share) {
  Budget::spend_steps(1 + curve.size() / 2);
  double left = std::max(share, 0.0) * span(curve);
  for (const Cubic& cubic : curve) {
    const double size = cubic.span();
    if (left < size) return {cubic.at(left / size), cubic.tangent(left / size)};
    left -= size;
  }
  return {curve.back().to, curve.back().tangent(1)};
}

std::vector<Sample> samples(const Curve& curve, double spacing) {
  std::vector<Sample> found;
  found.reserve(4 * curve.size());
  step_along(curve, spacing, [&](const Cubic& cubic, double t) {
    found.push_back({cubic.at(t), cubic.tangent(t)});
  });
  return found;
}

std::vector<Point> points_along(const Curve& curve, double spacing) {
  std::vector<Point> found;
  found.reserve(4 * curve.size());
  step_along(curve, spacing, [&](const Cubic& cubic, double t) { found.push_back(cubic.at(t)); });
  return found;
}

double winding(const Curve& curve) {
  double area = cross(curve.back().to, curve.front().from);
  for (const Cubic& c : curve) {
    area += cross(c.from, c.leaving) + cross(c.leaving, c.arriving) + cross(c.arriving, c.to);
  }
  return area > 0 ? 1 : -1;
}

Curve moved(Curve curve, Point by) {
  for (Cubic& c : curve) c = {c.from + by, c.leaving + by, c.arriving + by, c.to + by, c.corner};
  return curve;
}

void add_contour(Path& path, std::span<const Cubic> curve, bool closed, Point by) {
  if (path.empty()) {
    // With room for a rectangle, which a shadow adds.
    path.verbs.reserve(curve.size() + 7);
    path.points.reserve(3 * curve.size() + 5);
  }
  path.move(curve.front().from + by);
  path.verbs.insert(path.verbs.end(), curve.size(), Path::Verb::curve);
  Point* point = path.more_points(3 * curve.size());
  for (const Cubic& cubic : curve) {
    *point++ = cubic.leaving + by;
    *point++ = cubic.arriving + by;
    *point++ = cubic.to + by;
  }
  if (closed) path.close();
}

Path open_path(const Curve& curve) {
  Path path;
  add_contour(path, curve, false);
  return path;
}

Path closed_path(const Curve& curve, Point by) {
  Path path;
  add_contour(path, curve, true, by);
  return path;
}

Curve tufted(const Curve& curve, double depth, double spacing, Point sweep, Stream& stream) {
  const double total = span(curve);
  const double outward = -winding(curve);
  std::vector<Knot> knots;
  double done = 0;
  while (done < total - spacing / 3) {
    Budget::spend_bytes(3 * sizeof(Knot));
    const double step = spacing * stream.real(.7, 1.3);
    const Point root = along(curve, done / total).at;
    const Sample middle = along(curve, (done + step / 2) / total);
    const Point tip =
        middle.at + across(middle.tangent) * (outward * depth * stream.real(.6, 1.3)) + sweep;
    knots.insert(knots.end(), {{root, true}, {lerp(root, tip, .55) - sweep * .25}, {tip, true}});
    done += step;
  }
  return knots.empty() ? curve : spline(knots, true);
}

Curve lobed(const Curve& curve, double depth, double spacing, Stream& stream) {
  constexpr double fewest = 3;
  const double outward = -winding(curve);
  const double count = std::max(fewest, std::round(span(curve) / spacing));
  Budget::spend_bytes(static_cast<std::size_t>(std::min(count, 1e9)) * sizeof(Cubic));
  Curve lobes;
  Point from = curve.front().from;
  for (int i = 1; i <= count; ++i) {
    const Point to =
        i < count ? along(curve, (i + stream.real(-.28, .28)) / count).at : curve.front().from;
    // A bézier reaches three quarters of the way to its handles.
    const Point out = across(to - from) * (outward * depth / spacing / .75 * stream.real(.8, 1.2));
    lobes.push_back({from, lerp(from, to, .04) + out, lerp(from, to, .96) + out, to, true});
    from = to;
  }
  return lobes;
}

Point bent(Point point, const Curve& spine, const std::vector<double>& girths) {
  const double share = std::clamp(point.x / 100, 0.0, 1.0);
  const Sample on = along(spine, share);
  const double stop = share * static_cast<double>(girths.size() - 1);
  const auto before = static_cast<std::size_t>(stop);
  const double girth = std::lerp(girths[before], girths[std::min(before + 1, girths.size() - 1)],
                                 stop - std::floor(stop));
  const double beyond = (point.x / 100 - share) * span(spine);
  return on.at + on.tangent * beyond + across(on.tangent) * (point.y * girth / 10);
}

}  // namespace goblinpress
