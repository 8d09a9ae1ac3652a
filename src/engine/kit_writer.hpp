// Prints a request's sheets as a kit.
#pragma once

#include "engine/engine.hpp"
#include "engine/kit.hpp"

namespace goblinpress {

// The request's output is the folder. Its runs say which sheets there are, and the kit how they
// look.
void print_kit(const Engine& engine, const Kit& kit, const Request& request, Receiver& receiver);

// Throws what printing this sheet would, short of setting it.
void try_kit_file(const Design& design, const KitFile& file, const Request& request,
                  const Value& sheet);

}  // namespace goblinpress
