#include "engine/check_deck.hpp"

#include <algorithm>

#include "engine/decks.hpp"

namespace goblinpress {

void RowFindings::add_misfit(const Deck::Row& row, const std::string& misfit,
                             const Place& written) {
  add(row, {{}, misfit, {}, Code::does_not_fit, Severity::error, {}, written},
      written.file == row.place.file);
}

void RowFindings::add_failure(const Deck::Row& row, const Diagnostic& problem) {
  const auto names_the_lack = [&](const Value& cell) {
    return cell.is_text() && cell.text().size() > 1 &&
           problem.lacking.find(cell.text()) != std::string::npos;
  };
  // A field's name may hold a cell's words by chance, and a picture's holds them by design.
  const bool is_picture = problem.lacking.find('.') != std::string::npos;
  add(row, problem,
      problem.place.file == row.place.file ||
          (is_picture && std::ranges::any_of(row.cells, names_the_lack)));
}

void RowFindings::add(const Deck::Row& row, const Diagnostic& problem, bool of_cell) {
  Finding& finding = findings_.try_emplace(problem.marked_text(), Finding{problem}).first->second;
  finding.rows.push_back(&row);
  finding.of_cell = finding.of_cell || of_cell;
}

bool RowFindings::is_shared(const Finding& finding) const {
  return finding.rows.size() == rows_ && !finding.of_cell;
}

std::vector<Diagnostic> RowFindings::of_rows() const {
  std::vector<Diagnostic> all;
  for (const auto& [text, finding] : findings_) {
    if (is_shared(finding)) continue;
    Diagnostic problem = finding.problem;
    if (problem.code == Code::does_not_fit) problem.hint = "shorten it, or give its box more room";
    for (const Deck::Row* row : finding.rows) all.push_back(in_row(*row, problem));
  }
  return all;
}

std::vector<Diagnostic> RowFindings::of_every_row() const {
  std::vector<Diagnostic> all;
  for (const auto& [text, finding] : findings_) {
    if (is_shared(finding)) all.push_back(finding.problem);
  }
  return all;
}

}  // namespace goblinpress
