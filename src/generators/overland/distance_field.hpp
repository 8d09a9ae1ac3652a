// Turns square cells into smooth regions, so that no cell shows on the finished map.
#pragma once

#include <array>
#include <functional>

#include "generators/grid/grid.hpp"
#include "ink/curve.hpp"

namespace goblinpress {

constexpr double cell_size = 70;

inline Point centre_on_map(Cell cell) {
  return {(cell.column + .5) * cell_size, (cell.row + .5) * cell_size};
}

// Smooth noise, roughly from -1 to 1.
class Noise {
 public:
  Noise(double wavelength, Stream& stream);
  double operator()(Point point) const {
    const auto of = [&](int i) { return wave(dot(point, waves_[i].first) + waves_[i].second); };
    return (of(0) + of(1) + of(2)) * (1 / 2.2);
  }

 private:
  std::array<std::pair<Point, double>, 3> waves_;  // each one's pitch and phase
};

// A band along a curve, with its half widths at the two ends.
struct Course {
  Curve curve;
  double first_half = 0;
  double last_half = 0;
};

// A number at every point of the map and a little beyond: roughly the distance inside a region.
class DistanceField {
 public:
  DistanceField(Size size, double level);
  template <std::invocable<Point> Level>
  DistanceField(Size size, const Level& level) : DistanceField(size, 0.0) {
    for (int row = 0; row < rows_; ++row) {
      for (int column = 0; column < columns_; ++column)
        at(column, row) = level(position(column, row));
    }
  }
  // The cells that pass the test, blurred and then read through a warp.
  static DistanceField melted(const Grid& grid, const std::function<bool(Cell)>& inside,
                              Stream stream);
  // Above zero within any of the courses.
  static DistanceField around(Size size, const std::vector<Course>& courses);

  [[gnu::always_inline]] double operator()(Point point) const {
    const double x = std::clamp(point.x * (1 / spacing) + border, 0.0, columns_ - 1.0);
    const double y = std::clamp(point.y * (1 / spacing) + border, 0.0, rows_ - 1.0);
    const int column = std::min(static_cast<int>(x), columns_ - 2);
    const int row = std::min(static_cast<int>(y), rows_ - 2);
    const double* above = &levels_[row * columns_ + column];
    const double* below = above + columns_;
    const double top = above[0] + (above[1] - above[0]) * (x - column);
    const double bottom = below[0] + (below[1] - below[0]) * (x - column);
    return top + (bottom - top) * (y - row);
  }
  // Closed curves, which leave the map's frame wherever the region does.
  std::vector<Curve> contours(double level = 0) const;

 private:
  static constexpr double spacing = 10;  // of its samples
  static constexpr int border = 4;       // of them, beyond the map

  static Point position(int column, int row) {
    return {(column - border) * spacing, (row - border) * spacing};
  }
  static int index_near(double coordinate) {
    return static_cast<int>(std::floor(coordinate / spacing)) + border;
  }
  void add(const Course& course);
  Walk crossed(double level) const;
  double& at(int column, int row) { return levels_[row * columns_ + column]; }
  double at(int column, int row) const { return levels_[row * columns_ + column]; }

  int columns_;
  int rows_;
  std::vector<double> levels_;
};

// Each point moves toward its neighbours. The ends of an open line stay.
std::vector<Point> relaxed(std::vector<Point> points, int passes, bool closed);
Curve through_points(const std::vector<Point>& points, std::size_t every, bool closed);

}  // namespace goblinpress
