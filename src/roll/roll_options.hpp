// What a user asks of a roll, over and above what the recipe says.
#pragma once

#include <map>
#include <set>

#include "base/value.hpp"

namespace goblinpress {

class Table;
struct Entry;

// How `check` steers and watches a roll.
struct RollProbe {
  const Entry* favourite = nullptr;  // taken whenever its table is drawn from
  std::set<const Table*> drawn_from;
};

struct RollOptions {
  Record given{};  // the game's options, without their defaults
  // For a draw that has a `pin`, the entry to take.
  std::map<std::string, std::string> pins{};
  std::shared_ptr<RollProbe> probe{};
  List sheets{};  // saved ones, which a bundle prints in place of rolling their kind and number
};

}  // namespace goblinpress
