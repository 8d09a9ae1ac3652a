#pragma once

#include "image/raster.hpp"

namespace goblinpress {

// Fills in which way up a JPEG says that it is.
void read_orientation(Raster& raster);

}  // namespace goblinpress
