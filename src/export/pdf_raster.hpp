#pragma once

#include "export/haru_objects.hpp"
#include "image/raster.hpp"

namespace goblinpress {

// An image object. A JPEG goes in as it is, unless its colours must change.
HaruObjects::Object embed_raster(HaruObjects& pdf, const Raster& raster, bool cmyk);

// Of one, three or four channels.
std::string device_space(int channels);
// Appends the channels of a colour. Unlike the flat colours of a page, these change smoothly.
void put_channels(std::string& samples, Color color, int channels);

}  // namespace goblinpress
