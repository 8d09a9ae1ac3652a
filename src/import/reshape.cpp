// Brings a grid to the usual shape: one table, with a result on each row.
#include <algorithm>
#include <utility>

#include "import/header.hpp"
#include "import/numbers.hpp"
#include "import/text.hpp"

namespace goblinpress::importing {
namespace {

constexpr std::size_t most_columns = 128;
constexpr std::size_t most_cells = 2'500'000;

// The labels after the first cell, or from it on, if there are several and nothing else.
Texts labels_along(const GridRow& row, std::size_t from) {
  Texts labels(row.cells.begin() + static_cast<std::ptrdiff_t>(from), row.cells.end());
  while (!labels.empty() && labels.back().empty()) labels.pop_back();
  const bool all = std::ranges::none_of(rolls_of(labels), &Ranges::empty);
  return all ? labels : Texts{};
}

// A long table may be wrapped: rolls, results, more rolls, more results.
void join_bands(std::vector<GridRow>& rows, std::size_t stub) {
  if (rows.size() % 2 != 0) return;
  for (std::size_t i = 2; i < rows.size(); i += 2) {
    if (labels_along(rows[i], stub).empty()) return;
  }
  for (std::size_t i = 2; i < rows.size(); ++i) {
    Texts& band = rows[i % 2].cells;
    band.insert(band.end(), rows[i].cells.begin() + static_cast<std::ptrdiff_t>(stub),
                rows[i].cells.end());
  }
  rows.resize(2);
}

bool runs_along(const Texts& labels, bool dice_named, std::size_t height) {
  if (labels.size() < 2) return false;
  const auto rolls = rolls_of(labels);
  if (dice_named || (height == 2 && has_wide_range({rolls[0]}) && has_wide_range({rolls[1]})))
    return true;
  const Range span = span_of(rolls);
  return fit_to(rolls).tiles() && (span.least == 1 || span.least == 11 || !bell_over(span).empty());
}

std::vector<GridRow> transposed(const std::vector<GridRow>& rows) {
  std::vector<GridRow> turned(rows[0].cells.size(), {{}, rows[0].line});
  for (const GridRow& row : rows) {
    for (std::size_t i = 0; i < turned.size(); ++i) turned[i].cells.push_back(row.cells[i]);
  }
  return turned;
}

}  // namespace

std::vector<std::size_t> trim(Grid& grid) {
  if (!grid.rows.empty() && filled_in(grid.rows[0]) == 0) grid.headed = false;
  std::erase_if(grid.rows, [](const GridRow& row) {
    return filled_in(row) == 0 || (filled_in(row) == 1 && is_fence(row.cells[0]));
  });
  std::set<std::size_t> used;
  for (const GridRow& row : grid.rows) {
    for (std::size_t i = 0; i < row.cells.size(); ++i) {
      if (!row.cells[i].empty()) used.insert(i + 1);
    }
  }
  if (used.size() > most_columns) throw Error("a table may have at most 128 columns");
  if (used.size() * grid.rows.size() > most_cells)
    throw Error("a table may have at most 2,500,000 cells", "split it");
  for (GridRow& row : grid.rows) {
    Texts kept;
    kept.reserve(used.size());
    for (const std::size_t number : used)
      kept.push_back(number <= row.cells.size() ? std::move(row.cells[number - 1]) : "");
    row.cells = std::move(kept);
  }
  return {used.begin(), used.end()};
}

bool stand_upright(Grid& grid) {
  const auto first =
      std::ranges::find_if(grid.rows, [](const GridRow& row) { return filled_in(row) > 1; });
  if (grid.rows.end() - first < 2 || grid.rows.end() - first > std::ptrdiff_t{most_columns})
    return false;
  std::vector<GridRow> rows(first, grid.rows.end());
  if (rows.size() == 2 && rows[0].cells.size() > 2 && labels_along(rows[0], 1).empty() &&
      rolls_in(rows[0].cells[0]).empty())
    std::swap(rows[0], rows[1]);
  const std::string corner = rows[0].cells[0];
  const std::size_t stub = rolls_in(corner).empty() ? 1 : 0;
  if (labels_along(rows[0], stub).empty()) return false;
  // With rolls down the side as well it is a cross table, unless they start another band.
  if (!rolls_in(rows[1].cells[0]).empty() && (stub == 1 || !labels_along(rows[1], 0).empty()) &&
      (rows.size() > 2 || rows[0].cells.size() == 2))
    return false;
  join_bands(rows, stub);
  const bool named = names_a_roll(corner);
  if (stub == 1 && !named && rows.size() > 2) return false;
  if (!runs_along(labels_along(rows[0], stub), named, rows.size())) return false;
  for (auto title = grid.rows.begin(); title != first; ++title) {
    for (const std::string& cell : title->cells) {
      if (!cell.empty())
        grid.origin.notes.push_back("left out " + cited(cell) + ", which stands above the rows");
      take_dice(grid.origin, cell);
    }
  }
  grid.rows = transposed(rows);
  if (stub == 0) grid.rows.insert(grid.rows.begin(), {Texts(rows.size()), rows[0].line});
  if (!named) grid.rows[0].cells[0] = "roll";
  grid.headed = true;
  return true;
}

std::vector<Grid> unstacked(Grid grid) {
  std::vector<GridRow> rows = std::exchange(grid.rows, {});
  std::vector<Grid> grids{grid};
  grid.origin.notes.clear();
  // Every row then has a first cell, and a next one beside it.
  for (GridRow& row : rows) row.cells.resize(std::max(row.cells.size(), std::size_t{2}));
  Ranges last;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const Ranges next = i + 1 < rows.size() && names_a_roll(rows[i].cells[0])
                            ? rolls_in(rows[i + 1].cells[0])
                            : Ranges{};
    if (!last.empty() && !next.empty() && next[0].least <= last[0].least) {
      Grid another = grid;
      another.origin.line = rows[i].line;
      const GridRow& above = grids.back().rows.back();
      if (filled_in(above) == 1 && !above.cells[0].empty() && rolls_in(above.cells[0]).empty()) {
        another.origin.headings.push_back(above.cells[0]);
        grids.back().rows.pop_back();
      } else {
        another.origin.headings.push_back(rows[i].cells[1]);
      }
      grids.push_back(std::move(another));
    }
    if (Ranges own = rolls_in(rows[i].cells[0]); !own.empty()) last = std::move(own);
    grids.back().rows.push_back(std::move(rows[i]));
  }
  return grids;
}

}  // namespace goblinpress::importing
