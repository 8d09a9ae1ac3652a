// The state of rolling one sheet.
#pragma once

#include <map>

#include "base/budget.hpp"
#include "roll/game.hpp"
#include "roll/guide.hpp"

namespace goblinpress {

class Roll {
 public:
  // `shared` is the seed that the sheet shares with others, even once it has a seed of its own.
  Roll(const Game& game, const Stream& seed, int number, const RollOptions& options,
       const Stream& shared, RollGuide* guide = nullptr);
  Roll(const Roll&) = delete;
  Roll& operator=(const Roll&) = delete;

  const Game& game() const { return game_; }
  const RollOptions& options() const { return options_; }
  // The tables' values, and `options`.
  const Scope& constants() const { return constants_; }

  // A rule rolls each part of its value through this, and says what it reads. That is all that a
  // reroll needs to know of it.
  template <class Work>
  Value step(const std::string& name, Work work) {
    return guide_ == nullptr ? work() : guide_->step(name, work);
  }
  void read(const Expression& expression, bool whole = false) {
    if (guide_ != nullptr) guide_->read(expression, whole);
  }
  void read(const Pattern& pattern);

  // For a generator: the value that the sheet has already, unless it is being rerolled or was made
  // from other inputs.
  const Value* standing(const Rule& rule, const Value& inputs) {
    return guide_ == nullptr ? nullptr : guide_->standing(rule, inputs);
  }
  // The value in hand is ground that its steps are placed on, so a lock or a reroll of it leaves
  // them free.
  void note_ground() {
    if (guide_ != nullptr) guide_->note_ground();
  }
  // Whether the list in hand is to have an entry past those that its rule gives; whether this is
  // that entry.
  bool wants_one_more() const { return guide_ != nullptr && guide_->wants_one_more(); }
  bool is_one_more() const { return guide_ != nullptr && guide_->is_one_more(); }

  // Where a part has been rerolled, all its chance falls differently.
  Stream salted(const Stream& stream) const {
    return salt() == 0 ? stream : stream.fork("salt").fork(salt());
  }

  // What came up in the draws that have a pin.
  const Record& pinned() const { return pinned_; }

  // Off this sheet's place in the deck if the table is dealt, and otherwise by chance.
  Table::Hand pick(const Picking& picking, std::size_t count, Stream& stream);
  Value expand(const Entry& entry, Stream stream, const Scope& scope);

  // A sheet's kind and number and its fields as far as `last`, or all of them, then `rolls`.
  Record follow_recipe(const std::string& kind, const Stream& seed, std::string_view last = {});

  // These two depend on the shared seed and the options alone, so no reroll changes them.
  Value once(std::string_view name, const std::function<Value(Roll&, Stream)>& work);
  Value other_sheet(const std::string& kind, int number, std::string_view last);
  bool has_shared() const { return has_shared_; }

  // Dealt tables give the work the cards that they would give the sheet of this number.
  Value in_turn_of(int number, const std::function<Value()>& work);

  // Lets an expression roll dice and tables, from one stream. With `whole`, the one table that it
  // names gives all of the value in hand.
  class Dice : public RollSource {
   public:
    Dice(Roll& roll, Stream& stream, bool whole = false)
        : roll_(roll), stream_(stream), whole_(whole) {}

    Stream* stream() override;
    std::optional<Value> roll(std::string_view table, const Scope& scope) override;
    std::vector<std::string> tables() const override { return roll_.game().tables().names(); }

   private:
    Roll& roll_;
    Stream& stream_;
    bool whole_;
    std::uint64_t rolls_ = 0;
  };

 private:
  // An unguided roll on behalf of another.
  Roll(Roll& outer, const Stream& seed, int number);

  std::uint64_t salt() const { return guide_ == nullptr ? 0 : guide_->salt(); }
  void favour(const Picking& picking, Table::Hand& hand) const;

  Budget budget_;
  const Game& game_;
  Stream decks_;
  int number_;
  const RollOptions& options_;
  Stream shared_seed_;
  RollGuide* guide_;
  std::vector<std::string> kinds_;  // of the other sheets that this roll is inside
  bool has_shared_ = false;
  Record option_names_;
  Scope options_scope_{&option_names_};
  Scope constants_;
  std::map<const Table*, std::uint64_t> deals_;
  int depth_ = 0;
  Record pinned_;
  int expansions_ = 0;
};

}  // namespace goblinpress
