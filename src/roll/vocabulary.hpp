#pragma once

#include <set>

#include "roll/game.hpp"

namespace goblinpress {

// The pieces that some rolled text can be made of. Without a record, text that they spell is taken
// to have been rolled, and any other to be an edit.
class Vocabulary {
 public:
  explicit Vocabulary(const Game& game) : game_(game) {}

  void add_words(const std::string& text);
  // With the tables that its entries lead to.
  void add(const Table& table);
  void add_nothing() { may_be_empty_ = true; }
  bool spells(const std::string& text, const Vocabulary* with = nullptr) const;
  // Whether the text is one of the pieces, or holds one too long to be there by chance.
  bool is_quoted_in(const std::string& text) const;

 private:
  const Game& game_;
  std::set<const Table*> tables_;
  std::set<std::string, std::less<>> pieces_;  // letters and digits alone
  bool may_be_empty_ = false;
};

}  // namespace goblinpress
