#include "roll/roll.hpp"

#include <fmt/format.h>

namespace goblinpress {

Table::Hand Roll::pick(const Table& table, std::size_t count, Stream& stream,
                       const Table::Filter& filter) {
  if (!table.dealt()) return table.draw(count, stream, filter);
  // A sheet's second draw from a table comes off a second deck, or it would match the first.
  const Stream deck = decks_.fork(table.name()).fork(deals_[&table]++);
  return table.deal(count, number_ - 1, deck, filter);
}

Value Roll::expand(const Entry& entry, Stream stream, const Scope& scope) {
  constexpr int most_expansions = 200'000;
  if (++depth_ > deepest_nesting) {
    throw Error(entry.source.place(),
                fmt::format("tables refer to each other more than {} deep", deepest_nesting),
                "does one lead back to itself?");
  }
  if (++expansions_ > most_expansions) {
    throw Error(entry.source.place(), "one sheet may draw at most 200,000 entries");
  }
  Value value = entry.rule->roll(*this, stream, scope);
  --depth_;
  return value;
}

std::optional<Value> Roll::Dice::roll(std::string_view table, const Scope& scope) {
  const Table* found = roll_.game().tables().find(table);
  if (found == nullptr) return std::nullopt;
  const Entry* entry = roll_.pick(*found, 1, stream_).front();
  return roll_.expand(*entry, stream_.fork("slot").fork(++rolls_), scope);
}

}  // namespace goblinpress
