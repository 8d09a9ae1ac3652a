// All our use of libpng and libjpeg. Private to this module.
#pragma once

#include "image/raster.hpp"

namespace goblinpress {

// These fill in what the header of its bytes says, and decode nothing.
void read_png_header(Raster& raster);
void read_jpeg_header(Raster& raster);

Pixels decode_png(const Raster& raster);
// At an eighth of the size, it finds the same damage in a fraction of the time.
Pixels decode_jpeg(const Raster& raster, unsigned shrink = 1);

}  // namespace goblinpress
