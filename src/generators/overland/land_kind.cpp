#include "generators/overland/land_kind.hpp"

#include <algorithm>
#include <array>

namespace goblinpress {

const LandKind& land_kind_of(const Value& holder) {
  static constexpr std::array<LandKind, 7> kinds{{
      {.name = "river", .fewest_rivers = 1, .most_rivers = 3},
      {.name = "islands", .cover = Cover::sea},
      {.name = "streets", .cover = Cover::blocks, .most_rivers = 1},
      {.name = "caverns", .cover = Cover::rock, .pools = 2},
      {.name = "desert", .pools = 2},
      {.name = "marsh", .pools = 15, .sodden = true},
      {.name = "craters"},
  }};
  const Value shape = holder.get("shape", "river");
  const auto found = std::ranges::find(kinds, shape.text(), &LandKind::name);
  if (found == kinds.end()) {
    throw Error(shape.place(), "no land has the shape '" + shape.text() + "'",
                "choose river, islands, streets, caverns, desert, marsh or craters");
  }
  return *found;
}

}  // namespace goblinpress
