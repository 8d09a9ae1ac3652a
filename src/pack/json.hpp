#pragma once

#include "base/value.hpp"
#include "pack/files.hpp"

namespace goblinpress {

// Every value knows its file and line.
Value read_json(const File& file);
// An indent of -1 puts it all on one line, in ASCII. `level` is how deep the value stands in some
// other.
std::string json_text(const Value& value, int indent = 2, int level = 0);

}  // namespace goblinpress
