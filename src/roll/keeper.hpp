// Tells what a user made from what was rolled, and keeps it as a value is rolled again: edits, keys
// of their own, and list entries that they added or took out.
// Paths here count a list's entries as its rule does, wherever they stand in the file.
#pragma once

#include "roll/record.hpp"

namespace goblinpress {

// Where a saved list's entries came from.
struct Alignment {
  std::vector<int> origins;  // for each, its number in the rule's list, or 0 if it was added
  int rolled = 0;            // how many the rule gave

  const Value* entry(const Value& list, int origin) const;
};

class Keeper {
 public:
  // Whether saved text was rolled, though the rules now give other words.
  using Excuse = std::function<bool(const std::string& old, const std::string& rolled)>;

  // With `guessing` the sheet has no checksums, and what the rules give stands in for them.
  explicit Keeper(Checksums known, Excuse guessing = {})
      : known_(std::move(known)), guessing_(std::move(guessing)) {}

  bool is_guessing() const { return guessing_ != nullptr; }
  Alignment align(const Value& list, const std::string& path) const;

  // Each of these notes the checksums of the value that results.
  void take(const Value& rolled, const std::string& path);
  void leave(const Value& old, const Value& rolled, const std::string& path);
  // `stays` says which parts are locked, and `gives_way` which edits are not to be kept.
  struct Terms {
    std::function<bool(const std::string& path)> stays;
    std::function<bool(const std::string& path)> gives_way;
  };
  Value merge(const Value& old, const Value& rolled, const std::string& path, const Terms& terms);

  // For a value whose parts were rolled as steps, and so have been kept already.
  Value join_list(const Value* old, const Value& rolled, const std::string& path, bool restore);
  Value join_record(const Value* old, const Value& rolled, const std::string& path, bool restore);
  // For a generator's part that is edited, or not, as a whole. Says whether it is as it was rolled.
  bool take_whole(const Value& value, const std::string& path, bool remade);

  const Checksums& checksums() const { return noted_; }
  // The paths of the edits that were kept.
  const std::vector<std::string>& edits() const { return edits_; }
  const std::map<std::string, Alignment>& alignments() const { return alignments_; }

 private:
  int rolled_length(const std::string& path, int size) const;
  int likeness(const Value& value, const std::string& path) const;
  bool is_as_rolled(const Value& old, const Value* rolled, const std::string& path) const;
  void carry(const Value& old, const Value* rolled, const std::string& path);
  Value merge_list(const Value& old, const Value& rolled, const std::string& path,
                   const Terms& terms);
  Value merge_record(const Value& old, const Value& rolled, const std::string& path,
                     const Terms& terms);
  bool has_edits(const Value& old, const Value* rolled, const std::string& path,
                 const Terms& terms) const;

  Checksums known_;
  Excuse guessing_;
  Checksums noted_;
  std::vector<std::string> edits_;
  std::map<std::string, Alignment> alignments_;
};

}  // namespace goblinpress
