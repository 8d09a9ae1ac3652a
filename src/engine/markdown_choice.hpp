// Which `[markdown]` definition a layout is written by.
#pragma once

#include "engine/request.hpp"
#include "layout/design.hpp"

namespace goblinpress {

// The layout's own, or for the usual layout the kind's. No other layout falls back on the kind's,
// which may tell what that layout hides. It is empty where there is none.
Value markdown_definition(const Design& design, const std::string& kind,
                          const std::optional<std::string>& layout);

// Whether the text of this run's sheets is in the document already. It is one of the runs.
bool told_already(const Design& design, const std::vector<Run>& runs, const Run& run);

}  // namespace goblinpress
