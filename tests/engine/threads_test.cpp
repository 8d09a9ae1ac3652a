// Work on several threads, and what they share.
#include <atomic>
#include <numeric>

#include "base/in_order.hpp"
#include "base/memo.hpp"
#include "support.hpp"

using namespace goblinpress;

BOOST_AUTO_TEST_SUITE(threads_suite)

BOOST_AUTO_TEST_CASE(results_come_in_order_and_no_thread_runs_far_ahead) {
  for (const int threads : {1, 2, 7}) {
    std::atomic<int> started = 0;
    int most_ahead = 0;
    std::vector<int> taken;
    const auto work = [&](int index) {
      ++started;
      return std::make_unique<int>(index);
    };
    in_order(
        2000, threads, [&] { return work; },
        [&](int index, std::unique_ptr<int> result) {
          most_ahead = std::max(most_ahead, started - index);
          taken.push_back(*result);
        });
    std::vector<int> all(2000);
    std::iota(all.begin(), all.end(), 0);
    BOOST_TEST(taken == all);
    BOOST_TEST(most_ahead <= 3 * threads);
  }
}

BOOST_AUTO_TEST_CASE(the_first_failure_is_reported_after_all_that_came_before_it) {
  const auto work = [](int index) {
    if (index >= 40) throw Error(std::to_string(index));
    return index;
  };
  for (const int threads : {1, 2, 7}) {
    int taken = 0;
    const auto count = [&](int /*index*/, int /*result*/) { ++taken; };
    BOOST_TEST(error_of([&] {
                 in_order(
                     2000, threads, [&] { return work; }, count);
               }) == "40");
    BOOST_TEST(taken == 40);
  }
}

BOOST_AUTO_TEST_CASE(a_failure_to_take_a_result_stops_the_work) {
  std::atomic<int> started = 0;
  const auto work = [&](int /*index*/) { return ++started; };
  const auto refuse = [](int /*index*/, int /*result*/) { throw Error("the disk is full"); };
  BOOST_TEST(error_of([&] {
               in_order(
                   2000, 4, [&] { return work; }, refuse);
             }) == "the disk is full");
  BOOST_TEST(started <= 12);
}

BOOST_AUTO_TEST_CASE(a_memo_makes_a_thing_once_until_it_holds_too_much) {
  Memo<int, int> memo(10);
  int made = 0;
  const auto square = [&](int key) {
    return memo.get(key, [&](int own) {
      ++made;
      return std::pair(own * own, 4U);
    });
  };
  BOOST_TEST(square(2) + square(3) + square(2) + square(3) == 26);
  BOOST_TEST(made == 2);
  BOOST_TEST(square(4) + square(4) == 32);
  BOOST_TEST(made == 3);
  BOOST_TEST(square(2) == 4);
  BOOST_TEST(made == 4);
}

BOOST_AUTO_TEST_CASE(threads_that_share_a_memo_get_the_right_things) {
  Memo<int, std::string> memo(50);
  const auto work = [&](int index) {
    return memo.get(index % 61, [](int key) { return std::pair(std::string(key, 'x'), 1U); });
  };
  int wrong = 0;
  in_order(
      20'000, 4, [&] { return work; },
      [&](int index, const std::string& got) { wrong += std::ssize(got) == index % 61 ? 0 : 1; });
  BOOST_TEST(wrong == 0);
}

BOOST_AUTO_TEST_SUITE_END()
