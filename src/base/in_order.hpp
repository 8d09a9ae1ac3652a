#pragma once

#include <functional>
#include <optional>
#include <utility>
#include <vector>

namespace goblinpress {

// `in_order` without its results. Work on an index starts only once the one `lead` before it has
// been taken.
void schedule(int count, int threads, int lead,
              const std::function<std::function<void(int)>()>& make_work,
              const std::function<void(int)>& take);

// Runs `work(index)` for every index, and hands each result to `take(index, result)` on the calling
// thread, in order. Each thread makes its own `work` with `make_work()`. The caller's thread works
// too whenever it has nothing to take, and no thread runs far ahead, so memory stays flat.
template <class MakeWork, class Take>
void in_order(int count, int threads, MakeWork make_work, Take take) {
  using Result = decltype(make_work()(0));
  const int lead = 3 * threads;
  std::vector<std::optional<Result>> results(lead);
  schedule(
      count, threads, lead,
      [&] {
        return [&, work = make_work()](int index) mutable {
          results[index % lead].emplace(work(index));
        };
      },
      [&](int index) { take(index, *std::exchange(results[index % lead], std::nullopt)); });
}

}  // namespace goblinpress
