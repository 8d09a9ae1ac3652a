// Finds room on a map for labels and markers, clear of the trails and of all that is there already.
#pragma once

#include "generators/overland/landscape.hpp"

namespace goblinpress {

class Clearance {
 public:
  explicit Clearance(const Landscape& landscape);

  void take(const Rect& rect);
  void take_for_building(const Rect& rect);
  // For what may be covered, if there is nowhere better.
  void take_lightly(const Rect& rect);
  const std::vector<Rect>& taken() const { return taken_; }

  // Each of these takes the room that it finds.
  Point place_on(const DrawnTrail& way, double radius);
  Rect place_beside(const Rect& building, Size tag);
  Rect place_by_the_frame(Size size);

 private:
  struct Tread {
    Point at;
    const DrawnTrail* way;
  };

  // How much would be hidden here, apart from the trail that it belongs on.
  double clutter(const Rect& rect, const DrawnTrail* own = nullptr) const;
  Rect nearest_clear(const Rect& building, Size tag) const;
  Rect least_cluttered(const Rect& building, Size tag) const;

  const Landscape& landscape_;
  std::vector<Tread> treads_;  // from left to right
  std::vector<Rect> taken_;
  std::vector<double> worths_;  // of each that is taken
  std::vector<Rect> buildings_;
};

}  // namespace goblinpress
