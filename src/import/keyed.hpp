// Tables whose odds come from columns of rolls or weights, of which a grid may have several.
#pragma once

#include "import/grid_body.hpp"

namespace goblinpress::importing {

// Those with rolls have their ranges, and have yet to be held against dice.
std::vector<Draft> keyed_drafts(const GridBody& body, const Places& keys, bool rolled,
                                const Job& job);
// One with all these columns or, if that was asked for, one for each.
std::vector<Draft> drafts_of(const GridBody& body, const Places& results, const Job& job);
// Where columns of rolls share their results, a blank leaves the row out of that table.
void take_rolls(Draft& draft, const Column& column, bool shared, const Job& job);

void add_subtitle(Draft& draft, const std::string& subtitle);
bool is_empty(const Row& row);

}  // namespace goblinpress::importing
