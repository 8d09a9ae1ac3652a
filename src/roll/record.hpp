// What a sheet remembers of its roll, under its last key. docs/saved-format.md has the form.
#pragma once

#include <map>
#include <optional>
#include <set>

#include "base/value.hpp"

namespace goblinpress {

constexpr std::string_view record_key = "_roll";
constexpr std::string_view locks_key = "_locks";
constexpr std::string_view kept_key = "_kept";

// Checksums of values as they were rolled, each with its path. A value without one is an edit.
using Checksums = std::set<std::string>;

// Of one of the recipe's fields, and all inside it.
struct FieldRecord {
  std::set<std::string> reads;
  // By a code for the draw, one for the entry that came up. An entry is known by what it says
  // rather than by its place, so tables can grow.
  std::multimap<std::string, std::string> draws;
  Checksums checksums;
  std::map<std::string, std::uint64_t> salts;  // by path, where a part was rerolled
};

struct RollRecord {
  std::string seed;  // dice are not recorded, since these two and the salts give them again
  int number = 1;
  Record options;
  std::vector<std::pair<std::string, FieldRecord>> fields;
  // Where a reroll gave the sheet a new seed: the old one, for what it shares with other sheets.
  std::optional<std::string> shared_seed{};

  // Empty for a field that it does not have.
  const FieldRecord& of(const std::string& field) const;
  Value written() const;
  // Nothing, where the sheet has none or an edit has spoilt it.
  static std::optional<RollRecord> in(const Value& sheet);
};

std::string draw_code(const std::string& path, int ordinal, const std::string& table);
std::string entry_code(const Value& entry);
std::string checksum(const std::string& path, const Value& value);

}  // namespace goblinpress
