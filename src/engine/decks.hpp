// Reads each [deck.NAME] from its spreadsheet.
#pragma once

#include "roll/deck.hpp"

namespace goblinpress {

// One that cannot be read is left out.
Decks read_decks(const Pack& pack, Problems& problems);

// What was met in making a row's sheet, as said of that row.
Diagnostic in_row(const Deck::Row& row, Diagnostic met);

// Where a name was not found and nothing is like it, the hint is what the headings became.
Diagnostic with_fields_listed(const Deck& deck, Diagnostic met);

// The sheet as its templates see it. A column named for one of the keys that every sheet has is
// kept apart, as `card_kind`, and here takes the name that its designer gave it.
Value with_columns_as_headed(const Pack& pack, const Value& sheet);

}  // namespace goblinpress
