#include "server/server.hpp"

#include <fmt/format.h>
#include <httplib.h>

#include <condition_variable>

#include "base/cancel.hpp"
#include "base/words.hpp"
#include "routes/answer.hpp"
#include "routes/api.hpp"
#include "routes/diagnostics.hpp"
#include "routes/menu.hpp"
#include "server/assets.hpp"
#include "server/connections.hpp"
#include "server/live_engine.hpp"

namespace goblinpress {
namespace {

using httplib::Response;
using HttpRequest = httplib::Request;
using Handling = httplib::Server::HandlerResponse;

constexpr auto loopback = "127.0.0.1";
// A sender that is cut off may never read the answer, so a modest excess is heard out.
constexpr std::size_t most_heard = 8 * most_bytes;

void refuse(Response& response, int status, const std::string& message) {
  response.status = status;
  response.set_content(message + "\n", "text/plain; charset=utf-8");
}

void send(Response& response, const Reply& reply) {
  response.set_content(reply.bytes, reply.type);
  if (reply.file_name.empty()) return;
  response.set_header(
      "Content-Disposition",
      "attachment; filename*=UTF-8''" + httplib::detail::encode_query_param(reply.file_name));
}

// Another site can reach loopback from the user's browser, by a form or by a name that it resolves
// to here. The first shows in the Origin, and the second in the Host.
Handling admit(const HttpRequest& request, Response& response) {
  const auto is_here = [&](const char* header, const std::string& scheme) {
    const std::string port = request.local_port == 80 ? "" : fmt::format(":{}", request.local_port);
    const std::string given = lower(request.get_header_value(header));
    return given == scheme + loopback + port || given == scheme + "localhost" + port;
  };
  if (!is_here("Host", "") || (request.has_header("Origin") && !is_here("Origin", "http://"))) {
    refuse(response, 403,
           fmt::format("this Host or Origin is not the program's own; open http://{}:{}/", loopback,
                       request.local_port));
    return Handling::Handled;
  }
  // On its way to a 404 the library would unpack any other body, however large.
  const bool is_job = request.method == "POST" && request.path.starts_with("/api/") &&
                      jobs().contains(request.path.substr(5));
  if (!is_job && request.method != "GET" && request.method != "HEAD") {
    response.status = 404;
    return Handling::Handled;
  }
  // The library has no other switch for ranges or for Brotli, which takes seconds on a preview.
  auto& asked = const_cast<HttpRequest&>(request);
  asked.headers.erase("Accept-Encoding");
  asked.ranges.clear();
  return Handling::Unhandled;
}

// Nothing, if it is too large. The library's own limit misses chunked and compressed bodies.
std::optional<std::string> body_of(const HttpRequest& request, const httplib::ContentReader& read) {
  if (request.get_header_value<std::uint64_t>("Content-Length") > most_heard) return std::nullopt;
  std::string body;
  std::size_t heard = 0;
  read([&](const char* bytes, std::size_t size) {
    heard += size;
    if (heard <= most_bytes) body.append(bytes, size);
    return heard <= most_heard;
  });
  return heard <= most_bytes ? std::optional(std::move(body)) : std::nullopt;
}

// One of the few places for a job, which keep the memory of them all in bounds.
class Turn {
 public:
  explicit Turn(CancelToken::Clock::time_point deadline) {
    std::unique_lock lock(mutex);
    if (!freed.wait_until(lock, deadline, [] { return taken < most_jobs; })) throw too_slow();
    ++taken;
  }
  Turn(const Turn&) = delete;
  Turn& operator=(const Turn&) = delete;
  ~Turn() {
    const std::scoped_lock lock(mutex);
    --taken;
    freed.notify_one();
  }

 private:
  static inline std::mutex mutex;
  static inline std::condition_variable freed;
  static inline int taken = 0;
};

void add_job(httplib::Server& server, const std::string& name, LiveEngine& live) {
  server.Post("/api/" + name, [name, &live](const HttpRequest& request, Response& response,
                                            const httplib::ContentReader& read) {
    if (request.is_multipart_form_data()) return refuse(response, 415, "send JSON, not a form");
    auto body = body_of(request, read);
    if (!body) return refuse(response, 413, too_large());
    const auto deadline = CancelToken::Clock::now() + longest_job;
    const Turn turn(deadline);
    send(response, answer([&] { return live.current().engine; }, name, *std::move(body),
                          CancelToken(deadline)));
  });
}

void explain(const HttpRequest& request, Response& response, const std::exception_ptr& thrown) {
  try {
    std::rethrow_exception(thrown);
  } catch (const Error& error) {
    refuse(response, 400, error.diagnostic().text(route_wording()));
    if (request.get_header_value("Accept") == "application/json")
      send(response, json_reply(structured(error.diagnostic())));
  } catch (const std::exception& error) {
    refuse(response, 500, error.what());
  }
}

void configure(httplib::Server& server) {
  // The library's default, SO_REUSEPORT, would let two servers share a port in silence.
  server.set_socket_options([](int socket) {
    const int on = 1;
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
  });
  server.set_tcp_nodelay(true);
  server.set_default_headers(
      {{"Content-Security-Policy", std::string(page_policy) + "; frame-ancestors 'none'"},
       {"X-Content-Type-Options", "nosniff"},
       {"Cache-Control", "no-store"}});
  server.set_pre_routing_handler(admit);
  server.set_exception_handler(explain);
  server.set_error_handler([](const HttpRequest& /*request*/, Response& response) {
    if (response.status == 404) refuse(response, 404, "there is no such page");
  });
}

int bind(httplib::Server& server, int port) {
  if (port != 0 && server.bind_to_port(loopback, port)) return port;
  if (const int any = port == 0 ? server.bind_to_any_port(loopback) : -1; any > 0) return any;
  throw Error(
      fmt::format("cannot listen on port {}: {}", port, std::generic_category().message(errno)),
      "choose another with --port, or --port 0 for any free one");
}

}  // namespace

void serve(int port, const std::vector<std::string>& packs,
           const std::function<void(const std::string& address)>& listening) {
  LiveEngine live(packs);
  const std::map<std::string, Reply> files = assets();
  HttpServer server(2 * most_heard);
  configure(server);
  for (const auto& [path, reply] : files) {
    server.Get(path, [&file = reply](const HttpRequest& /*request*/, Response& response) {
      send(response, file);
    });
  }
  server.Get("/api/game", [&](const HttpRequest& /*request*/, Response& response) {
    send(response, json_reply(menu_of(live.current(), !packs.empty())));
  });
  for (const auto& [name, job] : jobs()) add_job(server, name, live);

  listening(fmt::format("http://{}:{}/", loopback, bind(server, port)));
  server.run();
  throw Error("the server stopped taking connections");
}

}  // namespace goblinpress
