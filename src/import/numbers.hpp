// Numbers, rolls and dice, as they stand in cells and headings.
#pragma once

#include "import/draft.hpp"

namespace goblinpress::importing {

// A number if the text is one just as we would print it, and otherwise the text.
Value typed(std::string text);

// Whether a comma or a point marks the decimals. One cell seldom tells, and a column often does.
struct NumberStyle {
  char point = '.';
  std::string doubt{};  // a cell that reads two ways
};
NumberStyle number_style(const Texts& cells, char separator);
// "12", "−3", "1,000" or "0,5".
std::optional<double> number_in(std::string_view cell, char point = '.');
// A number, "10%", "1/6" or "1 in 6".
std::optional<double> weight_in(std::string_view cell, char point = '.');
// With a point for its decimals or, failing that, a comma.
std::optional<double> weight_either_way(std::string_view cell);
Value number_value(double number);

// "2-Jan" or "1/2/2024": what a spreadsheet makes of 1-2.
bool looks_like_date(std::string_view cell);
// "7", "2-4" or "1, 3, 5-6". Empty for anything else.
Ranges rolls_in(std::string_view label);
// The same for a whole column, which shows what 0, 00 and a trailing dash stand for.
std::vector<Ranges> rolls_of(Texts labels);
std::string range_text(Range range);

// As in "d8 Device", "Roll (d8 + d12)" or "4d6, drop lowest". Empty if it names none.
std::string dice_in(std::string_view heading);
// Makes them the table's, if it names any.
void take_dice(Origin& origin, std::string_view heading);

}  // namespace goblinpress::importing
