// jpeglib.h needs FILE and size_t to be declared already, which this does.
#include <string>
// clang-format off
#include <jpeglib.h>
#include <jerror.h>
// clang-format on

#include <array>
#include <csetjmp>

#include "base/cancel.hpp"
#include "base/error.hpp"
#include "image/codecs.hpp"

namespace goblinpress {
namespace {

// libjpeg's handlers must not return, and an exception may not pass through C.
class JpegReader {
 public:
  explicit JpegReader(std::string_view bytes) {
    info_->err = jpeg_std_error(&errors_);
    errors_.error_exit = leave;
    errors_.emit_message = [](j_common_ptr info, int /*level*/) {
      const int code = info->err->msg_code;
      if (code == JWRN_JPEG_EOF || code == JWRN_HIT_MARKER) leave(info);
    };
    info_->client_data = &way_out_;
    call([&](j_decompress_ptr info) {
      jpeg_create_decompress(info);
      jpeg_mem_src(info, reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
      jpeg_read_header(info, TRUE);
    });
  }

  const jpeg_decompress_struct& header() const { return *info_; }

  // Four bytes a pixel, which are CMYK if the file is.
  Pixels pixels(unsigned shrink) {
    info_->out_color_space = info_->num_components == 4 ? JCS_CMYK : JCS_EXT_RGBA;
    info_->scale_num = 1;
    info_->scale_denom = shrink;
    progress_.progress_monitor = limit_scans;
    info_->progress = &progress_;
    call(jpeg_start_decompress);
    const std::size_t stride = std::size_t{4} * info_->output_width;
    Pixels pixels(stride * info_->output_height);
    for (std::size_t y = 0; y < info_->output_height; ++y) {
      CancelToken::current().check();
      JSAMPROW row = &pixels[y * stride];
      call([&](j_decompress_ptr info) { jpeg_read_scanlines(info, &row, 1); });
    }
    return pixels;
  }

 private:
  static void leave(j_common_ptr info) {
    std::longjmp(*static_cast<std::jmp_buf*>(info->client_data), 1);
  }

  // Each scan of a progressive file goes over the whole picture, and real ones have about ten.
  static void limit_scans(j_common_ptr info) {
    constexpr int most_scans = 100;
    if (reinterpret_cast<j_decompress_ptr>(info)->input_scan_number <= most_scans) return;
    info->err->msg_code = JERR_BAD_SCAN_SCRIPT;
    info->err->msg_parm.i[0] = most_scans;
    leave(info);
  }

  template <class Work>
  void call(Work work) {
    if (setjmp(way_out_) != 0) refuse();
    work(info_.get());
  }

  [[noreturn]] void refuse() const {
    std::array<char, JMSG_LENGTH_MAX> message{};
    errors_.format_message(reinterpret_cast<j_common_ptr>(info_.get()), message.data());
    throw Error(std::string("the JPEG cannot be read: ") + message.data(), "save it again");
  }

  jpeg_error_mgr errors_{};
  jpeg_progress_mgr progress_{};
  std::jmp_buf way_out_{};
  jpeg_decompress_struct state_{};
  std::unique_ptr<jpeg_decompress_struct, decltype(&jpeg_destroy_decompress)> info_{
      &state_, jpeg_destroy_decompress};
};

}  // namespace

void read_jpeg_header(Raster& raster) {
  const JpegReader reader(raster.bytes);
  const jpeg_decompress_struct& header = reader.header();
  raster.width = static_cast<int>(header.image_width);
  raster.height = static_cast<int>(header.image_height);
  raster.channels = header.num_components;
  raster.inverted = raster.channels == 4 && header.saw_Adobe_marker != 0;
  raster.portable = header.arith_code == 0;
}

Pixels decode_jpeg(const Raster& raster, unsigned shrink) {
  Pixels pixels = JpegReader(raster.bytes).pixels(shrink);
  if (raster.channels != 4) return pixels;
  const auto light = [&](std::uint8_t level) { return raster.inverted ? level : 255 - level; };
  for (std::size_t at = 0; at < pixels.size(); at += 4) {
    const int white = light(pixels[at + 3]);
    for (std::size_t i = at; i < at + 3; ++i)
      pixels[i] = static_cast<std::uint8_t>(light(pixels[i]) * white / 255);
    pixels[at + 3] = 255;
  }
  return pixels;
}

}  // namespace goblinpress
