// Reads a request's options, which have the command line's names and values.
#pragma once

#include "engine/engine.hpp"
#include "sheet/saved.hpp"

namespace goblinpress {

// `make` is a bundle or a kind of sheet. The others are `count`, `seed`, the kind's pins and the
// game's options.
RollOptions roll_options_in(const Engine& engine, const Value& roll);
Request order_from(const Engine& engine, const Value& roll);
// Asks for saved sheets, by the options that change how they print.
Request printing_of(const Engine& engine, const Saved& saved, const Value& print);

// Its `saved`.
Saved saved_in(const Value& asked);
// Its `place` among those sheets, from 0.
std::size_t place_in(const Value& asked, const Saved& saved);

void refuse_too_many(std::int64_t sheets);
Saved within_limit(Saved saved);

}  // namespace goblinpress
