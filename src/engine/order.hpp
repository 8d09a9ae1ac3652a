// Fills a request with runs: of one kind of sheet, of a bundle, or of saved sheets.
#pragma once

#include "engine/engine.hpp"
#include "sheet/saved.hpp"

namespace goblinpress {

// Each rolls from the request's seed, and reads `count`, `start` and `set` among the options.
void order_kind(Request& request, const Engine& engine, const std::string& kind,
                const RollOptions& asked);
void order_bundle(Request& request, const Engine& engine, const Bundle& bundle,
                  const RollOptions& asked);

// If the sheets were saved from a bundle, how many its first part of that kind had.
std::optional<int> first_part_size(const Engine& engine, const Saved& saved,
                                   const std::string& kind);

// These sheets as they are. Those of a whole bundle get its repeated parts again, unless a layout
// is named.
void order_saved(Request& request, const Engine& engine, const Saved& saved);

}  // namespace goblinpress
