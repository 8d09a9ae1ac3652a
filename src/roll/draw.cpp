#include "roll/draw.hpp"

#include "roll/roll.hpp"

namespace goblinpress {
namespace {

void read_name(Roll& roll, const TableChoice& table) {
  for (const auto& [literal, slot] : table.name().pieces()) {
    if (slot) roll.read(*slot);
  }
}

Value expand_all(Roll& roll, const Table::Hand& hand, const Stream& stream, const Scope& scope) {
  List rolled;
  for (const Entry* entry : hand) {
    rolled.push_back(roll.step(std::to_string(rolled.size() + 1), [&] {
      return roll.expand(*entry, stream.fork(rolled.size()), scope);
    }));
  }
  return rolled;
}

// The entries whose own fields, as written, pass the test.
Table::Filter filter_of(const std::optional<Expression>& where, const Scope& scope) {
  if (!where) return {};
  return [&](const Entry& entry) {
    const Scope fields{entry.source.is_record() ? &entry.source.record() : nullptr, &scope};
    return where->evaluate(fields).truthy();
  };
}

// One entry or, with a count, a list of different ones.
class Draw : public Rule {
 public:
  Draw(const Value& source, const RuleReader& reader)
      : table_(source.at("draw"), reader),
        pin_(source.get("pin", "").text()),
        held_(source.get("hold", false).boolean()),
        once_(source.get("once", false).boolean()) {
    if (once_ && (held_ || !pin_.empty()))
      throw Error(source.place(), "a draw that is made once cannot have a pin or a hold");
    if (const Value* count = source.find("count")) count_ = Expression(*count);
    if (const Value* where = source.find("where")) where_ = Expression(*where);
  }

  Value roll(Roll& roll, Stream stream, const Scope& scope) const override {
    if (!once_) return draw(roll, stream, scope);
    // It sees none of the sheet's fields, or two sheets could differ.
    const std::string name = table_.in(roll.game().tables(), roll.constants()).name();
    return roll.once(name,
                     [&](Roll& inner, Stream own) { return draw(inner, own, inner.constants()); });
  }

 private:
  Value draw(Roll& roll, const Stream& stream, const Scope& scope) const {
    Stream chance = roll.salted(stream);
    Roll::Dice dice(roll, chance);
    read_name(roll, table_);
    if (count_) roll.read(*count_);
    if (where_) roll.read(*where_);
    Picking picking{table_.in(roll.game().tables(), scope), {}, count_.has_value(), pin_, held_};
    const int count = count_ ? count_->evaluate(scope, dice).integer_between(0, most_entries) +
                                   (roll.wants_one_more() ? 1 : 0)
                             : 1;
    picking.filter = filter_of(where_, scope);
    if (const auto pin = roll.options().pins.find(pin_); pin != roll.options().pins.end()) {
      picking.filter = [pinned = &picking.table.entry_named(pin->second)](const Entry& entry) {
        return &entry == pinned;
      };
    }
    const Table::Hand hand = roll.pick(picking, count, chance);
    return count_ ? expand_all(roll, hand, stream, scope)
                  : roll.expand(*hand.front(), stream.fork(0), scope);
  }

  TableChoice table_;
  std::string pin_;
  bool held_;
  bool once_;
  std::optional<Expression> count_;
  std::optional<Expression> where_;
};

// Every entry of a table that passes, in order.
class Listing : public Rule {
 public:
  Listing(const Value& source, const RuleReader& reader) : table_(source.at("all"), reader) {
    if (const Value* where = source.find("where")) where_ = Expression(*where);
  }

  Value roll(Roll& roll, Stream stream, const Scope& scope) const override {
    read_name(roll, table_);
    if (where_) roll.read(*where_);
    const Table& table = table_.in(roll.game().tables(), scope);
    return expand_all(roll, table.candidates(0, filter_of(where_, scope)), stream, scope);
  }

 private:
  TableChoice table_;
  std::optional<Expression> where_;
};

}  // namespace

std::vector<RuleType> table_rules() {
  return {
      {"", "draw", {"draw"}, {"count", "where", "pin", "hold", "once"}, make_rule<Draw>, "table"},
      {"", "all", {"all"}, {"where"}, make_rule<Listing>, "table"}};
}

}  // namespace goblinpress
