// In place of libpng, libjpeg, libdeflate and ISA-L.
#include "image/codecs.hpp"

#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_JPEG
#define STBI_ONLY_PNG
#define STBI_NO_STDIO
#include <stb/stb_image.h>

#include <boost/crc.hpp>

#include "base/error.hpp"
#include "browser/host.hpp"
#include "export/deflate.hpp"

namespace goblinpress {
namespace {

const stbi_uc* start_of(const Raster& raster) {
  return reinterpret_cast<const stbi_uc*>(raster.bytes.data());
}

Error unreadable() {
  return Error(std::string("a browser cannot read this picture: ") + stbi_failure_reason(),
               "save it again");
}

template <class Crc>
auto checksum(std::string_view bytes) {
  Crc crc;
  crc.process_bytes(bytes.data(), bytes.size());
  return crc.checksum();
}

}  // namespace

void read_png_header(Raster& raster) {
  if (stbi_info_from_memory(start_of(raster), static_cast<int>(raster.bytes.size()), &raster.width,
                            &raster.height, &raster.channels) == 0)
    throw unreadable();
  raster.channels = raster.channels < 3 ? 1 : 3;
}

// stb's public functions tell of CMYK as RGB.
void read_jpeg_header(Raster& raster) {
  stbi__context source{};
  stbi__start_mem(&source, start_of(raster), static_cast<int>(raster.bytes.size()));
  const auto jpeg = std::make_unique<stbi__jpeg>();
  jpeg->s = &source;
  if (stbi__jpeg_info_raw(jpeg.get(), &raster.width, &raster.height, nullptr) == 0)
    throw unreadable();
  raster.channels = source.img_n;
  raster.inverted = raster.channels == 4 && jpeg->app14_color_transform >= 0;
}

Pixels decode_png(const Raster& raster) {
  int width = 0;
  int height = 0;
  const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> decoded(
      stbi_load_from_memory(start_of(raster), static_cast<int>(raster.bytes.size()), &width,
                            &height, nullptr, 4),
      stbi_image_free);
  if (!decoded) throw unreadable();
  return {decoded.get(), decoded.get() + std::ptrdiff_t{4} * width * height};
}

Pixels decode_jpeg(const Raster& raster, unsigned /*shrink*/) {
  return decode_png(raster);
}

std::string deflated(std::string_view bytes) {
  return host::ask("deflated", bytes);
}

std::string deflated_operators(std::string_view bytes) {
  return deflated(bytes);
}

std::string deflated(int parts, const std::function<std::string_view(int part)>& part_at) {
  // The script's deflater starts afresh at every call, so it is given much at once.
  constexpr std::size_t plenty = std::size_t{4} << 20;
  std::string waiting;
  std::string all;
  for (int part = 0; part < parts; ++part) {
    waiting += part_at(part);
    const bool last = part + 1 == parts;
    if (waiting.size() < plenty && !last) continue;
    all += host::ask("deflatedPart", waiting, {all.empty() ? 1. : 0., last ? 1. : 0.});
    waiting.clear();
  }
  return all;
}

std::uint32_t crc32_of(std::string_view bytes) {
  return checksum<boost::crc_32_type>(bytes);
}

std::uint64_t crc64_of(std::string_view bytes) {
  return checksum<boost::crc_optimal<64, 0x42F0E1EBA9EA3693, ~0ULL, ~0ULL, true, true>>(bytes);
}

}  // namespace goblinpress
