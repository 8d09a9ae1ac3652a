// A pack's table of strings: `@group.key`, and `@group[id]` for the label of an id.
#pragma once

#include <span>

#include "expr/function.hpp"

namespace goblinpress {

// Where a scope holds the groups. No name can hide it, nor the "@name" that layout keeps of each.
constexpr std::string_view strings_name = "@@strings";

// Both take the group and the key. A string's slots see the names of the place where it is used.
Value string_by_key(const Call& call);
// An id that has no label stands for itself.
Value label_by_id(const Call& call);

// A pattern's pieces, with those of each string in place of a slot that is only its key. So a
// string is a template's own text, and can be bold in part.
class SpeltOut {
 public:
  SpeltOut(const Pattern& pattern, const Scope& scope);

  std::span<const Pattern::Piece> pieces() const { return spelt_ ? own_ : pattern_.pieces(); }
  // Of the last string that is not built in, if there is one.
  const Place& written() const { return written_; }

 private:
  void add(const Pattern& pattern, const Scope& scope, int depth);

  const Pattern& pattern_;
  bool spelt_;
  std::vector<Pattern::Piece> own_;
  Place written_;
};

}  // namespace goblinpress
