// The engine's front in a browser's worker. It answers as the server does.
#include "browser/carried.hpp"
#include "browser/host.hpp"
#include "generators/all.hpp"
#include "routes/answer.hpp"
#include "routes/api.hpp"
#include "routes/diagnostics.hpp"
#include "routes/menu.hpp"

namespace goblinpress {
namespace {

const LoadedPacks& packs() {
  static const LoadedPacks loaded{
      std::make_shared<const Engine>(carried_files(), all_generators()), 1, cargo().stamp, {}};
  return loaded;
}

Reply reply_to(const std::string& job, std::string body) {
  if (job == "game") return json_reply(menu_of(packs(), false));
  if (body.size() > most_bytes) throw UsageError(too_large());
  // A phone may be slow, and whoever waits for a file can cancel it.
  const bool for_file = job == "download" || job == "kit" || job == "warnings";
  return answer([] { return packs().engine; }, job, std::move(body),
                for_file ? CancelToken() : CancelToken(CancelToken::Clock::now() + longest_job));
}

void send(const Reply& reply, double status) {
  host::ask("replyType", reply.type, {status});
  host::ask("replyName", reply.file_name);
  host::ask("replyBytes", reply.bytes);
}

}  // namespace

extern "C" void answer_call() {
  tell_progress = [](int done, int all) {
    host::ask("progress", std::string_view(), {1. * done, 1. * all});
  };
  try {
    send(reply_to(host::ask("job"), host::ask("body")), 200);
  } catch (const Error& error) {
    send(json_reply(structured(error.diagnostic())), 400);
  } catch (const std::exception& error) {
    send({"text/plain", error.what()}, 500);
  }
}

}  // namespace goblinpress
