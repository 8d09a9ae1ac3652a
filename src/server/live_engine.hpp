#pragma once

#include <mutex>

#include "platform/folders.hpp"
#include "routes/menu.hpp"

namespace goblinpress {

std::string stamp_of(const std::vector<File>& files);
// Of a user's own files. Throws the first mistake that stops them from loading.
LoadedPacks load_packs(const std::vector<File>& files, int revision = 1);

// An engine that follows its packs as their files are saved.
class LiveEngine {
 public:
  // The folders must be there, but may have mistakes in them.
  explicit LiveEngine(std::vector<std::string> packs)
      : packs_(std::move(packs)), files_(files_of_packs(packs_)) {}

  // Throws the first mistake that stops the packs from loading, for as long as they have it.
  LoadedPacks current();

 private:
  std::vector<std::string> packs_;
  std::mutex mutex_;
  std::vector<File> files_;
  LoadedPacks loaded_;
};

}  // namespace goblinpress
