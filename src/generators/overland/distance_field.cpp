#include "generators/overland/distance_field.hpp"

#include <array>
#include <map>

namespace goblinpress {

Noise::Noise(double wavelength, Stream& stream) {
  for (std::size_t i = 0; const double pitch : {1.0, 1.4, 2.3}) {
    const Point direction = heading(stream.real(0, 360));
    waves_[i++] = {direction * (2 * std::numbers::pi * pitch / wavelength), stream.real(0, 7)};
  }
}

DistanceField::DistanceField(Size size, double level)
    : columns_(index_near(size.width) + border + 1),
      rows_(index_near(size.height) + border + 1),
      levels_(std::size_t{1} * columns_ * rows_, level) {}

DistanceField DistanceField::melted(const Grid& grid, const std::function<bool(Cell)>& inside,
                                    Stream stream) {
  // The warp and the blur reach this many cells beyond the grid.
  constexpr int rim = 2;
  constexpr double depth = 90;
  const int pitch = grid.columns() + 2 * rim + 1;
  std::vector<double> marked;
  for (int row = -rim; row <= grid.rows() + rim; ++row) {
    for (int column = -rim; column <= grid.columns() + rim; ++column) {
      marked.push_back(
          inside({std::clamp(row, 0, grid.rows() - 1), std::clamp(column, 0, grid.columns() - 1)})
              ? 1
              : 0);
    }
  }
  const Size size{grid.columns() * cell_size, grid.rows() * cell_size};
  if (std::ranges::count(marked, 1) == 0) return {size, -depth / 2};
  const Noise sideways(230, stream);
  const Noise upward(230, stream);
  // The quadratic B-spline's weights for the cells before, at and after a coordinate.
  const auto weights = [](double t) {
    return std::array{(1 - t) * (1 - t) / 2, .5 + t * (1 - t), t * t / 2};
  };
  return {size, [&](Point point) {
            const Point q = (point + Point{sideways(point), upward(point)} * 14) * (1 / cell_size) +
                            Point{rim, rim};
            const auto row = static_cast<int>(q.y);
            const auto column = static_cast<int>(q.x);
            const auto over = weights(q.x - column);
            const auto down = weights(q.y - row);
            const auto along = [&](int i) {
              const double* three = &marked[(row + i - 1) * pitch + column - 1];
              return down[i] * (three[0] * over[0] + three[1] * over[1] + three[2] * over[2]);
            };
            return (along(0) + along(1) + along(2) - .5) * depth;
          }};
}

DistanceField DistanceField::around(Size size, const std::vector<Course>& courses) {
  constexpr double far_outside = -110;
  DistanceField field(size, far_outside);
  for (const Course& course : courses) field.add(course);
  return field;
}

void DistanceField::add(const Course& course) {
  const std::vector<Sample> stops = samples(course.curve, 5);
  for (std::size_t i = 0; i < stops.size(); ++i) {
    // Far from the course, fewer stops give the same distance.
    const int reach = i % 4 == 0 || i + 1 == stops.size() ? 11 : 5;
    const Point stop = stops[i].at;
    const double half = std::lerp(course.first_half, course.last_half,
                                  static_cast<double>(i) / static_cast<double>(stops.size()));
    const int left = std::max(index_near(stop.x) - reach, 0);
    const int right = std::min(index_near(stop.x) + reach, columns_);
    const int bottom = std::min(index_near(stop.y) + reach, rows_);
    for (int row = std::max(index_near(stop.y) - reach, 0); row < bottom; ++row) {
      for (int column = left; column < right; ++column)
        at(column, row) = std::max(at(column, row), half - length(position(column, row) - stop));
    }
  }
}

// The squares whose corners are not all on one side of the level, by their first corners.
Walk DistanceField::crossed(double level) const {
  std::vector<std::uint8_t> inside(levels_.size());
  for (int row = 1; row + 1 < rows_; ++row) {
    for (int column = 1; column + 1 < columns_; ++column)
      inside[row * columns_ + column] = at(column, row) > level ? 1 : 0;
  }
  Walk squares;
  for (int i = 0; i + columns_ + 1 < std::ssize(inside); ++i) {
    if ((inside[i] + inside[i + 1] + inside[i + columns_] + inside[i + columns_ + 1]) % 4 != 0)
      squares.push_back({i / columns_, i % columns_});
  }
  return squares;
}

// Marching squares. The outermost samples count as outside, so that every contour closes.
std::vector<Curve> DistanceField::contours(double level) const {
  using Edge = std::pair<Cell, Cell>;  // from the sample inside to the one outside
  const auto height = [&](Cell c) {
    const bool rim = c.row == 0 || c.column == 0 || c.row == rows_ - 1 || c.column == columns_ - 1;
    return rim ? -1 : at(c.column, c.row) - level;
  };
  std::map<Edge, Edge> next;
  for (const Cell first : crossed(level)) {
    const std::array corners{first, first + Cell{0, 1}, first + Cell{1, 1}, first + Cell{1, 0}};
    const auto inside = [&](int k) { return height(corners[k % 4]) > 0; };
    for (int k = 0; k < 4; ++k) {
      if (!inside(k) || inside(k + 1)) continue;
      int back_in = k + 2;
      while (!inside(back_in)) ++back_in;
      next[{corners[k], corners[(k + 1) % 4]}] = {corners[back_in % 4], corners[(back_in - 1) % 4]};
    }
  }
  constexpr std::size_t fewest_points = 14;
  std::vector<Curve> loops;
  while (!next.empty()) {
    std::vector<Point> points;
    for (auto link = next.extract(next.begin()); !link.empty();
         link = next.extract(link.mapped())) {
      const auto [in, out] = link.key();
      points.push_back(lerp(position(in.column, in.row), position(out.column, out.row),
                            height(in) / (height(in) - height(out))));
    }
    if (points.size() >= fewest_points)
      loops.push_back(through_points(relaxed(points, 1, true), 3, true));
  }
  return loops;
}

std::vector<Point> relaxed(std::vector<Point> points, int passes, bool closed) {
  const std::size_t count = points.size();
  for (; passes > 0; --passes) {
    const std::vector<Point> before = points;
    for (std::size_t i = closed ? 0 : 1; i + (closed ? 0 : 1) < count; ++i) {
      points[i] = (before[(i + count - 1) % count] + before[i] * 2 + before[(i + 1) % count]) * .25;
    }
  }
  return points;
}

Curve through_points(const std::vector<Point>& points, std::size_t every, bool closed) {
  std::vector<Knot> knots;
  for (std::size_t i = 0; i < points.size(); i += every) knots.push_back({points[i]});
  return spline(knots, closed);
}

}  // namespace goblinpress
