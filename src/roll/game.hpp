// A pack's tables, recipes and forges, ready to roll. Immutable, so threads can share one.
#pragma once

#include "pack/pack.hpp"
#include "roll/bookmaker.hpp"
#include "roll/forge.hpp"
#include "roll/table.hpp"
#include "roll/wishes.hpp"

namespace goblinpress {

class Game {
 public:
  explicit Game(const Pack& pack);

  // The sheet's kind and number, then the recipe's fields. It depends on nothing but these
  // arguments and the tables.
  Value roll_sheet(const std::string& kind, std::string_view seed, int number,
                   const Wishes& wishes = {}) const;
  Value roll_table(const std::string& table, std::string_view seed, int number = 1) const;

  const Catalog<Table>& tables() const { return tables_; }
  const Catalog<Forge>& forges() const { return forges_; }
  const Value& values() const { return values_; }
  const Value& recipe_source(const std::string& kind) const { return recipes_.at(kind).source; }
  const Bookmaker& bookmaker() const { return bookmaker_; }

 private:
  Value values_;
  Bookmaker bookmaker_{*this};
  Catalog<Table> tables_{"table"};
  Catalog<Entry> recipes_{"kind of sheet"};
  Catalog<Forge> forges_{"forge"};
};

}  // namespace goblinpress
