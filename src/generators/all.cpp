#include "generators/all.hpp"

namespace goblinpress {

const Generators& all_generators() {
  static const Generators all = [] {
    Generators generators;
    for (const auto add : {add_items, add_overland, add_interior, add_figure, add_arena, add_odds})
      add(generators);
    return generators;
  }();
  return all;
}

}  // namespace goblinpress
