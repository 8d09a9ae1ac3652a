#pragma once

#include "engine/engine.hpp"

namespace goblinpress {

// With this thread's CancelToken and this machine's clock, and with its paper and cores where the
// options do not say.
Request local_request(const Engine& engine, const Record& given, const Record& saved = {});

}  // namespace goblinpress
