// What a room's record asks to have in it.
#pragma once

#include "pack/pack.hpp"

namespace goblinpress::interior {

// A piece of furniture, as its part's anchors describe it.
struct Furnishing {
  enum class Stands { wall, corner, middle };

  std::string name;
  Stands stands = Stands::wall;
  int width = 1;  // where there is room
  bool solid = true;
};

struct Contents {
  std::vector<Furnishing> furniture;  // the most important first
  std::vector<std::string> foes;      // the kind of each
};

Contents contents_of(const Value& room, bool has_ruler, const Pack& pack);

// For a name that no part has. `parts` are the names of all that there are.
Error unknown_furniture(const Value& name, const std::vector<std::string>& parts);

}  // namespace goblinpress::interior
