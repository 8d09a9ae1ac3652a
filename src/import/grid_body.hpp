// A grid with its titles, header and body told apart, and what its columns are for.
#pragma once

#include "import/odds.hpp"

namespace goblinpress::importing {

struct Column {
  std::string heading{};
  std::size_t number = 0;  // in the file, from 1
  Texts cells{};
  std::vector<Ranges> rolls{};  // a cell each, if most cells are rolls; otherwise none
  std::size_t filled = 0;
  std::size_t numbers = 0;

  bool numeric() const { return numbers * 2 > filled; }
  // For a message.
  std::string called() const;
};

struct GridBody {
  Origin origin{};
  std::vector<Column> columns{};
  std::vector<int> lines{};  // of the body's rows
  char separator = '|';
  bool sideways = false;
};

// Empty, or a dash.
bool is_blank(std::string_view cell);
bool names_a_result(std::string_view heading);
// It is dice, or says "roll".
bool names_a_roll(std::string_view heading);
Column column_of(std::string heading, std::size_t number, Texts cells);

// Without empty rows and columns. It gives the numbers of the columns that stay.
std::vector<std::size_t> trim(Grid& grid);
// Turns a grid whose rolls run along a row, and says whether it did.
bool stand_upright(Grid& grid);
// Tables that follow one another in one grid, each under its own header.
std::vector<Grid> unstacked(Grid grid);
GridBody body_of(Grid grid);

using Places = std::vector<std::size_t>;  // among a body's columns

struct Roles {
  enum class Odds { even, rolls, two_dice, weights, cross };
  Odds odds = Odds::even;
  Places keys{};  // the columns that give the odds
};

Roles roles_in(GridBody& body, Job& job);
// The same weights, whichever way the column writes them. A blank cell has none.
std::vector<std::optional<double>> weights_in(const Column& column, const GridBody& body,
                                              Texts& notes, const Job& job);
// A first roll that is left blank is that of the row above.
Fit fit_two_dice(const GridBody& body, const Places& keys);

// A row for each of the body's, with these columns as its fields. With `as_text`, the chief of
// them is the entry's text, whatever its heading.
Draft draft_with_fields(const GridBody& body, Places fields, bool as_text);
// Whether the cells of a row belong together, going by their looks.
bool holds_records(const GridBody& body);

}  // namespace goblinpress::importing
