#include "roll/table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/budget.hpp"
#include "base/words.hpp"
#include "expr/dice.hpp"

namespace goblinpress {
namespace {

// The results of a table's dice that its ranges have not yet claimed.
class Ranges {
 public:
  explicit Ranges(const Value* dice) : dice_(dice) {
    if (dice == nullptr) return;
    const auto ways = ways_to_roll(dice->text());
    if (!ways)
      throw Error(dice->place(), fmt::format("'{}' is not dice that a table can use", dice->text()),
                  "write them like d20, 2d6, d8+2 or d66");
    all_ = left_ = *ways;
  }

  double weight_of(const Value& entry) {
    const Value* written = entry.is_record() ? entry.find("range") : nullptr;
    if (dice_ == nullptr && written != nullptr) {
      throw Error(written->place(), "this entry has a range, and its table has no dice",
                  "add dice = \"d6\" or the like, or call the field something else");
    }
    if (dice_ == nullptr) {
      const Value weight = entry.is_record() ? entry.get("weight", 1) : 1;
      if (weight.number() < 0 || weight.number() > 1e6)
        throw Error(weight.place(), "a weight must be from 0 to 1,000,000");
      return weight.number();
    }
    const bool sure_so_far = std::exchange(sure_, false);
    if (written == nullptr || entry.find("weight") != nullptr)
      throw Error(entry.place(), "in a table with dice, every entry has a range and no weight");
    const auto range = parse_range(written->shown());
    if (!range)
      throw Error(written->place(), fmt::format("'{}' is not a range", written->shown()),
                  "write it like 7, \"2-4\" or \"12+\"");
    const double whole = share_of(all_, *range);
    if (whole == 0)
      throw Error(written->place(),
                  fmt::format("{} cannot roll {}", dice_->text(), written->shown()),
                  "change the range or the dice");
    sure_ = sure_so_far;
    if (claim(left_, *range) < whole)
      throw Error(written->place(),
                  fmt::format("the range {} overlaps an earlier one", written->shown()),
                  "give each result to one entry");
    return whole;
  }

  void refuse_gaps() const {
    if (left_.empty() || !sure_) return;
    std::vector<std::string> results;
    for (auto result = left_.begin(); result != left_.end() && results.size() < 12; ++result)
      results.push_back(std::to_string(result->first));
    throw Error(dice_->place(), fmt::format("the ranges leave a gap at {}", listed(results, "and")),
                "widen a range, or add an entry");
  }

 private:
  const Value* dice_;
  Ways all_;
  Ways left_;
  bool sure_ = true;  // a range that could not be read may be the one that fills a gap
};

Value content_of(const Value& entry, const Record& shared, bool ranged) {
  if (!entry.is_record() && shared.empty()) return entry;
  Record fields = entry.is_record() ? entry.record() : Record{{"text", entry}};
  std::erase_if(fields, [&](const auto& field) {
    return field.first == "weight" || field.first == "active" || (ranged && field.first == "range");
  });
  // Any other key is the entry's own, so a slip in these two would otherwise pass in silence.
  for (const auto& [key, value] : fields) {
    if (key.size() != 5 && key.size() != 6) continue;
    const std::string typed = lower(key);
    for (const std::string_view meant : {"weight", "active"}) {
      const bool one_short = typed.size() + 1 == meant.size() && typed[0] == meant[0];
      if ((one_short || std::ranges::is_permutation(typed, meant)) &&
          near_match(typed, {std::string(meant)}))
        throw Error(value.place(), fmt::format("unknown key '{}'", key),
                    fmt::format("did you mean '{}'?", meant));
    }
  }
  for (const auto& field : shared) {
    if (find_field(fields, field.first) == nullptr) fields.push_back(field);
  }
  if (fields.size() == 1 && fields[0].first == "text") return fields[0].second;
  return Value(std::move(fields)).located(entry.place());
}

// A sheet draws few of a table's entries, and a built-in one has no mistake to report early.
class DeferredRule : public Rule {
 public:
  DeferredRule(Value source, const RuleReader& reader)
      : source_(std::move(source)), reader_(reader) {}

  Value roll(Roll& roll, Stream stream, const Scope& scope) const override {
    std::call_once(read_, [&] { rule_ = reader_.read(source_); });
    return rule_->roll(roll, stream, scope);
  }

 private:
  Value source_;
  const RuleReader& reader_;
  mutable std::once_flag read_;
  mutable RulePointer rule_;
};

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

Table::Table(std::string name, const Value& definition, const RuleReader& reader,
             Problems& problems)
    : name_(std::move(name)),
      place_(definition.place()),
      dealt_(definition.get("deal", false).boolean()) {
  problems.attempt([&] { definition.allow_only({"entries", "fields", "deal", "dice", "add"}); });
  const List& entries = definition.at("entries").list();
  if (entries.size() > most_entries)
    throw Error(place_, "a table may have at most 100,000 entries");
  const Value shared = definition.get("fields", Record{});
  Ranges ranges(definition.find("dice"));
  std::uint64_t total = 0;
  entries_.reserve(entries.size());
  for (const Value& entry : entries) {
    problems.attempt([&] {
      // In whole millionths, so that draws are exact on every machine.
      const std::uint64_t weight = std::llround(ranges.weight_of(entry) * 1e6);
      const Value content = content_of(entry, shared.record(), definition.find("dice") != nullptr);
      RulePointer rule = place_.built_in && !problems.gathering()
                             ? std::make_unique<DeferredRule>(content, reader)
                             : reader.read(content);
      if (weight == 0 || (entry.is_record() && !entry.get("active", true).boolean())) {
        resting_.push_back({content, std::move(rule), weight});
        return;
      }
      entries_.push_back({content, std::move(rule), weight});
      running_weights_.push_back(total += weight);
    });
  }
  problems.attempt([&] { ranges.refuse_gaps(); });
}

bool Table::holds(const Entry* entry) const {
  return std::ranges::any_of(entries_, [&](const Entry& each) { return &each == entry; });
}

const Entry& Table::entry_named(const std::string& name) const {
  std::vector<std::string> known;
  std::string near = name;
  for (const Entry& entry : entries_) {
    Budget::spend_steps(10);
    for (const char* key : {"name", "short", "id"}) {
      const Value* own = entry.source.is_record() ? entry.source.find(key) : &entry.source;
      if (own == nullptr) continue;
      if (as_typed(own->shown()) == as_typed(name)) return entry;
      if (near_match(name, {own->shown()})) near = entry.source.shown();
    }
    known.push_back(entry.source.shown());
  }
  throw UsageError(fmt::format("no {} '{}'", name_, name),
                   suggest(near_match(name, known).value_or(near), known));
}

Table::Hand Table::candidates(std::size_t count, const Filter& filter) const {
  Budget::spend_steps(entries_.size() / 4);
  Hand hand;
  hand.reserve(entries_.size());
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

TableChoice::TableChoice(const Value& source, const RuleReader& reader) {
  if (source.is_list()) {
    own_ = std::make_shared<Table>(
        "draw", Value(Record{{"entries", source}}).located(source.place()), reader);
  } else {
    name_ = Pattern(source);
  }
}

const Table& TableChoice::in(const Tables& tables, const Scope& scope) const {
  return own_ ? *own_ : tables.at(name_.evaluate(scope).shown(), name_.place());
}

}  // namespace goblinpress
