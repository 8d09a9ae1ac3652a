// Rolls a sheet or a field anew, around whatever is locked.
#pragma once

#include "roll/reroll.hpp"

namespace goblinpress {

// Another sheet of the same kind and number, from a fresh seed that it keeps as its own. Sheets
// that are given the same luck share that seed, and so are dealt as a party. A locked field keeps
// its value and holds the pinned rolls that it follows from; a locked map keeps its land.
Value reroll_sheet(const Reroll& reroll, const Value& sheet, Stream luck,
                   const std::vector<FieldPath>& locks = {});

// As reroll_field(), but whatever is locked does not follow the change. A pinned roll that a
// locked field follows from is refused.
Value reroll_unlocked(const Reroll& reroll, const Value& sheet, Steps path, Stream luck,
                      const std::vector<FieldPath>& locks);

}  // namespace goblinpress
