#pragma once

#include "base/value.hpp"
#include "pack/files.hpp"

namespace goblinpress {

// Every value knows its file and line.
Value read_json(const File& file);
std::string json_text(const Value& value);

}  // namespace goblinpress
