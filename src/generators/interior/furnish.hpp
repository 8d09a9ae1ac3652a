// Puts furniture, foes, room numbers and the prize on squares.
#pragma once

#include <optional>

#include "base/random.hpp"
#include "generators/interior/contents.hpp"
#include "generators/interior/plan.hpp"

namespace goblinpress::interior {

// Nothing solid stands at a door, and each room's free squares are joined and number at least five.
// Gives how many pieces were left out to keep it so, or nothing if a room has no space for its
// first piece or for its foes.
std::optional<int> furnish(Plan& plan, const std::vector<Contents>& contents, const Stream& stream);

}  // namespace goblinpress::interior
