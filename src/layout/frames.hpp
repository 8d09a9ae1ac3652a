// Breaks a node across regions. A frame is the part that one region holds, and is itself an
// ordinary node, which is measured, arranged and drawn like any other.
#pragma once

#include "layout/measure.hpp"

namespace goblinpress {

struct Region {
  double width = 0;
  double height = 0;
  double squeeze = 0;
  // Nothing lies above it, so moving on would not help: it takes something, however ill that fits.
  bool fresh = true;
};

// Where in a node the next frame starts.
struct Resume {
  std::size_t at = 0;            // a child, or a glyph of text
  std::vector<Resume> within{};  // in that child, or in each child of a row
  bool ended = false;            // one of a row's children has no more
  bool operator==(const Resume&) const = default;
};

struct Frame {
  Node node;
  double height = 0;  // more than the region's, if it does not fit
  std::optional<Resume> rest{};
  Joint ended_by = Joint::none;  // the break that was asked for, if one was
};

// Empty if it had better start in the next region, which never holds of a fresh one. The node's
// own height is no matter.
std::optional<Frame> frame_of(const Node& node, const Resume& from, const Region& region);

// Whether it must go through frame_of() to be drawn, even where nothing flows to further pages.
bool needs_framing(const Node& node);
// That of its first frame, where a region has all the room it could want.
double framed_height(const Node& node, double width, double squeeze);
// The first frame, ending in an ellipsis if there is more.
Frame only_frame(const Node& node, const Region& region);

}  // namespace goblinpress
