// Carries curves from a part's own space into a sketch.
#pragma once

#include <functional>

#include "ink/sketch.hpp"

namespace goblinpress {

constexpr double farthest_drawn = 1e6;
constexpr const char* too_large_to_draw = "a shape is far too large to draw";

class Pen {
 public:
  using Warp = std::function<Point(Point)>;

  // Undoes a move, a warp or a change of layer when it goes out of scope.
  class [[nodiscard]] Undo {
   public:
    Undo(const Undo&) = delete;
    Undo& operator=(const Undo&) = delete;
    ~Undo();

   private:
    friend Pen;
    // Remembers how things are, and then changes them.
    Undo(Pen& pen, const auto& change)
        : pen_(pen),
          layer_(pen.layer_),
          levels_(pen.levels_.size()),
          transform_(pen.levels_.back().transform) {
      change();
    }

    Pen& pen_;
    Sketch* layer_;
    std::size_t levels_;
    Transform transform_;
  };

  Pen(Sketch& sketch, double wobble) : layer_(&sketch), wobble_(wobble) {}

  Undo at(Point where, double degrees = 0, Point scale = {1, 1});
  Undo warp(Warp warp);
  Undo onto(Sketch& layer);

  Point world(Point point) const;
  Curve trace(const Curve& curve) const;
  void add(Shape shape) { layer_->push_back(std::move(shape)); }
  // Its curve is traced already.
  std::shared_ptr<Form> add_form(Form form);

 private:
  struct Level {
    Transform transform;
    Warp warp;  // after the transform
  };

  std::vector<Level> levels_{1};
  Sketch* layer_;
  double wobble_;
};

}  // namespace goblinpress
