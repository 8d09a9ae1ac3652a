#include "roll/vocabulary.hpp"

#include <algorithm>

#include "base/words.hpp"
#include "roll/references.hpp"

namespace goblinpress {

void Vocabulary::add_words(const std::string& text) {
  for (const std::string_view word : split(text, " ")) pieces_.insert(as_typed(word));
}

void Vocabulary::add(const Table& table) {
  std::vector<const Table*> waiting{&table};
  const auto take = [&](const Value& source) {
    for (const std::string& name : names_read(source, game_)) {
      if (const Table* next = game_.tables().find(name)) waiting.push_back(next);
    }
    if (!source.is_text()) return;
    const Pattern pattern(source);
    for (const auto& [literal, slot] : pattern.pieces()) pieces_.insert(as_typed(literal));
  };
  while (!waiting.empty()) {
    const Table* next = waiting.back();
    waiting.pop_back();
    if (!tables_.insert(next).second) continue;
    for (const Entry& entry : next->entries())
      Problems().attempt([&] { walk(entry.source, take); });
  }
}

bool Vocabulary::spells(const std::string& text, const Vocabulary* with) const {
  constexpr std::size_t longest_piece = 300;
  if (text.empty()) return may_be_empty_;
  const std::string letters = as_typed(text);
  const auto is_piece = [&](std::string_view piece) {
    return pieces_.contains(piece) || (with != nullptr && with->pieces_.contains(piece));
  };
  std::vector<bool> reached(letters.size() + 1);
  reached[0] = true;
  for (std::size_t from = 0; from < letters.size(); ++from) {
    for (std::size_t to = from + 1;
         reached[from] && to <= std::min(letters.size(), from + longest_piece); ++to)
      reached[to] = reached[to] || is_piece(std::string_view(letters).substr(from, to - from));
  }
  return !letters.empty() && reached.back();
}

bool Vocabulary::is_quoted_in(const std::string& text) const {
  constexpr std::size_t shortest_quote = 4;
  const std::string letters = as_typed(text);
  return std::ranges::any_of(pieces_, [&](const std::string& piece) {
    return piece.size() < shortest_quote ? !piece.empty() && piece == letters
                                         : letters.find(piece) != std::string::npos;
  });
}

}  // namespace goblinpress
