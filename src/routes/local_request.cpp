#include "routes/local_request.hpp"

#include "engine/options.hpp"
#include "platform/machine.hpp"

namespace goblinpress {

Request local_request(const Engine& engine, const Record& given, const Record& saved) {
  Request request = request_from(engine.manifest(), given, saved, local_paper());
  if (find_field(given, "jobs") == nullptr) request.jobs = cores();
  request.cancel = CancelToken::current();
  request.now = creation_time;
  return request;
}

}  // namespace goblinpress
