#include "roll/deck.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace goblinpress {
namespace {

class CellRule : public Rule {
 public:
  CellRule(const Deck& deck, std::size_t field) : deck_(deck), field_(field) {}

  Value roll(Roll& /*roll*/, Stream /*stream*/, const Scope& scope) const override {
    const auto number = static_cast<int>(scope.at("number").integer());
    const Deck::Row* row = deck_.row_of(number);
    // A saved sheet can still be edited once its row has gone.
    if (row == nullptr) return "";
    return field_ < row->cells.size() ? row->cells[field_] : Value(number - row->first + 1);
  }

 private:
  const Deck& deck_;
  std::size_t field_;
};

}  // namespace

Deck::Deck(std::string kind, std::string file, std::vector<std::string> columns,
           bool numbers_copies)
    : kind_(std::move(kind)), file_(std::move(file)), fields_(std::move(columns)) {
  if (numbers_copies && !gives("copy")) fields_.emplace_back("copy");
}

void Deck::add(Row row, int copies) {
  if (copies == 0) return;
  row.first = sheets_ + 1;
  sheets_ += copies;
  rows_.push_back(std::move(row));
}

const Deck::Row* Deck::row_of(int sheet) const {
  if (sheet < 1 || sheet > sheets_) return nullptr;
  return &*std::prev(std::ranges::upper_bound(rows_, sheet, {}, &Row::first));
}

RulePointer Deck::rule_for(std::size_t field) const {
  return std::make_unique<CellRule>(*this, field);
}

bool Deck::gives(std::string_view field) const {
  return std::ranges::count(fields_, field) > 0;
}

std::string Deck::lack_of(int sheet) const {
  return fmt::format("there is no {} {}: the deck in '{}' has {}", kind_, sheet, file_,
                     fmt::group_digits(sheets_));
}

}  // namespace goblinpress
