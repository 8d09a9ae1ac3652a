#include "cli/summary.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iostream>

namespace goblinpress {
namespace {

constexpr int most_listed = 12;

// A name from a file must not be able to steer the terminal.
std::string printable(std::string text) {
  std::ranges::replace_if(
      text, [](unsigned char c) { return c < ' '; }, ' ');
  return text;
}

}  // namespace

Listener Summary::listener() {
  return {[this](int number, const std::string& title) {
            if (++sheets_ <= most_listed)
              first_sheets_ += fmt::format("{:>4}  {}\n", number, printable(title));
          },
          [this](const std::string& path) {
            last_file_ = path == "-" ? "to standard output" : path;
            if (files_++ == 0) first_file_ = last_file_;
          },
          [this](const std::string& warning) {
            constexpr int most_warnings = 50;
            if (++warnings_ > most_warnings + 1) return;
            bar_.clear();
            std::cerr << "goblinpress: "
                      << (warnings_ > most_warnings ? "further warnings are not shown"
                                                    : "warning: " + printable(warning))
                      << '\n';
          },
          [this](int done, int all) { bar_.show(done, all); }};
}

void Summary::print(const Request& request) {
  bar_.clear();
  if (quiet_) return;
  std::cerr << fmt::format("{} sheet{} from seed {}\n{}", fmt::group_digits(sheets_),
                           sheets_ == 1 ? "" : "s", printable(request.seed), first_sheets_);
  if (sheets_ > most_listed)
    std::cerr << fmt::format("      and {} more\n", fmt::group_digits(sheets_ - most_listed));
  std::cerr << (files_ == 1 ? fmt::format("Wrote {}\n", first_file_)
                            : fmt::format("Wrote {} files, {} to {}\n", fmt::group_digits(files_),
                                          first_file_, last_file_));
}

}  // namespace goblinpress
