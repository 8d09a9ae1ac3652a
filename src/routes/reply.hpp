#pragma once

#include <chrono>
#include <string>

#include "pack/json.hpp"

namespace goblinpress {

// What one request may hold.
constexpr std::size_t most_bytes = std::size_t{8} << 20;
constexpr int most_web_sheets = 200;
// How long its work may take, and how many are worked on at once.
constexpr std::chrono::seconds longest_job{20};
constexpr int most_jobs = 8;

struct Reply {
  std::string type;
  std::string bytes;
  std::string file_name{};  // for a download
};

inline Reply json_reply(const Value& value) {
  return {"application/json", json_text(value, -1)};
}

// Plain refusals say an option as the command line does.
const Wording& route_wording();

// The media type that a file name's extension stands for.
std::string media_type(const std::string& file_name);

}  // namespace goblinpress
