#pragma once

#include "engine/check_lines.hpp"

namespace goblinpress {

// Reads each of the pack's pictures, and looks for those that it names outright, drawn or not.
void check_images(const Design& design, const OwnLines& own, Problems& problems);

// How finely the pictures in trial sheets print, at the largest that each is drawn.
class Resolutions {
 public:
  // Whether the drawing has any picture.
  bool note(const Drawing& drawing, const Transform& place = {});
  void warn_of_coarse(const OwnLines& own, Problems& problems) const;

 private:
  std::map<std::string, double> least_dpi_;  // by file
};

}  // namespace goblinpress
