#include "export/png.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <span>
#include <vector>

#include "base/budget.hpp"
#include "base/error.hpp"
#include "export/deflate.hpp"
#include "export/render.hpp"

namespace goblinpress {
namespace {

std::string big_endian(std::uint32_t number) {
  return {static_cast<char>(number >> 24), static_cast<char>(number >> 16),
          static_cast<char>(number >> 8), static_cast<char>(number)};
}

void add_chunk(std::string& png, std::string_view type, std::string_view data) {
  png += big_endian(data.size());
  const std::size_t start = png.size();
  png.append(type).append(data);
  png += big_endian(crc32_of(std::string_view(png).substr(start)));
}

// Two pixels at a time, as eight bytes of which the next two overwrite the last. So a row needs
// some to spare.
void put_rgb(std::uint8_t* byte, std::span<const std::uint32_t> pixels) {
  static_assert(std::endian::native == std::endian::little);
#pragma GCC unroll 4
  for (std::size_t i = 0; i < pixels.size(); i += 2, byte += 6) {
    const std::uint64_t second = i + 1 < pixels.size() ? pixels[i + 1] : 0;
    const std::uint64_t both = std::uint64_t{pixels[i]} << 40 | (second & 0xFFFFFF) << 16;
    const std::uint64_t in_order = __builtin_bswap64(both);
    std::memcpy(byte, &in_order, sizeof in_order);
  }
}

void put_rgba(std::uint8_t* byte, std::span<const std::uint32_t> pixels) {
  for (const std::uint32_t pixel : pixels) {
    const std::uint32_t alpha = pixel >> 24;
    for (const int shift : {16, 8, 0})
      *byte++ = alpha == 0 ? 0 : ((pixel >> shift & 0xff) * 255 + alpha / 2) / alpha;
    *byte++ = alpha;
  }
}

std::string deflate_rows(const PixelRow& row_at, std::size_t width, int height, bool alpha) {
  constexpr int rows_at_once = 32;
  const std::size_t size = 1 + (alpha ? 4 : 3) * width;
  std::string rows(rows_at_once * size + sizeof(std::uint64_t), '\0');
  return deflated((height + rows_at_once - 1) / rows_at_once, [&](int part) {
    auto* row = reinterpret_cast<std::uint8_t*>(rows.data());
    const int count = std::min(rows_at_once, height - part * rows_at_once);
    for (int i = 0; i < count; ++i, row += size) {
      *row = 0;  // no filter
      (alpha ? put_rgba : put_rgb)(row + 1, {row_at(part * rows_at_once + i), width});
    }
    return std::string_view(rows).substr(0, count * size);
  });
}

}  // namespace

std::string encode_png(const PixelRow& row_at, int width, int height, int dpi, bool alpha) {
  using namespace std::string_literals;
  const std::string per_metre = big_endian(std::lround(dpi / .0254));
  std::string png = "\x89PNG\r\n\x1a\n";
  add_chunk(
      png, "IHDR",
      big_endian(width) + big_endian(height) + (alpha ? "\x08\x06\0\0\0"s : "\x08\x02\0\0\0"s));
  add_chunk(png, "pHYs", per_metre + per_metre + "\x01");
  add_chunk(png, "IDAT", deflate_rows(row_at, width, height, alpha));
  add_chunk(png, "IEND", {});
  return png;
}

std::string render_png(const Page& page, int dpi) {
  const double scale = dpi / points_per_inch;
  const auto pixels = [&](double points) {
    return std::max(1, static_cast<int>(std::lround(points * scale)));
  };
  const int width = pixels(page.size.width);
  const int height = pixels(page.size.height);
  // cairo's pictures end at 32,767 pixels a side.
  if (std::max(width, height) > 32'000 || std::int64_t{width} * height > 400'000'000) {
    throw UsageError(fmt::format("this picture would be {} × {} pixels, and the most is 32,000 a "
                                 "side and 400 million in all",
                                 fmt::group_digits(width), fmt::group_digits(height)),
                     "lower " + option_name("dpi"));
  }
  const int band = std::clamp(pixels_in_a_band() / width, 1, height);
  const Point exact{width / page.size.width, height / page.size.height};
  std::vector<std::uint32_t> painted;
  // So many pixels share one budget, however many bands they make.
  const int bands_a_budget = std::max(1, 16'000'000 / pixels_in_a_band());
  Allowance left;
  const auto row_at = [&](int y) {
    if (y % band == 0) {
      if (y / band % bands_a_budget == 0) left = {};
      const Budget budget(left);
      painted.resize(static_cast<std::size_t>(width) * std::min(band, height - y));
      std::memset(painted.data(), page.transparent ? 0 : 0xFF, painted.size() * sizeof painted[0]);
      paint_band(page.drawing, exact, {painted, width, y, page.transparent});
    }
    return painted.data() + std::ptrdiff_t{y % band} * width;
  };
  return encode_png(row_at, width, height, dpi, page.transparent);
}

}  // namespace goblinpress
