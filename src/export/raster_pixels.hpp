#pragma once

#include "image/raster.hpp"

namespace goblinpress {

// Premultiplied 0xAARRGGBB, as cairo and encode_png take them. A thread keeps the latest few, since
// a deck has the same ones on page after page.
std::shared_ptr<const std::vector<std::uint32_t>> premultiplied(const Raster& raster);

}  // namespace goblinpress
