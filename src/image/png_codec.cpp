#include <png.h>

#include <cstring>

#include "base/error.hpp"
#include "image/codecs.hpp"

namespace goblinpress {
namespace {

// libpng's simpler interface misplaces the rows of an interlaced file of 16 bits.
class PngReader {
 public:
  explicit PngReader(std::string_view bytes) : rest_(bytes) {
    if (state_.info == nullptr) throw std::bad_alloc();
    png_set_read_fn(state_.png, this, feed);
    call([&] { png_read_info(state_.png, state_.info); });
  }

  std::size_t width() const { return png_get_image_width(state_.png, state_.info); }
  std::size_t height() const { return png_get_image_height(state_.png, state_.info); }
  bool grey() const {
    return (png_get_color_type(state_.png, state_.info) & PNG_COLOR_MASK_COLOR) == 0;
  }

  Pixels pixels() {
    Pixels pixels(4 * width() * height());
    std::vector<png_bytep> rows(height());
    for (std::size_t y = 0; y < rows.size(); ++y) rows[y] = &pixels[4 * width() * y];
    call([&] {
      png_set_expand(state_.png);
      png_set_scale_16(state_.png);
      png_set_gray_to_rgb(state_.png);
      png_set_add_alpha(state_.png, 0xff, PNG_FILLER_AFTER);
      png_read_image(state_.png, rows.data());
    });
    return pixels;
  }

 private:
  struct State {
    explicit State(PngReader* reader)
        : png(png_create_read_struct(PNG_LIBPNG_VER_STRING, reader, leave,
                                     [](png_structp /*png*/, png_const_charp /*warning*/) {})),
          info(png_create_info_struct(png)) {}
    State(const State&) = delete;
    State& operator=(const State&) = delete;
    ~State() { png_destroy_read_struct(&png, &info, nullptr); }

    png_structp png;
    png_infop info;
  };

  static void feed(png_structp png, png_bytep to, std::size_t size) {
    std::string_view& rest = static_cast<PngReader*>(png_get_io_ptr(png))->rest_;
    if (size > rest.size()) png_error(png, "it ends too soon");
    std::memcpy(to, rest.data(), size);
    rest.remove_prefix(size);
  }

  static void leave(png_structp png, png_const_charp message) {
    static_cast<PngReader*>(png_get_error_ptr(png))->failure_ = message;
    png_longjmp(png, 1);
  }

  template <class Work>
  void call(Work work) {
    if (setjmp(png_jmpbuf(state_.png)) != 0) refuse();
    work();
  }

  [[noreturn]] void refuse() const {
    throw Error("the PNG is damaged: " + failure_, "save it again");
  }

  std::string_view rest_;
  std::string failure_;
  State state_{this};
};

}  // namespace

void read_png_header(Raster& raster) {
  const PngReader reader(raster.bytes);
  raster.width = static_cast<int>(reader.width());
  raster.height = static_cast<int>(reader.height());
  raster.channels = reader.grey() ? 1 : 3;
}

Pixels decode_png(const Raster& raster) {
  return PngReader(raster.bytes).pixels();
}

}  // namespace goblinpress
