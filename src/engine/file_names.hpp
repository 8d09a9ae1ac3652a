// Where a job's bytes go.
#pragma once

#include <filesystem>

#include "engine/document.hpp"

namespace goblinpress {

// The name that was asked for, or else one from the stem and the seed, with this ending.
std::filesystem::path output_path(const Request& request, const std::string& ending = {});

// The ending goes before the extension.
std::filesystem::path with_ending(const std::filesystem::path& path, const std::string& ending);

// For a job of several files whose output is "-". `excess` completes the message.
UsageError not_one_file(const std::string& excess);

// The names of a plan's files.
class FileNames {
 public:
  explicit FileNames(const Plan& plan);

  // `title` is that of the printout's first sheet.
  std::filesystem::path path_for(int printout, const PageLabel& label,
                                 const std::string& title) const;
  const std::filesystem::path& folder() const { return path_; }

 private:
  const Plan& plan_;
  std::filesystem::path path_;
  std::optional<int> highest_;  // of the sheets' numbers
};

}  // namespace goblinpress
