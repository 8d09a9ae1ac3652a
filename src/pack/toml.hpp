#pragma once

#include "base/value.hpp"
#include "pack/files.hpp"

namespace goblinpress {

// Every value knows its file and line, and keys keep the order in which they were written.
Value read_toml(const File& file);

// Bare where it can be.
std::string toml_key(std::string_view key);
// One field a line, in order, with long lists one entry a line. It needs no table headers, so any
// number of these can follow one another.
std::string toml_lines(const Record& record);

}  // namespace goblinpress
