// Goes through a recipe with a guide: to record a new sheet, to bring back the working of a saved
// one, or to redo what a change reaches.
#pragma once

#include "roll/trace.hpp"

namespace goblinpress {

using Paths = std::set<std::string>;

// Whether any of them is the path or holds it; whether any is inside it, too.
bool covers(const Paths& paths, const std::string& path);
bool touches(const Paths& paths, const std::string& path);

struct Change {
  std::optional<std::string> seed;  // a new one, for the whole sheet
  bool whole = false;
  bool reaches_all = false;  // as a new option does, since no field records that it read one
  std::map<std::string, std::uint64_t> salts;  // the parts to roll anew
  Paths must_differ;                           // draws that are not to give the same entry
  std::map<std::string, const Entry*> chosen;  // draws that are to give this one
  Paths changed;                               // values that have been set
  Paths locks;
  Paths held;              // draws on the way to these keep their entries
  Paths overruled;         // edits in these are not kept
  std::string regrounded;  // nor are those to this ground, though those to the steps on it are
  std::string one_more;    // a list that is to show what its next entry could be
  RollOptions options;
  List party;  // sheets whose cards are not to be dealt again
};

struct Redone {
  Trace trace;
  Paths strained_locks;  // which would have followed the change
  Paths strained_edits;
  std::optional<Value> one_more;
};

// The values that one step could have had, as the sheet stands.
struct Sampling {
  std::string path;
  List values{};
};

// `seed` is for a sheet that has no record, whose draws are then worked out from its words.
Trace restore(const Game& game, const Value& sheet, const std::string& seed,
              Sampling* sampling = nullptr);

// `sheet` is the trace's, with any values that have been set.
Redone redo(const Game& game, const Trace& before, const Value& sheet, const Change& change);

}  // namespace goblinpress
