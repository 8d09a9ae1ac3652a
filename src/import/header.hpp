// Tells a grid's titles and header from its body.
#pragma once

#include "import/grid_body.hpp"

namespace goblinpress::importing {

// Titles and the header are looked for this far down, and judged by so many rows.
constexpr std::size_t deepest_header = 12;
constexpr std::size_t rows_sampled = 200;

// A number, a roll, or a date that was once a roll.
bool is_figure(std::string_view cell);
std::size_t filled_in(const GridRow& row);
std::string words_of(const GridRow& row);
// The columns that hold mostly figures, from that row down.
Places figure_columns(const std::vector<GridRow>& rows, std::size_t from);
// Leaves the body alone in the grid. With no header, the headings are empty.
Texts take_header(Grid& grid);

}  // namespace goblinpress::importing
