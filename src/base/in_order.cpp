#include "base/in_order.hpp"

#include <algorithm>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>

namespace goblinpress {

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
