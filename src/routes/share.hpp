// What a link gives away of one sheet. A kind's `shares` in `values.web_page` say how much.
#pragma once

#include "engine/engine.hpp"
#include "routes/reply.hpp"

namespace goblinpress {

// By name. A kind that describes none has one, of all its fields.
Value shares_in(const Value& description);
void require_share_form(const Value& share);

// The sheet as that share gives it, which is never with its seed, its locks or its roll's record.
Value shared_sheet(const Game& game, const Value& share, const Value& sheet);

Reply share_route(const Engine& engine, const Value& asked);

}  // namespace goblinpress
