#pragma once

#include <mutex>

#include "batch/press.hpp"
#include "built_in/built_in.hpp"

namespace goblinpress {

struct Edition {
  std::shared_ptr<const Press> press;
  int revision = 0;  // rises with every change to the packs
};

// A press that follows its packs as their files are saved.
class LivePress {
 public:
  // The folders must be there, but may have mistakes in them.
  explicit LivePress(std::vector<std::string> packs)
      : packs_(std::move(packs)), files_(files_with(packs_)) {}

  // Throws the packs' first mistake, for as long as they have it.
  Edition current();

 private:
  std::vector<std::string> packs_;
  std::mutex mutex_;
  std::vector<File> files_;
  Edition edition_;
};

}  // namespace goblinpress
