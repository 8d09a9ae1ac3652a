// Pictures as the forms of a PDF, each stored once.
#pragma once

#include <map>

#include "export/haru_objects.hpp"

namespace goblinpress {

// The name among a page's resources.
std::string resource_name(const Image& image);
// The operators that paint it. `place` takes the rectangle's space to the stream's.
std::string image_operators(const PlacedImage& placed, const Transform& place);

class PdfImages {
 public:
  explicit PdfImages(HaruObjects& pdf) : pdf_(pdf) {}
  HaruObjects::Object stored(const Image& image, bool cmyk);

 private:
  HaruObjects& pdf_;
  std::map<std::string, HaruObjects::Object> images_;
  std::map<std::uint64_t, HaruObjects::Object> rasters_;
};

}  // namespace goblinpress
