#pragma once

#include "page/page.hpp"

namespace goblinpress {

// For a drawing whose backgrounds were left out: its text turns to ink, except for pale text that
// still has something dark beneath it.
Drawing with_legible_text(const Drawing& drawing, Color ink);

}  // namespace goblinpress
