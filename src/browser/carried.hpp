#pragma once

#include "site/cargo.hpp"

namespace goblinpress {

// What `publish` wrote, read when it is first asked for.
const Cargo& cargo();
// Those of every pack, the built-in ones first.
std::vector<File> carried_files();

}  // namespace goblinpress
