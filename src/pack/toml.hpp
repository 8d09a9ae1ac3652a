#pragma once

#include "base/value.hpp"
#include "pack/files.hpp"

namespace goblinpress {

// Every value knows its file and line, and keys keep the order in which they were written.
Value read_toml(const File& file);

}  // namespace goblinpress
