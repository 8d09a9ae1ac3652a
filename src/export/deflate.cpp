#include "export/deflate.hpp"

#include <isa-l/crc.h>
#include <isa-l/crc64.h>
#include <isa-l/igzip_lib.h>
#include <libdeflate.h>

#include <memory>
#include <vector>

#include "base/error.hpp"

namespace goblinpress {

std::string deflated(std::string_view bytes) {
  // On pages of coordinates the higher levels take twice as long and save a few percent.
  constexpr int level = 1;
  thread_local const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)>
      compressor(libdeflate_alloc_compressor(level), libdeflate_free_compressor);
  std::string out(libdeflate_zlib_compress_bound(compressor.get(), bytes.size()), '\0');
  out.resize(libdeflate_zlib_compress(compressor.get(), bytes.data(), bytes.size(), out.data(),
                                      out.size()));
  return out;
}

std::string deflated(int parts, const std::function<std::string_view(int part)>& part_at) {
  const auto stream = std::make_unique<isal_zstream>();
  isal_deflate_init(stream.get());
  // Level 1 saves a sixth, but now and then its bytes differ with where the stream lies in memory.
  stream->level = 0;
  stream->gzip_flag = IGZIP_ZLIB;

  std::string all;
  std::vector<std::uint8_t> out(std::size_t{1} << 16);
  for (int part = 0; part < parts; ++part) {
    const std::string_view bytes = part_at(part);
    // ISA-L only reads it.
    stream->next_in = reinterpret_cast<std::uint8_t*>(const_cast<char*>(bytes.data()));
    stream->avail_in = bytes.size();
    stream->end_of_stream = part + 1 == parts ? 1 : 0;
    do {
      stream->next_out = out.data();
      stream->avail_out = out.size();
      if (isal_deflate(stream.get()) != COMP_OK) throw Error("compressing the picture failed");
      all.append(out.data(), stream->next_out);
    } while (stream->avail_in > 0 || stream->avail_out == 0);
  }
  return all;
}

std::uint32_t crc32_of(std::string_view bytes) {
  return crc32_gzip_refl(0, reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
}

std::uint64_t crc64_of(std::string_view bytes) {
  return crc64_ecma_refl(0, reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
}

}  // namespace goblinpress
