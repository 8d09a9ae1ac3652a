#pragma once

#include "ink/sketch.hpp"

namespace goblinpress {

// Tells whether a point is on or near the forms of a sketch.
class Obstacles {
 public:
  Obstacles(const Sketch& sketch, double margin);
  bool touch(Point point) const;

 private:
  struct Polygon {
    std::vector<Point> edge;
    Rect bounds = Rect::none();
  };
  std::vector<Polygon> polygons_;
  double margin_;
};

// Points around each of a sketch's forms.
std::vector<Point> edge_points(const Sketch& sketch, double spacing);

}  // namespace goblinpress
