// The real pages, as the web page shows them.
#pragma once

#include "engine/plan.hpp"

namespace goblinpress {

// For each printout: the `places` of its sheets in the list, from 1, its `layout`, its `shape` as
// width over height, and whether its pieces come `alone` as pictures, have `backs`, and are
// `repeats` of earlier sheets.
List page_list(const Plan& plan, const List& sheets);

// The first printout: its sheets' `titles`, its `warnings` as text and as `notes`, and its `sides`.
// A side has a `picture`, its paragraphs as `text`, and `spots`, whose boxes are shares of the
// page.
Value preview_of(const Design& design, Request request);

// All that printing would warn of. A note on a sheet has its `page`, and its `piece` there, from 1.
List warnings_of(const Design& design, const Request& request);

}  // namespace goblinpress
