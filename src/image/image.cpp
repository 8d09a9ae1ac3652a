#include "image/image.hpp"

#include <fmt/format.h>

#include "image/svg.hpp"

namespace goblinpress {

Image read_image(std::string_view bytes, const ImageLook& look) {
  if (!is_raster(bytes)) return svg::read(bytes, look);
  constexpr double points_per_pixel = .75;
  const auto raster = read_raster(std::string(bytes), look.faded);
  const auto [width, height] = raster->upright_size();
  Image image;
  image.id = fmt::format("{:016x}", raster->id);
  image.size = {width * points_per_pixel, height * points_per_pixel};
  image.content.items.emplace_back(
      scene::Bitmap{raster, scene::onto({0, 0, scene::side, scene::side}) * raster->upright()});
  image.bulk = bytes.size();
  return image;
}

}  // namespace goblinpress
