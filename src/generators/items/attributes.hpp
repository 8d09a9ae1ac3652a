// The attributes that an item can have, and the exact chance of every combination of them.
#pragma once

#include <map>
#include <mutex>
#include <optional>

#include "roll/game.hpp"

namespace goblinpress {

struct AttributeOption {
  std::string slot;
  const Table* table = nullptr;
  TableChoice choice;  // keeps a table written in place alive
  std::size_t count = 1;
  int points = 0;
  double percent = 0;
};

// Options that exclude one another.
struct AttributeGroup {
  std::string name;
  std::optional<std::size_t> needs;  // an earlier group, without which this one never comes up
  std::vector<AttributeOption> options;
};

// One option, or none, for each group.
using Picks = std::vector<const AttributeOption*>;

struct Combination {
  Picks picks;
  int points = 0;
  double chance = 1;
};

std::vector<AttributeGroup> read_groups(const Value& groups, const Game& game);

// Every combination that can come up. A forced pick is certain, and so is a group that it needs.
// Listing them all is what lets a rating range be sampled exactly, however rare it is. One forge's
// lists are kept, for any thread.
class Combinations {
 public:
  using All = std::shared_ptr<const std::vector<Combination>>;
  All of(const std::vector<AttributeGroup>& groups, double power, double cap_percent,
         const Picks& forced);

 private:
  std::mutex mutex_;
  std::map<std::pair<double, Picks>, All> known_;
};

}  // namespace goblinpress
