#include "export/deflate.hpp"

#include <isa-l/crc.h>
#include <isa-l/crc64.h>
#include <isa-l/igzip_lib.h>
#include <libdeflate.h>

#include <memory>
#include <vector>

#include "base/error.hpp"

namespace goblinpress {
namespace {

// ISA-L only reads it.
std::uint8_t* as_input(std::string_view bytes) {
  return reinterpret_cast<std::uint8_t*>(const_cast<char*>(bytes.data()));
}

}  // namespace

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

std::string deflated_operators(std::string_view bytes) {
  // ISA-L's fastest level takes any code table. With one fitted to a few samples, its bytes are
  // within 5% of libdeflate's. Fitting it is not worth a short stream's while.
  constexpr std::size_t samples = 4;
  constexpr std::size_t sample_size = 4000;
  if (bytes.size() < samples * sample_size) return deflated(bytes);
  struct Work {
    isal_huff_histogram histogram;
    isal_hufftables tables;
    isal_zstream stream;
  };
  thread_local const auto work = std::make_unique<Work>();
  std::string sample;
  for (std::size_t i = 0; i < samples; ++i)
    sample +=
        bytes.substr((2 * i + 1) * (bytes.size() / samples / 2) - sample_size / 2, sample_size);
  work->histogram = {};
  isal_update_histogram(as_input(sample), static_cast<int>(sample.size()), &work->histogram);
  // What the samples lack is rare, but must not be given the longest codes of all.
  for (std::uint64_t& count : work->histogram.lit_len_histogram) count = 8 * count + 1;
  for (std::uint64_t& count : work->histogram.dist_histogram) count = 8 * count + 64;
  isal_create_hufftables(&work->tables, &work->histogram);

  isal_zstream& stream = work->stream;
  isal_deflate_stateless_init(&stream);
  stream.hufftables = &work->tables;
  stream.gzip_flag = IGZIP_ZLIB;
  stream.end_of_stream = 1;
  stream.next_in = as_input(bytes);
  stream.avail_in = bytes.size();
  // At worst it stores them as they are.
  stream.avail_out = bytes.size() + bytes.size() / 1000 + ISAL_DEF_MAX_HDR_SIZE;
  thread_local std::vector<std::uint8_t> room;
  room.resize(std::max<std::size_t>(room.size(), stream.avail_out));
  stream.next_out = room.data();
  if (isal_deflate_stateless(&stream) != COMP_OK) throw Error("compressing the page failed");
  return {reinterpret_cast<const char*>(room.data()), stream.total_out};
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
    stream->next_in = as_input(bytes);
    stream->avail_in = bytes.size();
    stream->end_of_stream = part + 1 == parts ? 1 : 0;
    do {
      stream->next_out = out.data();
      stream->avail_out = out.size();
      if (isal_deflate(stream.get()) != COMP_OK) throw Error("compressing the picture failed");
      all.append(reinterpret_cast<const char*>(out.data()), out.size() - stream->avail_out);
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
