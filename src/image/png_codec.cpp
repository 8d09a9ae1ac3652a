#include <png.h>

#include "base/error.hpp"
#include "image/codecs.hpp"

namespace goblinpress {
namespace {

class PngReader {
 public:
  explicit PngReader(std::string_view bytes) {
    image_.version = PNG_IMAGE_VERSION;
    check(png_image_begin_read_from_memory(&image_, bytes.data(), bytes.size()));
  }
  PngReader(const PngReader&) = delete;
  PngReader& operator=(const PngReader&) = delete;
  ~PngReader() { png_image_free(&image_); }

  const png_image& header() const { return image_; }

  Pixels pixels() {
    image_.format = PNG_FORMAT_RGBA;
    image_.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;  // as every viewer takes them
    Pixels pixels(std::size_t{4} * image_.width * image_.height);
    check(png_image_finish_read(&image_, nullptr, pixels.data(), 0, nullptr));
    return pixels;
  }

 private:
  void check(int succeeded) const {
    if (succeeded == 0)
      throw Error(std::string("the PNG is damaged: ") + image_.message, "save it again");
  }

  png_image image_{};
};

}  // namespace

void read_png_header(Raster& raster) {
  const PngReader reader(raster.bytes);
  raster.width = static_cast<int>(reader.header().width);
  raster.height = static_cast<int>(reader.header().height);
  raster.channels = (reader.header().format & PNG_FORMAT_FLAG_COLOR) == 0 ? 1 : 3;
}

Pixels decode_png(const Raster& raster) {
  return PngReader(raster.bytes).pixels();
}

}  // namespace goblinpress
