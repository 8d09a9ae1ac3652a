// One call of the page's, within the limits that hold wherever the engine runs.
#pragma once

#include "base/cancel.hpp"
#include "engine/engine.hpp"
#include "routes/reply.hpp"

namespace goblinpress {

// The job is one of `jobs()`, and the body is JSON. Loading the engine counts against the deadline
// too. A refusal is thrown.
Reply answer(const std::function<std::shared_ptr<const Engine>()>& engine, const std::string& job,
             std::string body, const CancelToken& deadline);

std::string too_large();
Error too_slow();

}  // namespace goblinpress
