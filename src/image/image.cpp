#include "image/image.hpp"

#include <fmt/format.h>

#include "image/svg.hpp"

namespace goblinpress {
namespace {

// After any spaces and byte-order mark, in UTF-8 or UTF-16.
bool starts_as_xml(std::string_view bytes) {
  using namespace std::string_view_literals;
  const std::size_t first = bytes.find_first_not_of(" \t\r\n\0\xef\xbb\xbf\xfe\xff"sv);
  return first != std::string_view::npos && bytes[first] == '<';
}

}  // namespace

Image read_image(std::string_view bytes, const ImageLook& look) {
  if (starts_as_xml(bytes)) return svg::read(bytes, look);
  if (!is_raster(bytes))
    throw Error("this file is not a PNG, JPEG or SVG picture", "save it again as one of those");
  const auto raster = read_raster(std::string(bytes), look.fade);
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
