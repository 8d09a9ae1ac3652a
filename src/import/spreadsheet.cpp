#include "import/spreadsheet.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "base/words.hpp"
#include "expr/expression.hpp"
#include "import/header.hpp"
#include "import/numbers.hpp"
#include "import/steps.hpp"
#include "import/text.hpp"

namespace goblinpress {
namespace importing {
namespace {

constexpr std::size_t most_spreadsheet_cells = 2'000'000;
constexpr std::size_t most_spreadsheet_columns = 200;

struct NumberedRow : GridRow {
  int number = 0;

  bool fills(std::size_t column) const { return column < cells.size() && !cells[column].empty(); }
};

// Spreadsheets leave no-break spaces at the ends of what was pasted into them.
std::string without_margins(std::string_view cell) {
  constexpr std::string_view hard_space = "\u00a0";
  for (cell = trimmed(cell); cell.starts_with(hard_space);)
    cell = trimmed(cell.substr(hard_space.size()));
  while (cell.ends_with(hard_space))
    cell = trimmed(cell.substr(0, cell.size() - hard_space.size()));
  return std::string(cell);
}

class SpreadsheetReader {
 public:
  explicit SpreadsheetReader(const File& file)
      : file_(file), name_(std::make_shared<const std::string>(file.name())) {}

  Spreadsheet read(const std::optional<std::string>& encoding, const std::string& known_field) {
    if (!encoding) refuse_other_encodings();
    const File decoded = in_utf8(file_, encoding);
    take_rows(text_of(decoded));
    if (rows_.empty()) throw Error(place_of(1), "this file is empty", "save it again");

    const std::size_t at = header_place(known_field);
    const NumberedRow& header = rows_[at];
    Spreadsheet sheet{place_of(header.line), {}, {}};
    const std::vector<std::size_t> columns = take_fields(header, sheet.fields);
    for (NumberedRow& row : std::span(rows_).subspan(at + 1)) {
      refuse_spill(row, header);
      const auto is_filled = [&](std::size_t column) { return row.fills(column); };
      if (row.cells != header.cells && std::ranges::any_of(columns, is_filled))
        sheet.rows.push_back({row.number, cells_of(row, columns)});
    }
    if (sheet.rows.empty())
      throw Error(sheet.header, "there are no rows under these headings",
                  "the first row names the fields, and each row after it is a sheet");
    if (sheet.rows.size() > most_rows)
      throw Error(place_of(0), fmt::format("a spreadsheet may have at most {} rows",
                                           fmt::group_digits(most_rows)));
    return sheet;
  }

 private:
  Place place_of(int line) const { return {name_, line}; }

  void refuse_other_encodings() const {
    if (is_utf8_text(file_.bytes)) return;
    if (file_.bytes.starts_with("PK\x03\x04"))
      throw Error(place_of(0), "this is a workbook, whatever its name", "save it as CSV");
    const auto lines = lines_in(file_.bytes.substr(0, std::size_t{1} << 20));
    const auto faulty = std::ranges::find_if_not(lines, is_utf8_text);
    const bool wide = file_.bytes.find('\0') != nowhere;
    throw Error(place_of(faulty == lines.end() ? 0 : static_cast<int>(faulty - lines.begin()) + 1),
                "this is not UTF-8 text",
                fmt::format("save it as CSV UTF-8, or name its encoding beside its `file`, as in "
                            "encoding = \"{}\"",
                            wide ? "utf-16" : "windows-1252"));
  }

  void take_rows(std::string_view text) {
    const char separator = separator_of_records(text);
    const auto ends_cell = [&](char c) { return c == separator || c == '\n' || c == '\r'; };
    if (static_cast<std::size_t>(std::ranges::count_if(text, ends_cell)) > most_spreadsheet_cells)
      throw Error(place_of(0),
                  fmt::format("a spreadsheet may have at most {} cells, empty ones included",
                              fmt::group_digits(most_spreadsheet_cells)),
                  "delete the rows and columns that are not in use");
    int lines_within_cells = 0;
    for (GridRow& read : rows_as_typed(text, separator, place_of(0))) {
      const int number = read.line - lines_within_cells;
      for (std::string& cell : read.cells) {
        lines_within_cells += static_cast<int>(std::ranges::count(cell, '\n'));
        cell = without_margins(cell);
      }
      if (filled_in(read) > 0) rows_.push_back({std::move(read), number});
    }
  }

  // Those that most rows fill. Any other may be a margin for notes, which needs no heading.
  static std::vector<std::size_t> busy_columns(std::span<const NumberedRow> rows) {
    std::vector<std::size_t> busy;
    for (std::size_t column = 0; column < most_spreadsheet_columns; ++column) {
      const auto fills = [&](const NumberedRow& row) { return row.fills(column); };
      if (2 * std::ranges::count_if(rows, fills) > std::ssize(rows)) busy.push_back(column);
    }
    return busy;
  }

  // Titles fill fewer cells than the header does, and rows of data tend to have numbers.
  std::size_t header_place(const std::string& known_field) const {
    const auto first = [&](std::size_t count) {
      return std::span(rows_).first(std::min(count, rows_.size()));
    };
    const auto top = first(deepest_header);
    const bool several =
        std::ranges::any_of(top, [](const NumberedRow& row) { return filled_in(row) > 1; });
    const auto is_candidate = [&](std::size_t i) { return !several || filled_in(top[i]) > 1; };
    for (std::size_t i = 0; i < top.size() && !known_field.empty(); ++i) {
      if (is_candidate(i) && std::ranges::count(top[i].cells, known_field, heading_as_field) > 0)
        return i;
    }
    const std::vector<std::size_t> busy = busy_columns(first(rows_sampled));
    std::optional<std::size_t> wordy;
    for (std::size_t i = 0; i < top.size(); ++i) {
      if (!is_candidate(i)) continue;
      const bool figured = std::ranges::any_of(top[i].cells, is_figure);
      if (std::ranges::all_of(busy, [&](std::size_t column) { return top[i].fills(column); }))
        return figured ? wordy.value_or(i) : i;
      if (!figured && (!wordy || filled_in(top[i]) > filled_in(top[*wordy]))) wordy = i;
    }
    return wordy.value_or(0);
  }

  // Gives the columns that have headings.
  std::vector<std::size_t> take_fields(const NumberedRow& header, Texts& fields) const {
    if (filled_in(header) > most_spreadsheet_columns)
      throw Error(place_of(header.line), fmt::format("a spreadsheet may have at most {} columns",
                                                     most_spreadsheet_columns));
    std::vector<std::size_t> columns;
    for (std::size_t column = 0; column < header.cells.size(); ++column) {
      if (!header.fills(column)) continue;
      std::string field = heading_as_field(header.cells[column]);
      if (field.empty()) field = fmt::format("column_{}", column + 1);
      if (const auto twin = std::ranges::find(fields, field); twin != fields.end())
        throw Error(place_of(header.line),
                    fmt::format("the headings {} and {} both name the field '{}'",
                                cited(header.cells[columns[twin - fields.begin()]]),
                                cited(header.cells[column]), field),
                    "reword one of them");
      fields.push_back(std::move(field));
      columns.push_back(column);
    }
    return columns;
  }

  // A spreadsheet gives every row the same width, so this one was typed, and its cells have slid.
  void refuse_spill(const NumberedRow& row, const NumberedRow& header) const {
    for (std::size_t column = header.cells.size(); column < row.cells.size(); ++column) {
      if (!row.fills(column)) continue;
      throw Error(place_of(row.line),
                  fmt::format("row {} has {} beyond the last of the headings in row {}", row.number,
                              cited(row.cells[column]), header.number),
                  "put quotes around a cell that holds the separator, or add a heading");
    }
  }

  List cells_of(NumberedRow& row, const std::vector<std::size_t>& columns) const {
    List cells;
    cells.reserve(columns.size());
    for (const std::size_t column : columns) {
      std::string cell = row.fills(column) ? std::move(row.cells[column]) : "";
      if (cell.size() > longest_text)
        throw Error(place_of(row.line),
                    fmt::format("row {} has a cell of more than 64 KB", row.number));
      cells.push_back(typed(std::move(cell)).located(place_of(row.line)));
    }
    return cells;
  }

  const File& file_;
  std::shared_ptr<const std::string> name_;
  std::vector<NumberedRow> rows_;
};

}  // namespace
}  // namespace importing

std::string heading_as_field(std::string_view heading) {
  std::string field = importing::joined_words(heading);
  // A name in a slot cannot start with a digit.
  return !field.empty() && is_digit(field[0]) ? "column_" + field : field;
}

Spreadsheet read_spreadsheet(const File& file, const std::optional<std::string>& encoding,
                             const std::string& known_field) {
  return importing::SpreadsheetReader(file).read(encoding, known_field);
}

}  // namespace goblinpress
