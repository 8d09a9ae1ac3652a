#pragma once

#include <map>

#include "routes/reply.hpp"

namespace goblinpress {

// What the page may load, under `serve` and on a site.
constexpr auto page_policy =
    "default-src 'self'; img-src 'self' blob: data:; style-src 'self' 'unsafe-inline'; "
    "base-uri 'none'; form-action 'none'";

// All that the page loads, by path: its own files, the sheets' fonts, and art inked by their pen.
// None comes from a pack, so a broken pack cannot break the page that reports it.
std::map<std::string, Reply> assets();

}  // namespace goblinpress
