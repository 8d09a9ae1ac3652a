#include "routes/answer.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "routes/api.hpp"
#include "routes/diagnostics.hpp"

namespace goblinpress {
namespace {

// Saved sheets come back as one string of JSON, in which some characters take two bytes.
void refuse_what_cannot_return(const Reply& reply) {
  constexpr std::size_t envelope = 4096;
  if (reply.type != media_type("a.json") && reply.type != media_type("a.toml")) return;
  const std::size_t doubled =
      std::ranges::count_if(reply.bytes, [](char c) { return c == '"' || c == '\\' || c == '\n'; });
  if (reply.bytes.size() + doubled + envelope <= most_bytes) return;
  throw UsageError(
      fmt::format("these sheets come to more than the {} MB that the web page can open again",
                  most_bytes >> 20),
      "take fewer, or use the command line");
}

}  // namespace

Reply answer(const std::function<std::shared_ptr<const Engine>()>& engine, const std::string& job,
             std::string body, const CancelToken& deadline) {
  try {
    const CancelScope limited(deadline);
    Reply reply = jobs().at(job)(*engine(), read_json(file_of(request_name, std::move(body))));
    if (job == "roll" || !reply.file_name.empty()) refuse_what_cannot_return(reply);
    return reply;
  } catch (const Cancelled&) {
    throw too_slow();
  }
}

std::string too_large() {
  return fmt::format("a request may have at most {} MB; send fewer sheets", most_bytes >> 20);
}

Error too_slow() {
  return {{},
          fmt::format("a request may take at most {} seconds", longest_job.count()),
          "send fewer sheets, or use the command line",
          Code::over_budget};
}

}  // namespace goblinpress
