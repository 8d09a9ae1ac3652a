// Finds and reads the spreadsheet that a deck names. It is the engine's one use of the importer.
#pragma once

#include "import/spreadsheet.hpp"
#include "pack/pack.hpp"

namespace goblinpress {

struct DeckSource {
  Spreadsheet sheet;
  std::optional<std::uint32_t> counter{};  // the column of copies
};

DeckSource read_deck_source(const Pack& pack, const Definition& deck);

}  // namespace goblinpress
