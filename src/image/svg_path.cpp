#include "image/svg_path.hpp"

#include <array>

#include "base/words.hpp"
#include "image/svg_values.hpp"

namespace goblinpress::svg {
namespace {

// Part of the unit circle, from where the path is, in pieces of at most a quarter.
void add_arc(Path& path, const Transform& oval, double start, double sweep) {
  const int pieces = std::max(1, static_cast<int>(std::ceil(std::abs(sweep) / 90 - 1e-6)));
  const double step = sweep / pieces;
  const double handle = 4 * heading(step / 4).y / heading(step / 4).x / 3;
  for (int i = 0; i < pieces; ++i) {
    const Point from = heading(start + i * step);
    const Point to = heading(start + (i + 1) * step);
    path.curve(oval(from + across(from) * handle), oval(to - across(to) * handle), oval(to));
  }
}

class PathData {
 public:
  explicit PathData(Tally& tally) : tally_(tally) {}

  Path read(std::string_view data) {
    Scanner scanner(data);
    for (char command = 0; !scanner.done();) {
      const char written = scanner.one_of(path_.empty() ? "Mm" : "MmLlHhVvCcSsQqTtAaZz");
      if (written != 0) command = written;
      const std::size_t before = path_.points.size();
      if (command == 0 || !follow(command, scanner)) {
        tally_.omit("the end of a path that has a mistake");
        break;
      }
      tally_.spend_points(1 + path_.points.size() - before);
      // More numbers repeat the command, but after a move they are lines.
      if (command == 'M' || command == 'm') --command;
      if (command == 'Z' || command == 'z') command = 0;
    }
    return std::move(path_);
  }

 private:
  using Operands = std::array<double, 7>;

  bool follow(char command, Scanner& scanner) {
    constexpr std::string_view commands = "ZHVMLTSQCA";
    constexpr std::array<std::size_t, 10> counts{0, 1, 1, 2, 2, 2, 4, 4, 6, 7};
    const bool relative = command >= 'a';
    const char sort = relative ? static_cast<char>(command - 'a' + 'A') : command;
    Operands given{};
    for (std::size_t i = 0; i < counts[commands.find(sort)]; ++i) {
      const auto number = sort == 'A' && (i == 3 || i == 4) ? scanner.flag() : scanner.number();
      if (!number) return false;
      given[i] = *number;
    }
    if (last_ == 'Z' && sort != 'M') path_.move(at_);
    draw(sort, given, relative ? at_ : Point{});
    at_ = sort == 'Z' ? start_ : path_.points.back();
    last_ = sort;
    return true;
  }

  void draw(char sort, const Operands& given, Point origin) {
    const auto point = [&](std::size_t i) { return origin + Point{given[i], given[i + 1]}; };
    const auto mirrored = [&](std::string_view after) {
      return after.find(last_) == std::string_view::npos ? at_ : at_ * 2 - handle_;
    };
    switch (sort) {
      case 'M':
        return path_.move(start_ = point(0));
      case 'L':
        return path_.line(point(0));
      case 'H':
        return path_.line({origin.x + given[0], at_.y});
      case 'V':
        return path_.line({at_.x, origin.y + given[0]});
      case 'C':
        return cubic(point(0), point(2), point(4));
      case 'S':
        return cubic(mirrored("CS"), point(0), point(2));
      case 'Q':
        return quadratic(point(0), point(2));
      case 'T':
        return quadratic(mirrored("QT"), point(0));
      case 'A':
        return arc(given, point(5));
      default:
        return path_.close();
    }
  }

  void cubic(Point leaving, Point arriving, Point to) {
    path_.curve(leaving, arriving, to);
    handle_ = arriving;
  }

  void quadratic(Point handle, Point to) {
    path_.curve(lerp(at_, handle, 2.0 / 3), lerp(to, handle, 2.0 / 3), to);
    handle_ = handle;
  }

  // It is worked out where the oval is a unit circle.
  void arc(const Operands& given, Point to) {
    constexpr double least = 1e-9;
    const Point radii{std::abs(given[0]), std::abs(given[1])};
    const Point turned = Transform::place({}, -given[2])((at_ - to) * .5);
    if (std::min({radii.x, radii.y, length(turned)}) < least) return path_.line(to);
    Point half{turned.x / radii.x, turned.y / radii.y};
    const double growth = std::max(1.0, length(half));
    half = half * (1 / growth);
    const bool onward = given[4] != 0;
    const double reach = std::sqrt(std::max(0.0, 1 / dot(half, half) - 1));
    const Point centre = across(half) * (given[3] == given[4] ? reach : -reach);
    const double start = angle_of(half - centre);
    double sweep = angle_of(-half - centre) - start;
    if (onward && sweep < 0) sweep += 360;
    if (!onward && sweep > 0) sweep -= 360;
    add_arc(
        path_,
        Transform::place(lerp(at_, to, .5), given[2], radii * growth) * Transform::place(centre),
        start, sweep);
    path_.points.back() = to;
  }

  Tally& tally_;
  Path path_;
  Point at_;
  Point start_;
  Point handle_;
  char last_ = 0;
};

// Either radius stands for both.
Point radii_of(const Element& shape, Size port, Tally& tally) {
  const double x = length_of(shape, "rx", port.width, tally, -1);
  const double y = length_of(shape, "ry", port.height, tally, -1);
  return {std::max(0.0, x < 0 ? y : x), std::max(0.0, y < 0 ? x : y)};
}

Path oval_outline(Point centre, Point radii) {
  Path path;
  if (radii.x <= 0 || radii.y <= 0) return path;
  path.move(centre + Point{radii.x, 0});
  add_arc(path, Transform::place(centre, 0, radii), 0, 360);
  path.close();
  return path;
}

Path rect_outline(const Rect& rect, Point radii) {
  Path path;
  if (rect.empty()) return path;
  radii = {std::min(radii.x, rect.width() / 2), std::min(radii.y, rect.height() / 2)};
  if (radii.x == 0 || radii.y == 0) {
    path.rectangle(rect);
    return path;
  }
  const Rect inner{rect.left + radii.x, rect.top + radii.y, rect.right - radii.x,
                   rect.bottom - radii.y};
  path.move({inner.left, rect.top});
  double start = -90;
  for (const Point centre : {Point{inner.right, inner.top}, Point{inner.right, inner.bottom},
                             Point{inner.left, inner.bottom}, inner.corner()}) {
    const Transform oval = Transform::place(centre, 0, radii);
    path.line(oval(heading(start)));
    add_arc(path, oval, start, 90);
    start += 90;
  }
  path.close();
  return path;
}

Path reversed(const Path& path) {
  Path back;
  std::size_t end = path.points.size();
  bool starting = true;
  for (auto verb = path.verbs.rbegin(); verb != path.verbs.rend(); ++verb) {
    if (*verb == Path::Verb::close) continue;
    if (starting) back.move(path.points[end - 1]);
    if (*verb == Path::Verb::line) back.line(path.points[end - 2]);
    if (*verb == Path::Verb::curve)
      back.curve(path.points[end - 2], path.points[end - 3], path.points[end - 4]);
    starting = *verb == Path::Verb::move;
    end -= Path::points_of(*verb);
  }
  return back;
}

}  // namespace

bool is_shape(const Element& element) {
  constexpr std::array<std::string_view, 7> names{"path", "rect",     "circle", "ellipse",
                                                  "line", "polyline", "polygon"};
  return std::ranges::count(names, element.name) > 0;
}

double length_of(const Element& element, std::string_view key, double whole, Tally& tally,
                 double otherwise) {
  const std::string_view text = element.attribute(key);
  if (text.empty() || text == "auto") return otherwise;
  const std::optional<double> length = length_in(text, whole);
  if (!length) tally.omit("the length", text);
  return length.value_or(otherwise);
}

Path outline_of(const Element& shape, Size port, Tally& tally) {
  const auto point = [&](std::string_view x, std::string_view y) {
    return Point{length_of(shape, x, port.width, tally), length_of(shape, y, port.height, tally)};
  };
  if (shape.name == "path") return PathData(tally).read(shape.attribute("d"));
  if (shape.name == "ellipse") return oval_outline(point("cx", "cy"), radii_of(shape, port, tally));
  if (shape.name == "circle") {
    const double radius = length_of(shape, "r", diagonal_of(port), tally);
    return oval_outline(point("cx", "cy"), {radius, radius});
  }
  if (shape.name == "rect") {
    const Point size = point("width", "height");
    return rect_outline(Rect::at(point("x", "y"), {size.x, size.y}), radii_of(shape, port, tally));
  }
  Path path;
  if (shape.name == "line") {
    path.move(point("x1", "y1"));
    path.line(point("x2", "y2"));
  } else if (const std::string points(trimmed(shape.attribute("points"))); !points.empty()) {
    path = PathData(tally).read('M' + points);
    if (shape.name == "polygon" && !path.empty()) path.close();
  }
  return path;
}

Rect tight_bounds(const Path& path) {
  constexpr int samples = 24;
  Rect bounds = Rect::none();
  const Point* next = path.points.data();
  for (const Path::Verb verb : path.verbs) {
    for (int i = 1; verb == Path::Verb::curve && i < samples; ++i) {
      const double t = static_cast<double>(i) / samples;
      const double s = 1 - t;
      bounds.include(next[-1] * (s * s * s) + next[0] * (3 * s * s * t) +
                     next[1] * (3 * s * t * t) + next[2] * (t * t * t));
    }
    next += Path::points_of(verb);
    bounds.include(next[-1]);
  }
  return bounds;
}

Path clockwise(const Path& path) {
  double area = 0;
  Point start;
  const Point* next = path.points.data();
  for (const Path::Verb verb : path.verbs) {
    if (verb == Path::Verb::move) start = *next;
    for (int count = Path::points_of(verb); count > 0; --count, ++next) {
      if (verb != Path::Verb::move) area += cross(next[-1] - start, *next - start);
    }
  }
  return area < 0 ? reversed(path) : path;
}

}  // namespace goblinpress::svg
