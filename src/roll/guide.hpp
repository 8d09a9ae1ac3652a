// What follows a roll step by step, to record it or to redo a part of it. A plain roll has none.
#pragma once

#include "roll/table.hpp"

namespace goblinpress {

// A rule's request for entries.
struct Picking {
  const Table& table;
  Table::Filter filter{};
  bool listed = false;  // the entries make a list, a step each
  std::string pin{};
  bool held = false;
};

class RollGuide {
 public:
  virtual ~RollGuide() = default;

  // Rolls the part of a value that has this key or number. A name that starts with _ or ~ is
  // working.
  virtual Value step(const std::string& name, const std::function<Value()>& work) = 0;
  // `whole` where the expression gives all of the value in hand.
  virtual void read(const Expression& expression, bool whole) = 0;
  virtual void note_dice() = 0;
  // The value in hand is the same for every sheet of the seed.
  virtual void note_shared() = 0;
  // Whether there is a saved sheet to go by, whose edits the rules may not allow for.
  virtual bool has_sheet() const = 0;
  // The entries to take, given those that chance offers.
  virtual Table::Hand pick(const Picking& picking, Table::Hand offered, Stream chance) = 0;
  // See Roll for these.
  virtual const Value* standing(const Rule& rule, const Value& inputs) = 0;
  virtual void note_ground() = 0;
  virtual bool wants_one_more() const = 0;
  virtual bool is_one_more() const = 0;
  virtual std::uint64_t salt() const = 0;
};

}  // namespace goblinpress
