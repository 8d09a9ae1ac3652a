#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>

#include "page/page.hpp"

namespace goblinpress {

// Some rows of a picture, as premultiplied 0xAARRGGBB. They start out clear, or else white.
struct Band {
  std::span<std::uint32_t> pixels;
  int width = 0;
  int top = 0;
  bool transparent = false;

  int height() const { return static_cast<int>(pixels.size()) / width; }
};

// A picture is painted a band at a time, since one page whole could take a gigabyte.
int pixels_in_a_band();
// The scale is in pixels a point.
void paint_band(const Drawing& drawing, Point scale, const Band& band);

// Rows are asked for from the top, each once.
using PixelRow = std::function<const std::uint32_t*(int y)>;

// Rows of premultiplied 0xAARRGGBB pixels as a PNG. cairo's own encoder records no dpi and takes
// ten times as long as drawing the page; this one deflates unfiltered rows with ISA-L.
std::string encode_png(const PixelRow& row_at, int width, int height, int dpi, bool alpha);

}  // namespace goblinpress
