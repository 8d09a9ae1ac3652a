// Where a job's bytes go.
#pragma once

#include <filesystem>

#include "engine/document.hpp"

namespace goblinpress {

// The name that was asked for, or else one from the stem and the seed, with this ending.
std::filesystem::path output_path(const Request& request, const std::string& ending = {});

// The names of a plan's files.
class FileNames {
 public:
  explicit FileNames(const Plan& plan);

  // `title` is that of the printout's first sheet.
  std::filesystem::path path_for(int printout, const Leaf& leaf, const std::string& title) const;
  const std::filesystem::path& folder() const { return path_; }

 private:
  const Plan& plan_;
  std::filesystem::path path_;
  std::optional<int> highest_;  // of the sheets' numbers
};

}  // namespace goblinpress
