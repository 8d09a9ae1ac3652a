// The rule `generate = "sheet"`: what another kind of sheet has under the same seed.
#pragma once

#include "roll/rule.hpp"

namespace goblinpress {

RuleType sheet_rule();

}  // namespace goblinpress
