// Rows whose cells line up. Their columns are as wide as their words need.
#pragma once

#include "layout/node.hpp"

namespace goblinpress {

// Gives the rows, which hold equally many texts, their `table`.
void share_table_columns(std::vector<Node>& rows);
// Short columns get all that they want, and long ones wrap.
std::vector<double> table_widths(const std::vector<TableColumn>& columns, double width,
                                 double squeeze);

}  // namespace goblinpress
