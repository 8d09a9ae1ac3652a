#include "roll/roll.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace goblinpress {
namespace {

// What a sheet's `rolls` calls an entry.
std::string pinned_name(const Entry& entry) {
  return (entry.source.is_record() ? entry.source.get("id", entry.source) : entry.source).shown();
}

}  // namespace

Roll::Roll(const Game& game, const Stream& seed, int number, const RollOptions& options,
           const Stream& shared, RollGuide* guide)
    : game_(game),
      decks_(seed.fork("decks")),
      number_(number),
      options_(options),
      shared_seed_(shared),
      guide_(guide),
      constants_{&game.values().record(), &options_scope_} {
  // A pack's own table of that name comes first, as its values do.
  if (!game.tables().has("options"))
    option_names_.emplace_back("options", game.manifest().with_defaults(options.given));
}

Roll::Roll(Roll& outer, const Stream& seed, int number)
    : Roll(outer.game_, seed, number, outer.options_, outer.shared_seed_) {
  kinds_ = outer.kinds_;
  depth_ = outer.depth_;
  outer.has_shared_ = true;
  if (outer.guide_ != nullptr) outer.guide_->note_shared();
}

Record Roll::follow_recipe(const std::string& kind, const Stream& seed, std::string_view last) {
  if (const Deck* deck = game_.deck(kind); deck != nullptr && number_ > deck->sheets())
    throw Error(deck->lack_of(number_));
  const Stream stream = sheet_stream(seed, kind, number_);
  Record sheet{{"kind", kind}, {"number", number_}};
  for (const auto& [name, rule] : game_.recipe(kind).steps) {
    Value value = rule->roll(*this, stream.fork(name), {&sheet, &constants_});
    sheet.emplace_back(name, std::move(value));
    if (!last.empty() && name == last) break;
  }
  drop_working(sheet);
  if (!pinned_.empty()) sheet.emplace_back("rolls", pinned_);
  return sheet;
}

Value Roll::once(std::string_view name, const std::function<Value(Roll&, Stream)>& work) {
  const Stream own = shared_seed_.fork("~once").fork(name);
  Roll inner(*this, own, 1);
  return work(inner, own);
}

Value Roll::other_sheet(const std::string& kind, int number, std::string_view last) {
  if (std::ranges::count(kinds_, kind) > 0)
    throw Error(fmt::format("rolling a '{}' sheet leads to another, without end", kind));
  Roll inner(*this, shared_seed_.fork(kind), number);
  inner.kinds_.push_back(kind);
  return inner.follow_recipe(kind, shared_seed_, last);
}

Value Roll::in_turn_of(int number, const std::function<Value()>& work) {
  // A redo goes on past a field that fails, so the sheet's own turn must come back even then.
  struct Turn {
    Roll& roll;
    int number;
    std::map<const Table*, std::uint64_t> deals;
    ~Turn() {
      roll.number_ = number;
      roll.deals_ = std::move(deals);
    }
  } own{*this, std::exchange(number_, number), std::exchange(deals_, {})};
  return work();
}

void Roll::read(const Pattern& pattern) {
  if (guide_ == nullptr) return;
  for (const auto& [literal, slot] : pattern.pieces()) {
    if (slot) guide_->read(*slot, pattern.lone_slot() != nullptr);
  }
}

Table::Hand Roll::pick(const Picking& picking, std::size_t count, Stream& stream) {
  const Table& table = picking.table;
  const bool none_fit = picking.filter && guide_ != nullptr && guide_->has_sheet() &&
                        std::ranges::none_of(table.entries(), picking.filter);
  const Table::Filter& filter = none_fit ? Table::Filter() : picking.filter;
  // A sheet's second draw from a table comes off a second deck, or it would match the first.
  Table::Hand hand =
      table.dealt() && salt() == 0
          ? table.deal(count, number_ - 1, decks_.fork(table.name()).fork(deals_[&table]++), filter)
          : table.draw(count, stream, filter);
  if (options_.probe) favour(picking, hand);
  // Chance has been drawn on whatever the guide takes, so the dice that follow fall as they did.
  if (guide_ != nullptr) hand = guide_->pick(picking, std::move(hand), stream.fork("instead"));
  if (!picking.pin.empty() && !hand.empty())
    set_field(pinned_, picking.pin, pinned_name(*hand.front()));
  return hand;
}

void Roll::favour(const Picking& picking, Table::Hand& hand) const {
  options_.probe->drawn_from.insert(&picking.table);
  const Entry* favourite = options_.probe->favourite;
  if (picking.table.holds(favourite) && !hand.empty() &&
      (!picking.filter || picking.filter(*favourite)) && std::ranges::count(hand, favourite) == 0)
    hand.front() = favourite;
}

Value Roll::expand(const Entry& entry, Stream stream, const Scope& scope) {
  constexpr int most_expansions = 200'000;
  if (depth_ == deepest_nesting) {
    throw Error(entry.source.place(),
                fmt::format("tables refer to each other more than {} deep", deepest_nesting),
                "does one lead back to itself?");
  }
  if (++expansions_ > most_expansions) {
    throw Error(entry.source.place(), "one sheet may draw at most 200,000 entries");
  }
  // A saved sheet's roll is followed on past a field that fails.
  struct Deeper {
    int& depth;
    ~Deeper() { --depth; }
  };
  const Deeper deeper{++depth_};
  return at_place(entry.source.place(), [&] { return entry.rule->roll(*this, stream, scope); });
}

std::optional<Value> Roll::Dice::roll(std::string_view table, const Scope& scope) {
  const Table* found = roll_.game().tables().find(table);
  if (found == nullptr) return std::nullopt;
  const Stream own = stream_.fork("slot").fork(++rolls_);
  const auto work = [&] {
    return roll_.expand(*roll_.pick({*found}, 1, stream_).front(), own, scope);
  };
  return whole_ || roll_.guide_ == nullptr ? work()
                                           : roll_.step("~" + std::to_string(rolls_), work);
}

Stream* Roll::Dice::stream() {
  if (roll_.guide_ != nullptr) roll_.guide_->note_dice();
  return &stream_;
}

}  // namespace goblinpress
