#include "generators/overland/distance_field.hpp"

#include <array>
#include <map>

namespace goblinpress {
namespace {

constexpr double sample_spacing = 10;
constexpr int border = 4;
constexpr double far_outside = -110;

Point position(int column, int row) {
  return {(column - border) * sample_spacing, (row - border) * sample_spacing};
}

int index_near(double coordinate) {
  return static_cast<int>(std::floor(coordinate / sample_spacing)) + border;
}

}  // namespace

Noise::Noise(double wavelength, Stream& stream) {
  for (const double pitch : {1.0, 1.4, 2.3}) {
    const Point direction = heading(stream.real(0, 360));
    waves_.emplace_back(direction * (2 * std::numbers::pi * pitch / wavelength), stream.real(0, 7));
  }
}

double Noise::operator()(Point point) const {
  double sum = 0;
  for (const auto& [pitch, phase] : waves_) sum += wave(dot(point, pitch) + phase);
  return sum / 2.2;
}

DistanceField::DistanceField(Size size, const std::function<double(Point)>& level)
    : columns_(index_near(size.width) + border + 1), rows_(index_near(size.height) + border + 1) {
  levels_.reserve(std::size_t{1} * columns_ * rows_);
  for (int row = 0; row < rows_; ++row) {
    for (int column = 0; column < columns_; ++column)
      levels_.push_back(level(position(column, row)));
  }
}

DistanceField DistanceField::melted(const Grid& grid, const std::function<bool(Cell)>& inside,
                                    Stream stream) {
  Grid marked(grid.rows(), grid.columns(), 0);
  for (const Cell cell : grid.cells()) marked.set(cell, inside(cell) ? 1 : 0);
  const Noise sideways(230, stream);
  const Noise upward(230, stream);
  // The quadratic B-spline's weights for the cells before, at and after a coordinate.
  const auto weights = [](double t) {
    return std::array{(1 - t) * (1 - t) / 2, .5 + t * (1 - t), t * t / 2};
  };
  return {{grid.columns() * cell_size, grid.rows() * cell_size}, [&](Point point) {
            const Point q = (point + Point{sideways(point), upward(point)} * 14) * (1 / cell_size);
            const Cell cell{static_cast<int>(std::floor(q.y)), static_cast<int>(std::floor(q.x))};
            const auto over = weights(q.x - cell.column);
            const auto down = weights(q.y - cell.row);
            double share = 0;
            for (int i = 0; i < 9; ++i) {
              if (marked.at(cell + Cell{i / 3 - 1, i % 3 - 1}) != 0)
                share += down[i / 3] * over[i % 3];
            }
            return (share - .5) * 90;
          }};
}

DistanceField DistanceField::around(Size size, const std::vector<Course>& courses) {
  DistanceField field(size, [](Point /*point*/) { return far_outside; });
  for (const Course& course : courses) field.add(course);
  return field;
}

void DistanceField::add(const Course& course) {
  constexpr int reach = 11;
  const std::vector<Sample> stops = samples(course.curve, 5);
  for (std::size_t i = 0; i < stops.size(); ++i) {
    const Point stop = stops[i].at;
    const double half = std::lerp(course.first_half, course.last_half,
                                  static_cast<double>(i) / static_cast<double>(stops.size()));
    for (int row = std::max(index_near(stop.y) - reach, 0);
         row < std::min(index_near(stop.y) + reach, rows_); ++row) {
      for (int column = std::max(index_near(stop.x) - reach, 0);
           column < std::min(index_near(stop.x) + reach, columns_); ++column) {
        at(column, row) = std::max(at(column, row), half - length(position(column, row) - stop));
      }
    }
  }
}

double DistanceField::operator()(Point point) const {
  const int column = std::clamp(index_near(point.x), 0, columns_ - 2);
  const int row = std::clamp(index_near(point.y), 0, rows_ - 2);
  const Point t = (point - position(column, row)) * (1 / sample_spacing);
  const auto along_row = [&](int r) {
    return at(column, r) + (at(column + 1, r) - at(column, r)) * std::clamp(t.x, 0.0, 1.0);
  };
  return along_row(row) + (along_row(row + 1) - along_row(row)) * std::clamp(t.y, 0.0, 1.0);
}

// Marching squares. The outermost samples count as outside, so that every contour closes.
std::vector<Curve> DistanceField::contours(double level) const {
  using Edge = std::pair<Cell, Cell>;  // from the sample inside to the one outside
  const auto height = [&](Cell c) {
    const bool rim = c.row == 0 || c.column == 0 || c.row == rows_ - 1 || c.column == columns_ - 1;
    return rim ? -1 : at(c.column, c.row) - level;
  };
  std::map<Edge, Edge> next;
  for (int i = 0; i < (rows_ - 1) * (columns_ - 1); ++i) {
    const Cell first{i / (columns_ - 1), i % (columns_ - 1)};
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
