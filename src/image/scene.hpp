// What a picture is made of, with everything resolved. Its space is a square, whatever its shape,
// and each transform leads straight there.
#pragma once

#include <optional>
#include <variant>

#include "base/color.hpp"
#include "base/path.hpp"
#include "image/raster.hpp"

namespace goblinpress::scene {

constexpr double side = 1000;

struct Stop {
  double at = 0;
  Color color;
  double opacity = 1;
};

// It runs along x from 0 to 1, or from its focus to the unit circle. Its ends' colours go on.
struct Gradient {
  Transform transform;  // to its shape's space
  std::optional<Point> focus;
  std::vector<Stop> stops;  // in order, and at least two
};

struct Pen {
  enum class Cap { butt, round, square };  // both as PDF and cairo number them
  enum class Join { miter, round, bevel };
  double width = 1;
  Cap cap = Cap::butt;
  Join join = Join::miter;
  double miter_limit = 4;
  std::vector<double> dashes;
  double dash_offset = 0;
};

// It is stroked if it has a pen, and otherwise filled.
struct Shape {
  Path path;
  Transform transform;
  Color color;
  std::optional<Gradient> gradient;  // in place of the colour
  double opacity = 1;
  bool even_odd = false;
  std::optional<Pen> pen;
};

// The stored rows fill the unit square, from the top.
struct Bitmap {
  std::shared_ptr<const Raster> raster;
  Transform transform;
};

struct Layer;
using Item = std::variant<Shape, Bitmap, Layer>;

struct Layer {
  std::vector<Item> items;
  Path clip;  // empty for none
  bool even_odd = false;
  double opacity = 1;
};

// Generous, and within the square.
Rect bounds_of(const Layer& layer);
// It must have one.
Transform inverse_of(const Transform& transform);
// That which takes the unit square there.
Transform onto(const Rect& rect);
// That which takes the scene's square there.
Transform into(const Rect& rect);

}  // namespace goblinpress::scene
