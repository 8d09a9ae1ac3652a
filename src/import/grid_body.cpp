// A grid's body as columns, without what stands among its rows and is not one of them.
#include "import/grid_body.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/words.hpp"
#include "import/header.hpp"
#include "import/numbers.hpp"
#include "import/text.hpp"

namespace goblinpress::importing {
namespace {

// A section's name or a footnote among the rolls, or a total below them.
bool is_aside(const GridRow& row, bool last, bool rolls_first) {
  if (row.cells.size() < 2) return false;
  if (rolls_first && filled_in(row) == 1 && !is_blank(row.cells[0]) && !is_figure(row.cells[0]))
    return true;
  if (!last) return false;
  const auto is_total = [](const std::string& cell) { return is_one_of(cell, "total totals sum"); };
  return std::ranges::any_of(row.cells, is_total) &&
         std::ranges::all_of(row.cells,
                             [&](const std::string& cell) {
                               return cell.empty() || is_total(cell) || is_figure(cell);
                             }) &&
         (!rolls_first || !is_figure(row.cells[0]));
}

// Commas that nothing quoted spill a row's last text into cells with no heading.
void gather_spilt_text(Grid& grid, Texts& header) {
  std::size_t width = header.size();
  const auto spilt = [&](std::size_t column) {
    const auto wordy = [&](const GridRow& row) {
      return !is_figure(row.cells[column]) &&
             (row.cells[column].empty() || !is_figure(row.cells[column - 1]));
    };
    return header[column].empty() && std::ranges::all_of(grid.rows, wordy) &&
           std::ranges::any_of(grid.rows,
                               [&](const GridRow& row) { return row.cells[column].empty(); });
  };
  while (grid.separator == ',' && width > 2 && spilt(width - 1)) --width;
  if (width == header.size()) return;
  for (GridRow& row : grid.rows) {
    for (std::size_t i = width; i < row.cells.size(); ++i)
      row.cells[width - 1] += row.cells[i].empty() ? "" : ", " + row.cells[i];
  }
  header.resize(width);
  grid.origin.notes.emplace_back(
      "some rows have more cells than others, which were taken for commas in their text; a heading "
      "over them makes them fields");
}

// "1;4-6" is two rolls.
void add_column(GridBody& body, const std::string& heading, std::size_t number, Texts cells) {
  const auto two_rolls = [](std::string_view cell) {
    const std::size_t at = cell.find(';');
    return at != nowhere && !rolls_in(cell.substr(0, at)).empty() &&
           !rolls_in(cell.substr(at + 1)).empty();
  };
  if (!body.columns.empty() || std::ranges::count_if(cells, two_rolls) * 2 <= std::ssize(cells))
    return body.columns.push_back(column_of(heading, number, std::move(cells)));
  Texts seconds;
  const auto cut = [](std::string& text) {
    const std::size_t at = std::min(text.find(';'), text.size());
    std::string rest = tidied(text.substr(std::min(at + 1, text.size())));
    text = tidied(text.substr(0, at));
    return rest;
  };
  for (std::string& cell : cells) seconds.push_back(cut(cell));
  std::string first = heading;
  const std::string second = cut(first);
  const auto named = [&](const std::string& part) {
    return second.empty() || dice_in(part).empty() ? "roll" : dice_in(part);
  };
  body.columns.push_back(column_of(named(first), number, std::move(cells)));
  body.columns.push_back(column_of(named(second), number, std::move(seconds)));
}

}  // namespace

bool is_blank(std::string_view cell) {
  return cell.empty() || cell == "-" || cell == "--" || cell == "–" || cell == "—";
}

bool names_a_result(std::string_view heading) {
  return is_one_of(heading, "result results name names entry entries item items text value");
}

bool names_a_roll(std::string_view heading) {
  if (heading.empty() || heading.size() > 40) return false;
  if (is_one_of(heading, "roll rolls dieroll diceroll")) return true;
  const std::string dice = dice_in(heading);
  return !dice.empty() && std::ranges::all_of(split(heading, " ():,{}"), [](std::string_view word) {
    return !is_letter(word[0]) || parse_dice(word) ||
           is_one_of(word, "roll die dice result a drop keep lowest highest");
  });
}

std::string Column::called() const {
  return heading.empty() ? fmt::format("column {}", number) : cited(heading);
}

Column column_of(std::string heading, std::size_t number, Texts cells) {
  Column column{std::move(heading), number, std::move(cells)};
  std::size_t labels = 0;
  for (const std::string& cell : column.cells) {
    if (is_blank(cell)) continue;
    ++column.filled;
    if (std::ranges::none_of(std::string_view(cell).substr(0, 8), is_digit)) continue;
    column.numbers += weight_either_way(cell) ? 1 : 0;
    labels += !rolls_in(cell).empty() || cell.starts_with("00") || cell.ends_with("-0") ||
                      looks_like_date(cell)
                  ? 1
                  : 0;
  }
  if (labels * 2 > column.filled || (labels > 0 && names_a_roll(column.heading)))
    column.rolls = rolls_of(column.cells);
  return column;
}

GridBody body_of(Grid grid) {
  GridBody body;
  std::vector<std::size_t> numbers = trim(grid);
  if (grid.rows.empty()) return body;
  body.sideways = stand_upright(grid);
  if (body.sideways) numbers = trim(grid);
  Texts header = take_header(grid);
  if (grid.rows.empty()) return body;
  const Places figures = figure_columns(grid.rows, 0);
  const bool rolls_first = !figures.empty() && figures[0] == 0;
  const GridRow* last = &grid.rows.back();
  std::erase_if(grid.rows, [&](const GridRow& row) {
    if (!is_aside(row, &row == last, rolls_first)) return false;
    grid.origin.notes.push_back(fmt::format("left out {} on line {}, which is not a result",
                                            cited(words_of(row)), row.line));
    return true;
  });
  gather_spilt_text(grid, header);
  for (std::size_t i = 0; i < header.size(); ++i) {
    Texts cells;
    cells.reserve(grid.rows.size());
    for (GridRow& row : grid.rows) cells.push_back(std::move(row.cells[i]));
    if (std::ranges::all_of(cells, &std::string::empty)) continue;
    add_column(body, shortened(header[i], 200), numbers[i], std::move(cells));
  }
  for (const GridRow& row : grid.rows) body.lines.push_back(row.line);
  body.origin = std::move(grid.origin);
  body.separator = grid.separator;
  return body;
}

}  // namespace goblinpress::importing
