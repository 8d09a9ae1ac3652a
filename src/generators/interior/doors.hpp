// Which rooms open into which, and where the ways come in.
#pragma once

#include "base/random.hpp"
#include "generators/interior/plan.hpp"

namespace goblinpress::interior {

// Joins all the rooms and gives each way an outer door, two or three doors from the prize's room
// (one, if there are only two rooms). Ways share a room only if they outnumber the rooms that can
// be that far off. False if these rooms do not allow it.
bool hang_doors(Plan& plan, int ways, bool with_loop, Stream& stream);

}  // namespace goblinpress::interior
