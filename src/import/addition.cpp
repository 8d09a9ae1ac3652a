// A file's table as further entries for one that the pack has.
#include <fmt/format.h>

#include <algorithm>

#include "import/steps.hpp"

namespace goblinpress::importing {
namespace {

// As plain text, weighing as much each, on average, as the entries that they join.
void make_addition(Draft& table) {
  double total = 0;
  for (const Row& row : table.rows) total += row.weight;
  if (std::ranges::any_of(table.rows, [](const Row& row) { return row.fields.size() > 1; }))
    table.origin.notes.emplace_back("left out all but the first column of results");
  for (Row& row : table.rows) {
    const Value entry = row.fields;
    const Value first = entry.get(table.shown_by, row.fields[0].second);
    row = text_row(entry.get("name", entry.get("text", first)).shown(),
                   row.weight * static_cast<double>(table.rows.size()) / total);
  }
  if (table.odds.empty()) table.odds = table.dice;
  table.dice.clear();
}

}  // namespace

void add_to_table(Job& job, const std::string& into, const std::string& path) {
  const auto listed_tables = std::ranges::count_if(
      job.tables, [](const Draft& table) { return table.naming != Draft::Naming::helper; });
  const Draft& first = job.tables.front();
  if (first.naming == Draft::Naming::after_file) {
    // Adding to text makes text of an entry that has fields.
    const bool fields =
        std::ranges::any_of(first.rows, [](const Row& row) { return row.fields.size() > 1; });
    Draft addition{{}, {text_row(fmt::format("{{{}{}}}", fields ? "'' + " : "", first.name))}};
    addition.name = into;
    return job.tables.push_back(std::move(addition));
  }
  if (listed_tables > 1)
    throw UsageError(fmt::format("'{}' holds {} tables, and {} takes one", path, listed_tables,
                                 option_name("into")),
                     "put the one that you want in a file of its own");
  make_addition(job.tables.front());
}

}  // namespace goblinpress::importing
