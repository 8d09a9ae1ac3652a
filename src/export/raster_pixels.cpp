#include "export/raster_pixels.hpp"

#include <map>

namespace goblinpress {

void premultiply(const Pixels& straight, std::span<std::uint32_t> pixels) {
  const std::uint8_t* from = straight.data();
  for (std::uint32_t& pixel : pixels) {
    const std::uint32_t alpha = from[3];
    pixel = alpha;
    for (int i = 0; i < 3; ++i) pixel = pixel << 8 | (from[i] * alpha + 127) / 255;
    from += 4;
  }
}

std::shared_ptr<const std::vector<std::uint32_t>> premultiplied(const Raster& raster) {
  thread_local std::map<std::uint64_t, std::shared_ptr<const std::vector<std::uint32_t>>> kept;
  if (const auto found = kept.find(raster.id); found != kept.end()) return found->second;
  std::int64_t held = std::int64_t{raster.width} * raster.height;
  for (const auto& [id, pixels] : kept) held += std::ssize(*pixels);
  if (held > most_raster_pixels) kept.clear();

  const Pixels straight = raster.pixels();
  std::vector<std::uint32_t> pixels(straight.size() / 4);
  premultiply(straight, pixels);
  return kept[raster.id] = std::make_shared<const std::vector<std::uint32_t>>(std::move(pixels));
}

}  // namespace goblinpress
