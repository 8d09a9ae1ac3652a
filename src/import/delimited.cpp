// CSV and its cousins, through libcsv, and TSV, which has no quoting.
#include <csv.h>

#include <algorithm>
#include <map>

#include "base/words.hpp"
#include "import/numbers.hpp"
#include "import/steps.hpp"
#include "import/text.hpp"

namespace goblinpress::importing {
namespace {

// What becomes of a cell's text.
using Tidy = std::string (*)(std::string_view cell);

std::string untidied(std::string_view cell) {
  return std::string(cell);
}

class CsvReader {
 public:
  CsvReader(std::string_view text, char separator, Tidy tidy = as_entry) : tidy_(tidy) {
    csv_init(&parser_, CSV_STRICT | CSV_STRICT_FINI);
    csv_set_delim(&parser_, static_cast<unsigned char>(separator));
    csv_set_space_func(&parser_, [](unsigned char c) { return c == ' ' ? 1 : 0; });
    // A line at a time, so that each row knows where it starts.
    for (const std::string_view line : lines_in(text)) {
      ++line_;
      if (parser_.quoted == 0) row_.line = line_;
      if (!feed(line) || !feed("\n")) return;
    }
    if (csv_fini(&parser_, take_cell, take_row, this) != 0) fault = "a quote is never closed";
  }
  CsvReader(const CsvReader&) = delete;
  CsvReader& operator=(const CsvReader&) = delete;
  ~CsvReader() { csv_free(&parser_); }

  int fault_line() const { return row_.line; }

  std::vector<GridRow> rows;
  std::string fault;
  bool quoted_tab = false;
  bool quoted_break = false;

 private:
  static void take_cell(void* bytes, std::size_t size, void* self) {
    auto& reader = *static_cast<CsvReader*>(self);
    const std::string_view cell(size == 0 ? "" : static_cast<const char*>(bytes), size);
    reader.quoted_tab = reader.quoted_tab || cell.find('\t') != nowhere;
    reader.quoted_break = reader.quoted_break || cell.find('\n') != nowhere;
    reader.row_.cells.push_back(reader.tidy_(cell));
  }

  static void take_row(int /*end*/, void* self) {
    auto& reader = *static_cast<CsvReader*>(self);
    reader.rows.push_back({std::move(reader.row_.cells), reader.row_.line});
    reader.row_.cells.clear();
  }

  bool feed(std::string_view text) {
    while (true) {
      text.remove_prefix(csv_parse(&parser_, text.data(), text.size(), take_cell, take_row, this));
      if (text.empty()) return true;
      if (parser_.quoted != 0 || text[0] != '"') {
        fault = "a quoted cell goes on after its closing quote, or is never closed";
        return false;
      }
      // Within a cell that has no quotes around it, as in 5" nail, a quote is just a character.
      csv_set_opts(&parser_, 0);
      csv_parse(&parser_, text.data(), 1, take_cell, take_row, this);
      csv_set_opts(&parser_, CSV_STRICT | CSV_STRICT_FINI);
      text.remove_prefix(1);
    }
  }

  Tidy tidy_;
  csv_parser parser_{};
  GridRow row_;
  int line_ = 0;
};

std::vector<GridRow> unquoted_rows(std::string_view text, char separator, Tidy tidy = as_entry) {
  std::vector<GridRow> rows;
  int number = 0;
  for (std::string_view line : lines_in(text)) {
    ++number;
    if (line.empty()) continue;
    GridRow& row = rows.emplace_back(GridRow{{}, number});
    for (std::size_t end = 0; end != nowhere;
         line.remove_prefix(std::min(end, line.size() - 1) + 1)) {
      end = line.find(separator);
      row.cells.push_back(tidy(line.substr(0, end)));
      if (line.empty()) break;
    }
  }
  return rows;
}

// Rows that this separator splits at all, and doubly those where it sets off a number.
std::size_t merit_of(std::string_view sample, char separator) {
  const CsvReader reader(sample, separator);
  const auto rows = reader.fault.empty() || reader.rows.size() > 20
                        ? reader.rows
                        : unquoted_rows(sample, separator);
  const auto is_number = [](const std::string& cell) {
    return !rolls_in(cell).empty() || weight_either_way(cell);
  };
  std::size_t split_rows = 0;
  std::size_t numbered = 0;
  std::size_t titles = 0;
  for (const auto& [cells, line, bold] : rows) {
    titles += cells.size() < 2 && split_rows == 0 && titles < 5 ? 1 : 0;
    if (cells.size() < 2) continue;
    ++split_rows;
    if (is_number(cells.front()) || is_number(cells[1]) || is_number(cells.back())) ++numbered;
  }
  // A list in which only some entries have a comma is one column.
  const std::size_t body = rows.size() - (split_rows > 2 ? titles : 0);
  const bool enough = numbered * 2 >= body || split_rows * 10 >= body * 8;
  return enough && (reader.fault.empty() || numbered > 0 || separator == '\t' ||
                    sample.find('"') > sample.find(separator))
             ? split_rows + numbered
             : 0;
}

// Nothing but a line's end, where none of them fits.
char separator_in(std::string_view text) {
  const std::string_view sample = text.substr(0, text.find('\n', std::size_t{64} * 1024));
  char best = '\0';
  std::size_t most = 0;
  for (const char separator : {'\t', '|', ';', ','}) {
    if (const std::size_t merit = merit_of(sample, separator); merit > most) {
      most = merit;
      best = separator;
    }
  }
  return best;
}

// A spreadsheet quotes between tabs too, but only to a purpose that shows.
bool quoted_by_spreadsheet(std::string_view text, const CsvReader& reader) {
  return reader.fault.empty() && !reader.quoted_tab &&
         (reader.quoted_break || text.find("\"\"") != nowhere ||
          (text.starts_with('"') && text.find("\"\t\"") != nowhere));
}

// Excel's own way to say which it is: a first line of "sep=;".
std::optional<char> declared_separator(std::string_view text) {
  return text.size() > 4 && lower(text.substr(0, 4)) == "sep=" ? std::optional(text[4])
                                                               : std::nullopt;
}

// The place is that of the whole file.
std::vector<GridRow> rows_in(std::string_view text, char separator, bool tabs, Tidy tidy,
                             Place place) {
  if (declared_separator(text))
    text.remove_prefix(std::min(text.find_first_of("\r\n"), text.size()));
  CsvReader reader(text, separator, tidy);
  if ((separator == '\t' || (tabs && separator == '\0')) && !quoted_by_spreadsheet(text, reader))
    return unquoted_rows(text, '\t', tidy);
  if (reader.fault.empty()) return std::move(reader.rows);
  place.line = reader.fault_line();
  throw Error(std::move(place), reader.fault,
              "put quotes around the whole cell, and double those inside it");
}

// How many rows this separator splits to one and the same width, and that width.
std::pair<std::size_t, std::size_t> agreement_of(std::string_view sample, char separator) {
  const CsvReader reader(sample, separator, untidied);
  const auto rows = reader.fault.empty() || reader.rows.size() > 20
                        ? reader.rows
                        : unquoted_rows(sample, separator, untidied);
  std::map<std::size_t, std::size_t> by_width;
  std::pair<std::size_t, std::size_t> best;
  std::size_t split_rows = 0;
  for (const GridRow& row : rows) {
    if (row.cells.size() < 2) continue;
    ++split_rows;
    best = std::max(best, {++by_width[row.cells.size()], row.cells.size()});
  }
  // A list in which only some entries have a comma is one column.
  const bool heads = !rows.empty() && rows.front().cells.size() > 1;
  return (heads && split_rows > 1) || split_rows * 2 >= rows.size() ? best : decltype(best){};
}

}  // namespace

char separator_of_records(std::string_view text) {
  if (const auto declared = declared_separator(text)) return *declared;
  const std::string_view sample = text.substr(0, std::size_t{64} * 1024);
  char best = '\0';
  std::pair<std::size_t, std::size_t> most;
  for (const char separator : {'\t', ';', ',', '|'}) {
    if (const auto agreement = agreement_of(sample, separator); agreement > most) {
      most = agreement;
      best = separator;
    }
  }
  return best;
}

std::vector<GridRow> rows_as_typed(std::string_view text, char separator, Place file) {
  return rows_in(text, separator, false, untidied, std::move(file));
}

std::vector<Block> read_delimited(std::string_view text, bool tabs, Job& job) {
  Grid grid;
  grid.origin.line = 1;
  if (const auto declared = declared_separator(text)) {
    grid.separator = *declared;
  } else {
    grid.separator = tabs && text.find('\t') != nowhere ? '\t' : separator_in(text);
  }
  grid.rows = rows_in(text, grid.separator, tabs, as_entry, job.place());
  std::vector<Block> blocks;
  blocks.emplace_back(std::move(grid));
  return blocks;
}

}  // namespace goblinpress::importing
