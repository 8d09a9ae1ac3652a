#include "roll/table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/words.hpp"

namespace goblinpress {
namespace {

// Weights are kept as whole millionths, so that draws are exact on every machine.
std::uint64_t weight_of(const Value& entry) {
  constexpr double million = 1e6;
  if (!entry.is_record()) return static_cast<std::uint64_t>(million);
  const Value weight = entry.get("weight", 1);
  if (weight.number() < 0 || weight.number() > million) {
    throw Error(weight.place(), "a weight must be from 0 to 1,000,000");
  }
  return entry.get("active", true).boolean() ? std::llround(weight.number() * million) : 0;
}

Value content_of(const Value& entry, const Record& shared) {
  if (!entry.is_record() && shared.empty()) return entry;
  Record fields = entry.is_record() ? entry.record() : Record{{"text", entry}};
  std::erase_if(
      fields, [](const auto& field) { return field.first == "weight" || field.first == "active"; });
  for (const auto& field : shared) {
    if (find_field(fields, field.first) == nullptr) fields.push_back(field);
  }
  if (fields.size() == 1 && fields[0].first == "text") return fields[0].second;
  return Value(std::move(fields)).located(entry.place());
}

Table::Hand take(const Table::Hand& from, std::size_t skip, std::size_t count, Stream& stream) {
  std::vector<std::uint64_t> weights;
  weights.reserve(from.size());
  for (const Entry* entry : from) weights.push_back(entry->weight);
  Urn urn(std::move(weights));
  for (std::size_t i = 0; i < skip; ++i) urn.take(stream);
  Table::Hand hand(count);
  for (const Entry*& entry : hand) entry = from[urn.take(stream)];
  return hand;
}

}  // namespace

Table::Table(std::string name, const Value& definition)
    : name_(std::move(name)),
      place_(definition.place()),
      dealt_(definition.get("deal", false).boolean()) {
  definition.allow_only({"entries", "fields", "deal"});
  const List& entries = definition.at("entries").list();
  if (entries.size() > most_entries)
    throw Error(place_, "a table may have at most 100,000 entries");
  const Value shared = definition.get("fields", Record{});
  std::uint64_t total = 0;
  for (const Value& entry : entries) {
    const std::uint64_t weight = weight_of(entry);
    const Value content = content_of(entry, shared.record());
    auto rule = compile_rule(content);
    if (weight == 0) continue;
    entries_.push_back({content, std::move(rule), weight});
    running_weights_.push_back(total += weight);
  }
}

const Entry& Table::entry_named(const std::string& name) const {
  std::vector<std::string> known;
  for (const Entry& entry : entries_) {
    for (const char* key : {"name", "short", "id"}) {
      const Value* own = entry.source.is_record() ? entry.source.find(key) : &entry.source;
      if (own != nullptr && as_typed(own->shown()) == as_typed(name)) return entry;
    }
    known.push_back(entry.source.shown());
  }
  throw UsageError(fmt::format("no {} '{}'", name_, name), suggest(name, known));
}

Table::Hand Table::candidates(std::size_t count, const Filter& filter) const {
  Hand hand;
  for (const Entry& entry : entries_) {
    if (!filter || filter(entry)) hand.push_back(&entry);
  }
  if (hand.size() < count) {
    throw Error(place_,
                fmt::format("table '{}' has {} entries that fit, too few to draw {}", name_,
                            hand.size(), count),
                "add entries, or draw fewer");
  }
  return hand;
}

Table::Hand Table::draw(std::size_t count, Stream& stream, const Filter& filter) const {
  if (count == 1 && !filter && !entries_.empty()) {
    const auto found =
        std::ranges::upper_bound(running_weights_, stream.below(running_weights_.back()));
    return {&entries_[found - running_weights_.begin()]};
  }
  return take(candidates(count, filter), 0, count, stream);
}

Table::Hand Table::deal(std::size_t count, std::uint64_t turn, const Stream& deck,
                        const Filter& filter) const {
  if (count == 0) return {};
  const Hand cards = candidates(count, filter);
  const std::size_t hands = cards.size() / count;
  Stream shuffle = deck.fork(cards.size()).fork(turn / hands);
  return take(cards, turn % hands * count, count, shuffle);
}

TableChoice::TableChoice(const Value& source) {
  if (source.is_list()) {
    own_ =
        std::make_shared<Table>("draw", Value(Record{{"entries", source}}).located(source.place()));
  } else {
    name_ = Pattern(source);
  }
}

const Table& TableChoice::in(const Catalog<Table>& tables, const Scope& scope) const {
  return own_ ? *own_ : tables.at(name_.evaluate(scope).shown(), name_.place());
}

}  // namespace goblinpress
