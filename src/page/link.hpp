#pragma once

#include "page/page.hpp"

namespace goblinpress {

// The text as an address that is safe to write into any file: ASCII, with no spaces or quotes.
// Only those for the web and for mail are taken.
std::string link_address(std::string_view text);

// All those in the drawing, with their rectangles where `place` takes them.
std::vector<Link> links_in(const Drawing& drawing, const Transform& place = {});

}  // namespace goblinpress
