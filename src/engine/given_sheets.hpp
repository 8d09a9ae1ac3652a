// An option whose value is saved sheets. A front reads them, and the engine picks those that count.
#pragma once

#include "engine/engine.hpp"
#include "sheet/saved.hpp"

namespace goblinpress {

// Puts the sheets among those that bundles print in place of rolling, and their summaries among the
// options. Every other option must have been given already.
void give_sheets(RollOptions& asked, const Engine& engine, const Option& option,
                 const Saved& saved);

// The sheet as it goes among those of another seed, where it has to name its own.
Value with_own_seed(const Value& sheet, const std::string& seed);

}  // namespace goblinpress
