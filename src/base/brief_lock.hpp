#pragma once

#include <atomic>
#include <thread>

namespace goblinpress {

// A mutex for a few microseconds' work. A thread that sleeps on an ordinary one may be woken on
// the holder's core, and then share that for ten milliseconds while its own stands idle.
class BriefLock {
 public:
  void lock() {
    while (held_.exchange(true, std::memory_order_acquire)) std::this_thread::yield();
  }
  void unlock() { held_.store(false, std::memory_order_release); }

 private:
  std::atomic<bool> held_ = false;
};

}  // namespace goblinpress
