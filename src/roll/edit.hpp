// Changes a saved sheet, and whatever follows from the change. Its edits, its locks, its own keys
// and the list entries that were added to it all stay.
#pragma once

#include "base/field_path.hpp"
#include "roll/game.hpp"

namespace goblinpress {

struct EditContext {
  const Game& game;
  std::string seed;  // the file's
  RollOptions options{};
  List party{};                    // the file's other sheets, whose cards a reroll leaves alone
  std::vector<FieldPath> locks{};  // besides the sheet's own
};

struct Edited {
  Value sheet;
  std::vector<Diagnostic> notes;
};

// As Game::roll_sheet(), with the record that later changes need.
Value roll_recorded(const Game& game, const std::string& kind, const std::string& seed, int number,
                    const RollOptions& options = {});

// Rolls a field anew or, with no path, all that is not locked. At a list's next free place it rolls
// one more entry. Sheets that are given the same luck share their fresh seed.
Edited reroll(const EditContext& context, const Value& sheet, Steps path, Stream luck);

// Text is read as whatever the field holds. Nothing removes a list's entry, and the next free place
// adds one.
Edited set_field_of(const EditContext& context, const Value& sheet, Steps path, const Value& value);

// Works out again what follows from one of the context's options, even on a sheet that is kept or
// locked. Draws and edits stay, and so does all of a sheet that has no record.
Value following_option(const EditContext& context, const Value& sheet, const std::string& name);

// The names that the rules can give there, if they come from tables.
std::vector<std::string> choices_at(const EditContext& context, const Value& sheet, Steps path);

}  // namespace goblinpress
