// A kind of sheet whose first fields are given, a row for each sheet, rather than rolled.
#pragma once

#include <map>

#include "roll/rule.hpp"

namespace goblinpress {

class Deck {
 public:
  struct Row {
    int number;  // in its spreadsheet
    Place place;
    List cells;     // one a column
    int first = 1;  // the number of its first sheet
  };

  // With `numbers_copies`, a sheet has the field `copy`.
  Deck(std::string kind, std::string file, std::vector<std::string> columns, bool numbers_copies);
  // A row with no copies has no part in the deck.
  void add(Row row, int copies);

  const std::string& file() const { return file_; }
  const std::vector<std::string>& fields() const { return fields_; }
  const std::vector<Row>& rows() const { return rows_; }
  int sheets() const { return sheets_; }

  // Null past the last sheet.
  const Row* row_of(int sheet) const;
  // What gives that one of fields(). The deck must outlive it.
  RulePointer rule_for(std::size_t field) const;
  bool gives(std::string_view field) const;
  // The message for a sheet past the last.
  std::string lack_of(int sheet) const;

 private:
  std::string kind_;
  std::string file_;
  std::vector<std::string> fields_;
  std::vector<Row> rows_;
  int sheets_ = 0;
};

using Decks = std::map<std::string, Deck, std::less<>>;

}  // namespace goblinpress
