#pragma once

#include "engine/plan.hpp"

namespace goblinpress {

// Whether the section is a deck whose sheets all come out with the same back. Only setting them
// tells, since a back may read any field.
bool has_shared_back(const Design& design, const Request& request, const Section& section);

}  // namespace goblinpress
