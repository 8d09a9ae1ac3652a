#include "image/raster.hpp"

#include <fmt/format.h>

#include <array>

#include "base/color.hpp"
#include "base/random.hpp"
#include "image/codecs.hpp"
#include "image/exif.hpp"

namespace goblinpress {
namespace {

bool is_jpeg(std::string_view bytes) {
  return bytes.starts_with("\xff\xd8\xff");
}

void refuse_huge(const Raster& raster) {
  if (std::int64_t{raster.width} * raster.height <= most_raster_pixels &&
      std::max(raster.width, raster.height) <= longest_raster_side)
    return;
  throw Error(fmt::format("the picture is {} × {} pixels, and may have at most {} million, and {} "
                          "a side",
                          raster.width, raster.height, most_raster_pixels / 1'000'000,
                          fmt::group_digits(longest_raster_side)),
              "scale it down; 300 pixels an inch are enough to print");
}

void make_grey(Pixels& pixels, Fade fade) {
  std::array<std::uint8_t, 256> levels{};
  for (int level = 0; level < 256; ++level) levels[level] = faded_level(level / 255.0, fade);
  for (std::size_t at = 0; at < pixels.size(); at += 4) {
    const double lightness = Color{pixels[at], pixels[at + 1], pixels[at + 2]}.lightness();
    std::fill_n(&pixels[at], 3, levels[std::lrint(lightness * 255)]);
  }
}

}  // namespace

Size Raster::upright_size() const {
  const Size stored{static_cast<double>(width), static_cast<double>(height)};
  return orientation < 5 ? stored : Size{stored.height, stored.width};
}

Transform Raster::upright() const {
  constexpr std::array<Transform, 8> turns{{{{1, 0}, {0, 1}, {0, 0}},
                                            {{-1, 0}, {0, 1}, {1, 0}},
                                            {{-1, 0}, {0, -1}, {1, 1}},
                                            {{1, 0}, {0, -1}, {0, 1}},
                                            {{0, 1}, {1, 0}, {0, 0}},
                                            {{0, 1}, {-1, 0}, {1, 0}},
                                            {{0, -1}, {-1, 0}, {1, 1}},
                                            {{0, -1}, {1, 0}, {0, 1}}}};
  return turns.at(orientation - 1);
}

Pixels Raster::pixels() const {
  Pixels decoded = format == Format::jpeg ? decode_jpeg(*this) : decode_png(*this);
  if (fade != Fade::none) make_grey(decoded, fade);
  return decoded;
}

bool is_raster(std::string_view bytes) {
  return is_jpeg(bytes) || bytes.starts_with("\x89PNG");
}

std::shared_ptr<const Raster> read_raster(std::string bytes, Fade fade) {
  auto raster = std::make_shared<Raster>();
  const bool jpeg = is_jpeg(bytes);
  raster->format = jpeg ? Raster::Format::jpeg : Raster::Format::png;
  raster->bytes = std::move(bytes);
  (jpeg ? read_jpeg_header : read_png_header)(*raster);
  refuse_huge(*raster);
  if (jpeg) read_orientation(*raster);
  jpeg ? decode_jpeg(*raster, 8) : decode_png(*raster);
  raster->fade = fade;
  raster->id = Stream(raster->bytes).fork(static_cast<std::uint64_t>(fade)).next();
  return raster;
}

std::uint8_t faded_level(double lightness, Fade fade) {
  constexpr double black = .1;
  constexpr double pale = .35;
  const double ink = 1 - std::sqrt(std::max(0.0, lightness - black) / (1 - black));
  return static_cast<std::uint8_t>(std::lround(255 * (1 - ink * (fade == Fade::pale ? pale : 1))));
}

}  // namespace goblinpress
