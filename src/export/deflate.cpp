#include "export/deflate.hpp"

#include <isa-l/crc.h>
#include <isa-l/crc64.h>
#include <isa-l/igzip_lib.h>
#include <libdeflate.h>

#include <algorithm>
#include <array>
#include <memory>
#include <span>
#include <vector>

#include "base/error.hpp"

namespace goblinpress {
namespace {

// ISA-L only reads it.
std::uint8_t* as_input(std::string_view bytes) {
  return reinterpret_cast<std::uint8_t*>(const_cast<char*>(bytes.data()));
}

// ISA-L's fastest level takes any code table. With this one, its bytes are within 5% of
// libdeflate's. The figures are how often each code comes in 10,000, on the game's own pages.
isal_hufftables codes_for_operators() {
  constexpr std::size_t first_length = 258;
  const auto histogram = std::make_unique<isal_huff_histogram>();
  const std::span<std::uint64_t> codes = histogram->lit_len_histogram;
  std::ranges::fill(codes, 1);
  for (const auto& [bytes, count] :
       std::initializer_list<std::pair<std::string_view, int>>{{" ", 500},
                                                               {"123", 330},
                                                               {"4567", 250},
                                                               {"089-", 175},
                                                               {"clmv.\1", 70},
                                                               {{"()f\n\0\2\6\7", 8}, 18},
                                                               {"BNThqr/:+", 7}}) {
    for (const unsigned char byte : bytes) codes[byte] = count;
  }
  std::ranges::fill(codes.subspan(first_length), 3);
  std::ranges::copy(
      std::array{3600, 1400, 380, 160, 110, 60, 40, 60, 40, 20, 10, 20, 20, 30, 30, 15},
      &codes[first_length]);
  std::ranges::copy(std::array{1,  1,  1,  1,  6,  13, 21, 8,  19, 14, 30, 24, 42, 33, 46,
                               35, 55, 44, 70, 51, 76, 57, 80, 53, 68, 40, 47, 26, 26, 12},
                    histogram->dist_histogram);
  isal_hufftables tables{};
  isal_create_hufftables(&tables, histogram.get());
  return tables;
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
  // A short stream would not repay the bytes of the code table.
  constexpr std::size_t shortest = 1200;
  if (bytes.size() < shortest) return deflated(bytes);
  static isal_hufftables tables = codes_for_operators();
  thread_local const auto state = std::make_unique<isal_zstream>();
  isal_zstream& stream = *state;
  isal_deflate_stateless_init(&stream);
  stream.hufftables = &tables;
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
