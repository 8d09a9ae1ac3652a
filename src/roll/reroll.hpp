// Rolls one field of a saved sheet anew.
#pragma once

#include "roll/game.hpp"

namespace goblinpress {

struct Reroll {
  const Game& game;
  std::string seed;  // the file's; a sheet may have its own
  Wishes wishes;
  List others;  // the other sheets, whose values it avoids where it can
};

// `path` is keys and numbers from 1, such as {"lore", "3"}. The result differs in that field and in
// what follows from it, and keeps every other value, edited or not.
Value reroll_field(const Reroll& reroll, const Value& sheet, const std::vector<std::string>& path,
                   Stream luck);

// Another sheet of the same kind and number, from a fresh seed that it keeps as its own.
Value reroll_sheet(const Reroll& reroll, const Value& sheet, Stream luck);

}  // namespace goblinpress
