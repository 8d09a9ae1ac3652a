// Where a job's bytes go.
#pragma once

#include <filesystem>

#include "batch/plan.hpp"

namespace goblinpress {

// The names of a plan's files.
class Destination {
 public:
  explicit Destination(const Plan& plan);

  // `title` is that of the leaf's first sheet.
  std::filesystem::path path_for(int leaf, bool back, const std::string& title) const;
  void make_folder() const;

 private:
  const Plan& plan_;
  std::filesystem::path path_;
};

}  // namespace goblinpress
