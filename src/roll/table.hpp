// A weighted table, and the two ways to take from it: by chance, or off a shuffled deck.
#pragma once

#include <functional>

#include "pack/lazy_catalog.hpp"
#include "roll/rule.hpp"

namespace goblinpress {

constexpr int most_entries = 100'000;

struct Entry {
  Value source;  // as written, with the table's shared fields and without weight or active
  std::unique_ptr<const Rule> rule;
  std::uint64_t weight = 0;
};

class Table {
 public:
  using Filter = std::function<bool(const Entry&)>;
  using Hand = std::vector<const Entry*>;

  Table(std::string name, const Value& definition, const RuleReader& reader,
        Problems& problems = Problems::fatal());

  const std::string& name() const { return name_; }
  bool dealt() const { return dealt_; }
  // Only those that can be drawn.
  const std::vector<Entry>& entries() const { return entries_; }
  // Those that cannot, which a saved sheet may still have.
  const std::vector<Entry>& resting() const { return resting_; }
  bool holds(const Entry* entry) const;
  // By its name, `short` or `id`, as people type them.
  const Entry& entry_named(const std::string& name) const;

  // Different entries, in proportion to their weights.
  Hand draw(std::size_t count, Stream& stream, const Filter& filter = {}) const;
  // Hand number `turn`, from 0, off a deck that is reshuffled whenever it runs out. It does not
  // depend on which other hands are asked for.
  Hand deal(std::size_t count, std::uint64_t turn, const Stream& deck,
            const Filter& filter = {}) const;

  // All that pass the filter, which must be at least `count`.
  Hand candidates(std::size_t count, const Filter& filter) const;

 private:
  std::string name_;
  Place place_;
  bool dealt_ = false;
  std::vector<Entry> entries_;
  std::vector<Entry> resting_;
  std::vector<std::uint64_t> running_weights_;
};

using Tables = LazyCatalog<Table>;

// What `draw =` names: a table, perhaps through slots, or entries written in place.
class TableChoice {
 public:
  TableChoice(const Value& source, const RuleReader& reader);
  const Table& in(const Tables& tables, const Scope& scope = {}) const;
  const Pattern& name() const { return name_; }

 private:
  Pattern name_;
  std::shared_ptr<const Table> own_;
};

}  // namespace goblinpress
