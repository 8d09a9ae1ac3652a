#pragma once

#include "ink/sketch.hpp"

namespace goblinpress {

// Tells whether a point is on or near the forms of a sketch.
class Obstacles {
 public:
  // The sketch must outlive it.
  Obstacles(const Sketch& sketch, double margin);
  bool touch(Point point);

 private:
  struct Polygon {
    const Curve* curve = nullptr;
    Rect reach;
    std::vector<Point> edge;  // found once something comes within reach
  };
  std::vector<Polygon> polygons_;
  double margin_;
};

// Points around each of a sketch's forms.
std::vector<Point> edge_points(const Sketch& sketch, double spacing);

}  // namespace goblinpress
