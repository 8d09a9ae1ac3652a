// The kinds of land. Each is a setting of the same few mechanisms, which roll and draw them all.
#pragma once

#include <string_view>

#include "base/value.hpp"

namespace goblinpress {

// What takes over the land, once room is left for its sites and trails.
enum class Cover { none, sea, rock, blocks };

struct LandKind {
  std::string_view name;
  Cover cover = Cover::none;
  // These hold where the terrain has no `rivers` or `pools` of its own.
  int fewest_rivers = 0;
  int most_rivers = 0;
  int pools = 0;
  bool sodden = false;  // its pools are ragged, and lie across the trails
};

// By the `shape` of a terrain or a saved map. Without one it is river country.
const LandKind& land_kind_of(const Value& holder);

}  // namespace goblinpress
