#include "base/in_order.hpp"

#include <pthread.h>
#include <sched.h>

#include <algorithm>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>

namespace goblinpress {
namespace {

// Linux may start a thread on its maker's core, and take as long to part them as six sheets take
// to print. Afterwards it is free to go anywhere.
void move_off_this_core([[maybe_unused]] std::jthread& thread) {
#ifdef __linux__
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) != 0) return;
  cpu_set_t others = allowed;
  CPU_CLR(sched_getcpu(), &others);
  for (const cpu_set_t& cores : {others, allowed})
    pthread_setaffinity_np(thread.native_handle(), sizeof cores, &cores);
#endif
}

}  // namespace

void schedule(int count, int threads, int lead,
              const std::function<std::function<void(int)>()>& make_work,
              const std::function<void(int)>& take) {
  struct Outcome {
    int index = -1;
    std::exception_ptr thrown;
  };
  std::mutex mutex;
  std::condition_variable_any changed;
  std::vector<Outcome> done(lead);
  int next = 0;
  int taken = 0;
  bool failed = false;  // later results would never be taken

  const auto can_start = [&] { return !failed && next < std::min(count, taken + lead); };
  const auto work_once = [&](const auto& work, std::unique_lock<std::mutex>& lock) {
    Outcome outcome{next++, nullptr};
    lock.unlock();
    try {
      work(outcome.index);
    } catch (...) {
      outcome.thrown = std::current_exception();
    }
    lock.lock();
    failed = failed || outcome.thrown;
    done[outcome.index % lead] = outcome;
    changed.notify_all();
  };

  std::vector<std::jthread> helpers;
  for (int i = 1; i < std::min(threads, count); ++i) {
    helpers.emplace_back([&](const std::stop_token& stop) {
      const auto work = make_work();
      std::unique_lock lock(mutex);
      while (changed.wait(lock, stop, can_start) && !stop.stop_requested()) work_once(work, lock);
    });
    move_off_this_core(helpers.back());
  }

  const auto work = make_work();
  std::unique_lock lock(mutex);
  while (taken < count) {
    while (done[taken % lead].index != taken) {
      can_start() ? work_once(work, lock) : changed.wait(lock);
    }
    if (const std::exception_ptr thrown = done[taken % lead].thrown) std::rethrow_exception(thrown);
    lock.unlock();
    take(taken);
    lock.lock();
    ++taken;
    changed.notify_all();
  }
}

}  // namespace goblinpress
