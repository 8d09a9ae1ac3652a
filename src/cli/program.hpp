#pragma once

namespace goblinpress {

// Does what was typed, reports any failure, and returns the exit status.
int run_program(int argc, char** argv);

}  // namespace goblinpress
