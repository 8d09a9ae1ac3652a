#include "generators/grid/grid.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/budget.hpp"
#include "base/words.hpp"

namespace goblinpress {
namespace {

constexpr std::string_view row_letters = "ABCDEFGHJKLMNOPQRSTUVWXYZ";
constexpr std::size_t most_columns = 40;

}  // namespace

Grid::Grid(const Value& rows) {
  for (const Value& row : rows.list()) {
    rows_.push_back(row.text());
    if (row.text().empty() || row.text().size() > most_columns ||
        row.text().size() != rows_.front().size()) {
      throw Error(row.place(), "a map's rows must all be as long as the first, from 1 to 40 cells");
    }
  }
  if (rows_.empty() || rows_.size() > row_letters.size())
    throw Error(rows.place(), "a map has 1 to 25 rows");
}

char Grid::at(Cell cell) const {
  return rows_[std::clamp(cell.row, 0, rows() - 1)][std::clamp(cell.column, 0, columns() - 1)];
}

void Grid::set(Cell cell, char what) {
  if (holds(cell)) rows_[cell.row][cell.column] = what;
}

Walk Grid::cells() const {
  Budget::spend_steps(rows() * columns() / 8);
  Walk all;
  for (int row = 0; row < rows(); ++row) {
    for (int column = 0; column < columns(); ++column) all.push_back({row, column});
  }
  return all;
}

Walk Grid::steps(Cell from) const {
  Walk near;
  near.reserve(4);
  for (const Cell by : {Cell{-1, 0}, Cell{1, 0}, Cell{0, 1}, Cell{0, -1}}) {
    if (holds(from + by)) near.push_back(from + by);
  }
  return near;
}

char row_letter(int row) {
  return row_letters.at(row);
}

std::string reference(Cell cell) {
  return fmt::format("{}{}", row_letter(cell.row), cell.column + 1);
}

std::string walk_text(const Walk& walk) {
  std::string text;
  for (const Cell cell : walk) text += (text.empty() ? "" : " ") + reference(cell);
  return text;
}

Walk walk_from(const Value& text, const Grid& grid) {
  Budget::spend_steps(20 * text.text().size());  // for all that is drawn along it
  Walk walk;
  for (const std::string_view word : split(text.text(), " ")) {
    const int column = std::max(parsed<int>(word.substr(1)).value_or(0), 0);
    const Cell cell{static_cast<int>(std::min(row_letters.find(word[0]), row_letters.size())),
                    column - 1};
    if (!grid.holds(cell))
      throw Error(text.place(), fmt::format("the map has no square '{}'", word));
    walk.push_back(cell);
  }
  return walk;
}

}  // namespace goblinpress
