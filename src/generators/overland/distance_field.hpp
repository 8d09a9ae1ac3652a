// Turns square cells into smooth regions, so that no cell shows on the finished map.
#pragma once

#include <functional>

#include "generators/grid/grid.hpp"
#include "ink/curve.hpp"

namespace goblinpress {

constexpr double cell_size = 70;

inline Point centre_of(Cell cell) {
  return {(cell.column + .5) * cell_size, (cell.row + .5) * cell_size};
}

// Smooth noise, roughly from -1 to 1.
class Noise {
 public:
  Noise(double wavelength, Stream& stream);
  double operator()(Point point) const;

 private:
  std::vector<std::pair<Point, double>> waves_;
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
  DistanceField(Size size, const std::function<double(Point)>& level);
  // The cells that pass the test, blurred and then read through a warp.
  static DistanceField melted(const Grid& grid, const std::function<bool(Cell)>& inside,
                              Stream stream);
  // Above zero within any of the courses.
  static DistanceField around(Size size, const std::vector<Course>& courses);

  double operator()(Point point) const;
  // Closed curves, which leave the map's frame wherever the region does.
  std::vector<Curve> contours(double level = 0) const;

 private:
  void add(const Course& course);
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
