#include "cli/progress.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <iostream>
#include <utility>

namespace goblinpress {

using namespace std::chrono_literals;

constexpr int bar_width = 30;
constexpr int line_width = 60;

ProgressBar::ProgressBar(bool wanted)
    : enabled_(wanted && isatty(STDERR_FILENO) != 0), next_(start_ + 500ms) {}

void ProgressBar::show(int done, int all) {
  const auto now = Clock::now();
  if (!enabled_ || now < next_ || done == all) return;
  next_ = now + 100ms;
  const auto left =
      std::chrono::ceil<std::chrono::seconds>((now - start_) / done * (all - done)).count();
  const std::string line =
      fmt::format("[{:<{}}] {}%, {}:{:02} left", std::string(1L * done * bar_width / all, '#'),
                  bar_width, 100L * done / all, left / 60, left % 60);
  std::cerr << fmt::format("\r{:<{}}", line, line_width);
  drawn_ = true;
}

void ProgressBar::clear() {
  if (std::exchange(drawn_, false)) std::cerr << fmt::format("\r{:<{}}\r", "", line_width);
}

}  // namespace goblinpress
