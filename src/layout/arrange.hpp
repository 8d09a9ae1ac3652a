// Gives each child of a box its place.
#pragma once

#include "layout/measure.hpp"

namespace goblinpress {

// How far in something starts, given the room that it leaves spare.
double offset_for(Align align, double spare);

std::vector<Rect> arrange_children(const Node& parent, const Rect& room, double squeeze);

}  // namespace goblinpress
