// Tells what is wrong with a row of a deck from what is wrong with the template that all rows
// share.
#pragma once

#include <map>

#include "roll/deck.hpp"

namespace goblinpress {

class RowFindings {
 public:
  explicit RowFindings(const Deck& deck) : rows_(deck.rows().size()) {}

  // `written` is where the text that does not fit came from.
  void add_misfit(const Deck::Row& row, const std::string& misfit, const Place& written);
  void add_failure(const Deck::Row& row, const Diagnostic& problem);

  // Each at the line of its row.
  std::vector<Diagnostic> of_rows() const;
  // Once each, and as they were met.
  std::vector<Diagnostic> of_every_row() const;

 private:
  struct Finding {
    Diagnostic problem;
    std::vector<const Deck::Row*> rows{};
    bool of_cell = false;  // it is about a cell's own words
  };

  void add(const Deck::Row& row, const Diagnostic& problem, bool of_cell);
  bool is_shared(const Finding& finding) const;

  std::size_t rows_;
  std::map<std::string, Finding> findings_;
};

}  // namespace goblinpress
