// A PNG or a JPEG. It stays compressed, since most back ends can take it so.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "base/geometry.hpp"

namespace goblinpress {

constexpr std::int64_t most_raster_pixels = 50'000'000;
constexpr int longest_raster_side = 30'000;

// Red, green, blue and alpha, in rows from the top. They are not premultiplied.
using Pixels = std::vector<std::uint8_t>;

// How far a picture is turned to light greys, which save ink.
enum class Fade { none, grey, pale };

struct Raster {
  enum class Format { png, jpeg };

  Format format = Format::png;
  std::string bytes;
  std::uint64_t id = 0;  // the same for the same bytes, faded alike
  int width = 0;         // as stored, before any turn
  int height = 0;
  int channels = 3;       // without alpha: 1 for grey, 3 for RGB or 4 for CMYK
  bool inverted = false;  // Adobe's CMYK, in which 0 is full ink
  bool portable = true;   // any reader of its format can take its bytes
  Fade fade = Fade::none;
  int orientation = 1;             // as EXIF numbers them
  std::size_t orientation_at = 0;  // the byte that says so

  bool is_usable_as_stored() const { return portable && fade == Fade::none; }
  // In pixels, once it is turned.
  Size upright_size() const;
  // Turns the unit square of the stored rows into that of the picture.
  Transform upright() const;
  // Decodes it afresh.
  Pixels pixels() const;
};

bool is_raster(std::string_view bytes);
// It refuses a huge one by its header, and a damaged one by decoding it.
std::shared_ptr<const Raster> read_raster(std::string bytes, Fade fade);

// Black stays black, unless it is made pale.
std::uint8_t faded_level(double lightness, Fade fade);

}  // namespace goblinpress
