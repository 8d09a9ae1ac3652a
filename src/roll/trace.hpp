// A sheet with all its working: every step of its roll, and what each drew and read.
#pragma once

#include "base/field_path.hpp"
#include "roll/game.hpp"
#include "roll/keeper.hpp"

namespace goblinpress {

struct TraceStep {
  Value value;   // as it stands
  Value rolled;  // as the rules give it, edits aside
  bool saved = false;
  bool has_steps = false;  // saved ones, so that its value is put together from theirs
  bool has_chance = false;
  bool is_shared = false;          // with the other sheets of the seed
  std::vector<std::string> reads;  // paths
  std::string alias;               // the one path whose value it is
  std::vector<std::string>
      branches;                     // paths that its whole value may come from, through a condition
  std::vector<std::string> tables;  // that its whole value may come from

  // Its draw, if it has one.
  const Table* table = nullptr;
  const Entry* entry = nullptr;
  std::string pin;
  bool is_story = false;  // pinned or held, so that a reroll of other fields never changes it
  // It is, or reads, a draw of the story that could not be worked out. The path of that draw.
  std::string unknown;

  const Rule* generator = nullptr;
  bool is_ground = false;
};

struct Trace {
  Value sheet;
  RollRecord record;
  bool guessed = false;  // the sheet had no record
  std::map<std::string, TraceStep> steps;
  Record pins;
  std::vector<std::string> edits;
  std::map<std::string, Alignment> alignments;

  const TraceStep* find(const std::string& path) const;
  // The innermost step that holds the path, or "".
  std::string holder_of(std::string path) const;
  // The innermost of those that drew an entry.
  std::string draw_holding(const std::string& path) const;
  std::string path_of_pin(const std::string& pin) const;
  // That step and all inside it. Those on a ground are left out, unless `on_ground`.
  void visit(const std::string& path,
             const std::function<void(const std::string&, const TraceStep&)>& each,
             bool on_ground = true) const;
  bool has_chance(const std::string& path) const;
  // Of a step's reads, those that give this part of its value; all of them, if none does alone.
  std::vector<std::string> reads_giving(const std::string& step, const std::string& part) const;
  // A path in the file as the rules count it. Nothing, inside an entry that the user added.
  std::optional<std::string> rule_path(Steps saved) const;
  FieldPath saved_path(const std::string& path) const;
};

std::string parent_of(const std::string& path);
// The recipe's field that it is in.
std::string field_of(const std::string& path);

}  // namespace goblinpress
