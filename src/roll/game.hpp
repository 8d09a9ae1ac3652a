// A pack's tables, recipes and forges, ready to roll. Immutable, so threads can share one.
#pragma once

#include "pack/pack.hpp"
#include "roll/bookmaker.hpp"
#include "roll/forge.hpp"
#include "roll/table.hpp"
#include "roll/wishes.hpp"

namespace goblinpress {

struct Recipe {
  struct Field {
    std::string name;
    std::unique_ptr<const Rule> rule;
  };
  Value source;
  std::vector<Field> fields;
};

// The stream that a sheet's fields fork from.
Stream sheet_stream(const Stream& seed, const std::string& kind, int number);

class Game {
 public:
  explicit Game(const Pack& pack, Problems& problems = Problems::fatal());

  // The sheet's kind and number, then the recipe's fields, then `rolls`: what came up in the draws
  // that have a pin. It depends on nothing but these arguments and the tables.
  Value roll_sheet(const std::string& kind, std::string_view seed, int number,
                   const Wishes& wishes = {}) const;
  Value roll_table(const std::string& table, std::string_view seed, int number = 1) const;

  const Catalog<Table>& tables() const { return tables_; }
  const Catalog<Forge>& forges() const { return forges_; }
  const Catalog<Recipe>& recipes() const { return recipes_; }
  const Recipe& recipe(const std::string& kind) const { return recipes_.at(kind); }
  const Value& values() const { return values_; }
  const Bookmaker& bookmaker() const { return bookmaker_; }

 private:
  Value values_;
  Bookmaker bookmaker_{*this};
  Catalog<Table> tables_{"table"};
  Catalog<Recipe> recipes_{"kind of sheet"};
  Catalog<Forge> forges_{"forge"};
};

}  // namespace goblinpress
