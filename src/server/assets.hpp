#pragma once

#include <map>

#include "routes/reply.hpp"

namespace goblinpress {

// All that the page loads, by path: its own files, the sheets' fonts, and art inked by their pen.
// None comes from a pack, so a broken pack cannot break the page that reports it.
std::map<std::string, Reply> assets();

// Those under web/page/. It is defined in a source file that the build writes.
std::vector<File> page_files();

}  // namespace goblinpress
