#pragma once

#include <mutex>
#include <unordered_map>
#include <utility>

#include "base/brief_lock.hpp"

namespace goblinpress {

// Things that recur, made once for all threads. When they weigh too much, all are forgotten.
template <class Key, class Thing, class Hash = std::hash<Key>>
class Memo {
 public:
  explicit Memo(std::size_t most_weight) : most_weight_(most_weight) {}

  // `make(key)` returns the thing and its weight. No thread waits for it, so two may both make one.
  template <class Make>
  Thing get(Key key, const Make& make) {
    std::unique_lock lock(mutex_);
    if (const auto found = known_.find(key); found != known_.end()) return found->second;
    lock.unlock();
    auto [thing, weight] = make(std::as_const(key));
    lock.lock();
    if ((weight_ += weight) > most_weight_) {
      known_.clear();
      weight_ = weight;
    }
    return known_.try_emplace(std::move(key), std::move(thing)).first->second;
  }

 private:
  std::size_t most_weight_;
  BriefLock mutex_;
  std::unordered_map<Key, Thing, Hash> known_;
  std::size_t weight_ = 0;
};

}  // namespace goblinpress
