#include "routes/zip.hpp"

#include <limits>

#include "export/deflate.hpp"

namespace goblinpress {
namespace {

template <int Bytes>
std::string little_endian(std::size_t number) {
  std::string bytes;
  for (int i = 0; i < Bytes; ++i) bytes += static_cast<char>(number >> (8 * i));
  return bytes;
}

constexpr auto two = little_endian<2>;
constexpr auto four = little_endian<4>;
constexpr std::size_t zip_version = 20;
// Told of any other system, unzip takes names for a DOS code page, whatever their flag says.
constexpr std::size_t made_on_unix = 0x300;
constexpr std::size_t plain_file = std::size_t{0100644} << 16;

// What a file's own header and its line in the directory share.
std::string description_of(const Reply& file) {
  constexpr std::size_t utf8_names = 0x800;
  constexpr std::size_t first_day = 0x21;  // of 1980, so that the same files give the same bytes
  return two(zip_version) + two(utf8_names) + two(0) + two(0) + two(first_day) +
         four(crc32_of(file.bytes)) + four(file.bytes.size()) + four(file.bytes.size()) +
         two(file.file_name.size()) + two(0);
}

}  // namespace

std::string zip_of(const std::vector<Reply>& files) {
  std::string archive;
  std::string directory;
  for (const Reply& file : files) {
    const std::string description = description_of(file);
    directory += "PK\1\2" + two(made_on_unix + zip_version) + description + two(0) + two(0) +
                 two(0) + four(plain_file) + four(archive.size()) + file.file_name;
    archive += "PK\3\4" + description + file.file_name;
    archive += file.bytes;
  }
  if (archive.size() > std::numeric_limits<std::int32_t>::max())
    throw UsageError("these pictures come to over 2 GB", "lower " + option_name("dpi"));
  const std::size_t start = archive.size();
  archive += directory + "PK\5\6" + two(0) + two(0) + two(files.size()) + two(files.size()) +
             four(directory.size()) + four(start) + two(0);
  return archive;
}

}  // namespace goblinpress
