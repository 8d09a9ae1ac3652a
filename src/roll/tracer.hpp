// The guide through one of a recipe's fields.
#pragma once

#include <deque>

#include "roll/chooser.hpp"
#include "roll/redo.hpp"
#include "roll/vocabulary.hpp"

namespace goblinpress {

// What the fields of one pass share.
struct Pass {
  enum class Kind { first, restore, redo };

  Kind kind;
  const Game& game;
  const Value& sheet;  // as it stands; empty for a first roll
  const RollRecord& record;
  const Change& change;
  const Trace* before = nullptr;
  Sampling* sampling = nullptr;
  Redone result{};
  Paths changed{};
};

class Tracer : public RollGuide {
 public:
  explicit Tracer(Pass& pass) : pass_(pass) {}

  // Rolls a field, and adds it to the pass's trace and its record.
  void field(const std::string& name, const std::function<Value()>& work);

  Value step(const std::string& name, const std::function<Value()>& work) override;
  void read(const Expression& expression, bool whole) override;
  void note_dice() override;
  void note_shared() override { here().is_shared = true; }
  bool has_sheet() const override { return pass_.kind != Pass::Kind::first; }
  Table::Hand pick(const Picking& picking, Table::Hand offered, Stream chance) override;
  const Value* standing(const Rule& rule, const Value& inputs) override;
  void note_ground() override;
  bool wants_one_more() const override;
  bool is_one_more() const override;
  std::uint64_t salt() const override {
    return sampling_salt_ != 0 ? sampling_salt_ : frames_.back().salt;
  }

 private:
  // A step that is being rolled.
  struct Frame {
    std::string path;
    const Value* old = nullptr;
    bool saved = true;
    bool locked = false;
    bool rerolled = false;
    bool renewed = false;  // it is in an entry that was not there before
    std::uint64_t salt = 0;
    std::optional<Alignment> alignment{};
    int draws = 0;
    int steps = 0;
    bool stands = false;  // a generator's old value does
  };

  TraceStep& here() { return pass_.result.trace.steps[frames_.back().path]; }
  const Value* old_part(const std::string& name);
  Frame frame_for(const std::string& name);
  void sample(const std::function<Value()>& work);
  std::string unknown_in_reach() const;
  bool follows_change() const;

  Value settle(const Value& rolled);
  Value settle_joined(const Value& rolled);
  Vocabulary vocabulary_for(const std::string& rolled) const;
  bool could_be_rolled(const Value& old, const Value& rolled) const;
  bool is_retired(const std::string& old, const std::string& rolled);
  Value settle_anew(const Value& rolled);
  void refuse_if_unknown() const;

  std::vector<Slot> slots_for(const Picking& picking, std::size_t count);
  void restore_slots(std::vector<Slot>& slots, const Picking& picking, const Table::Hand& offered);
  bool still_suits(const Entry& entry, const Picking& picking) const;
  void keep_or_choose(Slot& slot, const Picking& picking);
  void redo_slots(std::vector<Slot>& slots, const Picking& picking, const Table::Hand& offered,
                  const Stream& chance);
  void note_draw(const Slot& slot, const Picking& picking);
  void forget_needless_draws();

  Pass& pass_;
  std::string field_;
  const FieldRecord* old_record_ = nullptr;
  FieldRecord record_;
  std::optional<Keeper> keeper_;
  std::deque<Frame> frames_;
  std::multimap<std::string, std::pair<std::string, std::string>> draws_;  // by path
  Paths renewed_;
  std::optional<Evidence> party_;
  std::optional<Vocabulary> retired_;
  std::uint64_t sampling_salt_ = 0;
};

}  // namespace goblinpress
