#pragma once

#include <span>

#include "image/raster.hpp"

namespace goblinpress {

// From four bytes a pixel, as a Raster has them, to premultiplied 0xAARRGGBB.
void premultiply(const Pixels& straight, std::span<std::uint32_t> pixels);

// Premultiplied 0xAARRGGBB, as cairo and encode_png take them. A thread keeps the latest few, since
// a deck has the same ones on page after page.
std::shared_ptr<const std::vector<std::uint32_t>> premultiplied(const Raster& raster);

}  // namespace goblinpress
