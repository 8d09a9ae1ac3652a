#include "server/live_engine.hpp"

#include <algorithm>
#include <chrono>
#include <thread>

#include "base/random.hpp"
#include "built_in/built_in.hpp"
#include "engine/check.hpp"
#include "engine/check_manifest.hpp"
#include "generators/all.hpp"
#include "roll/references.hpp"
#include "routes/web_page.hpp"

namespace goblinpress {
namespace {

// The quick part of `check`, since it runs at every save.
std::vector<Diagnostic> mistakes_in(const Engine& engine, const std::vector<File>& own_files) {
  if (own_files.empty()) return {};
  Problems problems;
  problems.attempt([&] { check_manifest(engine, problems); });
  problems.attempt([&] { check_references(engine.game(), problems); });
  check_web_page(engine, own_files, problems);
  return in_report_order(problems);
}

// Bytes are compared, not times, which can miss two saves in quick succession.
bool same_files(const std::vector<File>& some, const std::vector<File>& others) {
  return std::ranges::equal(some, others, [](const File& a, const File& b) {
    return a.path == b.path && a.folder == b.folder && a.bytes == b.bytes;
  });
}

// A save may be caught half done: the file is cut short, or is between its old name and its new.
// So a change counts once it has held still for a moment.
std::vector<File> settled_files(const std::vector<std::string>& packs, std::vector<File> last) {
  constexpr int most_waits = 10;
  constexpr std::chrono::milliseconds moment(60);
  for (int waits = 0; waits < most_waits; ++waits) {
    std::vector<File> now;
    if (Problems().attempt([&] { now = files_of_packs(packs); })) {
      if (same_files(now, last)) return now;
      last = std::move(now);
    } else if (waits > 1) {
      break;
    }
    std::this_thread::sleep_for(moment);
  }
  return files_of_packs(packs);
}

}  // namespace

std::string stamp_of(const std::vector<File>& files) {
  Stream stream("packs");
  for (const File& file : files) stream = stream.fork(file.path).fork(file.bytes);
  return std::to_string(stream.next());
}

LoadedPacks load_packs(const std::vector<File>& files, int revision) {
  const auto engine = std::make_shared<const Engine>(over_built_in(files), all_generators());
  return {engine, revision, stamp_of(files), mistakes_in(*engine, files)};
}

LoadedPacks LiveEngine::current() {
  const std::scoped_lock lock(mutex_);
  std::vector<File> files = settled_files(packs_, files_);
  if (!loaded_.engine || !same_files(files, files_)) {
    loaded_.engine = nullptr;
    files_ = files;
    loaded_ = load_packs(files, loaded_.revision + 1);
  }
  return loaded_;
}

}  // namespace goblinpress
