#pragma once

#include "engine/engine.hpp"

namespace goblinpress {

// With this machine's paper, cores, clock and Ctrl-C where the options do not say.
Request local_request(const Engine& engine, const Record& given, const Record& saved = {});

}  // namespace goblinpress
