#include "import/header.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "import/numbers.hpp"
#include "import/text.hpp"

namespace goblinpress::importing {
namespace {

using Rows = std::vector<GridRow>;

// Words over numbers, or an empty corner with numbers beside it.
bool heads(const GridRow& row, const Places& figures) {
  if (!figures.empty() && figures[0] == 0 && row.cells[0].empty() &&
      filled_in(row) + 1 == row.cells.size())
    return true;
  return std::ranges::any_of(
      figures, [&](std::size_t i) { return !is_blank(row.cells[i]) && !is_figure(row.cells[i]); });
}

// Dice head a column of rolls. Elsewhere they may be a result, such as its damage.
bool says_it_heads(const GridRow& row, const Places& figures) {
  return std::ranges::any_of(row.cells, names_a_result) ||
         std::ranges::any_of(figures, [&](std::size_t i) { return names_a_roll(row.cells[i]); });
}

struct Top {
  std::optional<std::size_t> header;
  std::size_t body = 0;
  bool guessed = false;
};

Top top_of_one_column(const Grid& grid) {
  const std::string& first = grid.rows[0].cells[0];
  const bool header = grid.headed || (grid.rows[0].bold && !grid.rows.back().bold) ||
                      names_a_result(first) || names_a_roll(first.substr(0, first.find(' ')));
  return header ? Top{0, 1, !grid.headed} : Top{};
}

Top top_of(const Grid& grid) {
  const Rows& rows = grid.rows;
  if (rows[0].cells.size() == 1) return top_of_one_column(grid);
  std::size_t first = 0;
  while (first < rows.size() && filled_in(rows[first]) == 1 && !is_figure(words_of(rows[first])))
    ++first;
  if (first == rows.size() || first > deepest_header) first = 0;
  const Places figures = figure_columns(rows, std::min(first + 1, rows.size() - 1));
  // Of the rows above the first with numbers, the one that looks most like a header.
  const auto merit = [&](std::size_t i) {
    return std::pair(says_it_heads(rows[i], figures) && filled_in(rows[i]) > 1, filled_in(rows[i]));
  };
  std::optional<std::size_t> header;
  for (std::size_t i = first; i < std::min(rows.size(), deepest_header) && heads(rows[i], figures);
       ++i) {
    if (!header || merit(i) > merit(*header)) header = i;
  }
  if (header) return {header, *header + 1};
  const bool figured =
      std::ranges::any_of(figures, [&](std::size_t i) { return is_figure(rows[first].cells[i]); });
  const bool marked =
      says_it_heads(rows[first], figures) || (rows[first].bold && !rows.back().bold);
  if (figured || (grid.headed && first > 0 && !marked))
    return first > 0 && (grid.headed || says_it_heads(rows[first - 1], figures))
               ? Top{first - 1, first}
               : Top{std::nullopt, first};
  return {first, first + 1, !grid.headed && !marked};
}

bool is_unit(std::string_view cell) {
  if (std::ranges::any_of(cell, is_digit)) return false;
  return (cell.starts_with('(') && cell.ends_with(')')) ||
         (cell.starts_with('[') && cell.ends_with(']')) || cell == "%" || cell == "$" ||
         is_one_of(cell, "cp sp ep gp pp xp hp lb lbs oz g kg ft m km mi");
}

// Whether the first row gives the units of the numbers under it. It has no result of its own, or
// a unit there too.
bool starts_with_units(const Rows& rows) {
  if (rows.size() < 2) return false;
  const Places figures = figure_columns(rows, 1);
  const Texts& cells = rows[0].cells;
  bool over_figures = false;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    if (is_blank(cells[i])) continue;
    const bool figured = std::ranges::count(figures, i) > 0;
    const bool for_lack_of_a_result =
        figured && figures.size() < cells.size() && std::ranges::none_of(cells[i], is_digit);
    if (!is_unit(cells[i]) && !for_lack_of_a_result) return false;
    over_figures = over_figures || figured;
  }
  return over_figures || (filled_in(rows[0]) > 0 && cells[0].empty());
}

}  // namespace

bool is_figure(std::string_view cell) {
  return std::ranges::any_of(cell.substr(0, 8), is_digit) &&
         (weight_either_way(cell) || !rolls_in(cell.substr(0, cell.find(';'))).empty() ||
          looks_like_date(cell));
}

std::size_t filled_in(const GridRow& row) {
  return row.cells.size() - std::ranges::count(row.cells, "");
}

std::string words_of(const GridRow& row) {
  return tidied(fmt::format("{}", fmt::join(row.cells, " ")));
}

Places figure_columns(const std::vector<GridRow>& rows, std::size_t from) {
  Places found;
  for (std::size_t column = 0; column < rows[0].cells.size(); ++column) {
    int balance = 0;
    for (std::size_t i = from; i < std::min(rows.size(), from + rows_sampled); ++i) {
      const std::string& cell = rows[i].cells[column];
      if (!is_blank(cell)) balance += is_figure(cell) ? 1 : -1;
    }
    if (balance > 0) found.push_back(column);
  }
  return found;
}

Texts take_header(Grid& grid) {
  const Top top = top_of(grid);
  Texts header = top.header ? grid.rows[*top.header].cells : Texts(grid.rows[0].cells.size());
  if (top.guessed)
    grid.origin.notes.push_back(
        fmt::format("took the row that starts {} for a header", cited(header[0])));
  for (std::size_t i = 0; i < top.body; ++i) {
    if (i == top.header) continue;
    const std::string words = words_of(grid.rows[i]);
    take_dice(grid.origin, words);
    grid.origin.notes.push_back(
        fmt::format("left out {}, which stands above the rows", cited(words)));
  }
  grid.rows.erase(grid.rows.begin(), grid.rows.begin() + static_cast<std::ptrdiff_t>(top.body));
  std::erase_if(grid.rows, [&](const GridRow& row) { return row.cells == header; });
  if (top.header && starts_with_units(grid.rows)) {
    grid.origin.notes.push_back(
        fmt::format("left out {}, which looks like a row of units", cited(words_of(grid.rows[0]))));
    grid.rows.erase(grid.rows.begin());
  }
  return header;
}

}  // namespace goblinpress::importing
