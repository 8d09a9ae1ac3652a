#include "image/exif.hpp"

namespace goblinpress {
namespace {

// Zero beyond the end.
std::size_t number_at(std::string_view bytes, std::size_t at, std::size_t size, bool big_endian) {
  std::size_t number = 0;
  for (std::size_t i = 0; i < size && at < bytes.size() && size <= bytes.size() - at; ++i)
    number = number << 8 | static_cast<unsigned char>(bytes[at + (big_endian ? i : size - 1 - i)]);
  return number;
}

// The TIFF structure in the file's EXIF segment, or nothing.
std::string_view exif_in(std::string_view jpeg) {
  constexpr std::string_view label("Exif\0\0", 6);
  constexpr std::size_t app1 = 0xffe1;
  constexpr std::size_t start_of_scan = 0xffda;
  for (std::size_t at = 2; at + 4 < jpeg.size();) {
    const std::size_t marker = number_at(jpeg, at, 2, true);
    const std::size_t size = number_at(jpeg, at + 2, 2, true);
    if (marker == start_of_scan || size < 2) break;
    const std::string_view segment = jpeg.substr(at + 4, size - 2);
    if (marker == app1 && segment.starts_with(label)) return segment.substr(label.size());
    at += 2 + size;
  }
  return {};
}

}  // namespace

void read_orientation(Raster& raster) {
  constexpr std::size_t orientation_tag = 0x112;
  const std::string_view tiff = exif_in(raster.bytes);
  const bool big_endian = tiff.starts_with("MM");
  const std::size_t directory = number_at(tiff, 4, 4, big_endian);
  for (std::size_t i = 0; i < number_at(tiff, directory, 2, big_endian); ++i) {
    const std::size_t entry = directory + 2 + 12 * i;
    const std::size_t value = number_at(tiff, entry + 8, 2, big_endian);
    if (number_at(tiff, entry, 2, big_endian) != orientation_tag || value < 1 || value > 8)
      continue;
    raster.orientation = static_cast<int>(value);
    raster.orientation_at = tiff.data() - raster.bytes.data() + entry + (big_endian ? 9 : 8);
  }
}

}  // namespace goblinpress
