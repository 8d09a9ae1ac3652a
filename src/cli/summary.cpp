#include "cli/summary.hpp"

#include <fmt/format.h>

#include <iostream>

namespace goblinpress {
namespace {

constexpr int most_listed = 12;

}  // namespace

Listener Summary::listener() {
  return {[this](int number, const std::string& title) {
            if (first_sheets_.size() < most_listed)
              first_sheets_.push_back(fmt::format("{:>4}  {}\n", number, title));
          },
          [this](const std::string& path) {
            last_file_ = path == "-" ? "to standard output" : path;
            if (files_++ == 0) first_file_ = last_file_;
          },
          [this](const std::string& warning) {
            if (++warnings_ <= most_listed)
              std::cerr << "goblinpress: warning: " << warning << '\n';
            if (warnings_ == most_listed + 1)
              std::cerr << "goblinpress: further warnings are not shown\n";
          }};
}

std::string Summary::text(const Command& command) const {
  const int count = command.request.count;
  std::string out = fmt::format("{} {} from seed {}\n", fmt::group_digits(count),
                                count == 1 ? command.one : command.many, command.request.seed);
  for (const std::string& line : first_sheets_) out += line;
  if (count > most_listed)
    out += fmt::format("      and {} more\n", fmt::group_digits(count - most_listed));
  if (files_ == 1) return out + fmt::format("Wrote {}\n", first_file_);
  return out + fmt::format("Wrote {} files, {} to {}\n", fmt::group_digits(files_), first_file_,
                           last_file_);
}

}  // namespace goblinpress
