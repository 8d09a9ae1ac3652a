#pragma once

#include "engine/engine.hpp"
#include "routes/reply.hpp"

namespace goblinpress {

// The route that draws a sheet once for each choice that one of its fields could take.
Reply pictures_of_choices(const Engine& engine, const Value& asked);

}  // namespace goblinpress
