// What the page can ask for; docs/routes.md has the forms. The server keeps no sheets: each request
// brings its own, in the saved format.
#pragma once

#include <map>

#include "engine/engine.hpp"
#include "routes/reply.hpp"

namespace goblinpress {

using Job = Reply (*)(const Engine& engine, const Value& asked);

const std::map<std::string, Job>& jobs();

// A front may set it, to hear how far the files of this thread's job have come.
inline thread_local void (*tell_progress)(int done, int all) = nullptr;

}  // namespace goblinpress
