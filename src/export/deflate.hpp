// Compression and checksums. All our use of libdeflate and ISA-L is behind this.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

namespace goblinpress {

// A zlib stream, as PDF's FlateDecode reads it.
std::string deflated(std::string_view bytes);
// The same of a page's operators, in a third of the time.
std::string deflated_operators(std::string_view bytes);
// The same of bytes that come a part at a time, asked for in order. It is for speed more than size.
std::string deflated(int parts, const std::function<std::string_view(int part)>& part_at);

// As PNG and ZIP have it.
std::uint32_t crc32_of(std::string_view bytes);
// As xz has it.
std::uint64_t crc64_of(std::string_view bytes);

}  // namespace goblinpress
