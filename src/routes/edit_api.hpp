// The routes that change sheets.
#pragma once

#include "engine/engine.hpp"
#include "routes/reply.hpp"

namespace goblinpress {

Reply reroll_route(const Engine& engine, const Value& asked);
Reply set_route(const Engine& engine, const Value& asked);
Reply follow_route(const Engine& engine, const Value& asked);
Reply choices_route(const Engine& engine, const Value& asked);

}  // namespace goblinpress
