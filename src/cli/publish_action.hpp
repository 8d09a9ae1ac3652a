#pragma once

#include "cli/commands.hpp"

namespace goblinpress {

void publish_site(const Command& command);

}  // namespace goblinpress
