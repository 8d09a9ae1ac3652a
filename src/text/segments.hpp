// Where a text changes its script or its direction. No letters are shaped across such a change.
#pragma once

#include "text/direction.hpp"
#include "text/font.hpp"

namespace goblinpress {

struct Segment {
  std::size_t end = 0;  // a byte
  Script script = no_script;
  Level level;
};

// At least one, in order. Digits, spaces and punctuation take the script before them.
std::vector<Segment> segments_of(std::string_view text);
// Its letters touch, so that letter-spacing would tear its words apart.
bool is_joined(Script script);

}  // namespace goblinpress
