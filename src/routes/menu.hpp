#pragma once

#include "engine/engine.hpp"

namespace goblinpress {

struct LoadedPacks {
  std::shared_ptr<const Engine> engine;
  int revision = 0;                  // rises with every change to the packs
  std::string stamp;                 // the same for the same files, in any run
  std::vector<Diagnostic> mistakes;  // those that do not stop the packs from loading
};

// All that the page can offer: kinds of sheet and bundles, each with the options on its form, and
// the options for printing. With `live`, it is worth asking again.
Value menu_of(const LoadedPacks& packs, bool live);

}  // namespace goblinpress
