#include "expr/grammar.hpp"

#include "base/budget.hpp"
#include "base/words.hpp"

namespace goblinpress {
namespace {

struct Noun {
  explicit Noun(const Value& value)
      : text(value.shown()), gender(value.is_record() ? value.get("gender", "").shown() : "") {
    Budget::spend_steps(8 + text.size() / 2);
  }

  std::string text;
  std::string gender;
};

struct Match {
  const Value* result = nullptr;
  std::size_t start = 0;  // the letters that the rule spells out before its star
  std::size_t end = 0;    // and after it
  bool whole = false;     // it has no star

  std::size_t strength() const { return start + end + (whole ? 1 : 0); }
};

// A rule's key is shapes such as "*al|*au". The one that spells out the most letters wins.
Match best_match(const Value& rules, const std::string& text) {
  const std::u32string word = decode(lower(text));
  Match best;
  for (const auto& [shapes, result] : rules.record()) {
    Budget::spend_steps(2 + shapes.size());
    if (result.is_record()) continue;
    for (const std::string_view written : split(shapes, "|")) {
      const std::u32string shape = decode(lower(written));
      const std::size_t star = std::min(shape.find(U'*'), shape.size());
      const bool whole = star == shape.size();
      const Match match{&result, star, whole ? 0 : shape.size() - star - 1, whole};
      const bool fits = whole ? word == shape
                              : word.size() >= match.start + match.end &&
                                    word.starts_with(shape.substr(0, star)) &&
                                    word.ends_with(shape.substr(star + 1));
      if (fits && (best.result == nullptr || match.strength() > best.strength())) best = match;
    }
  }
  return best;
}

// The rules for its gender win a tie with those for all.
Match rule_for(const Noun& noun, std::string_view function, const Scope& scope) {
  const Value* grammar = scope.find(grammar_name);
  const Value* rules = grammar == nullptr ? nullptr : grammar->find(function);
  if (rules == nullptr) return {};
  const Value* own = rules->find(noun.gender);
  const Match match = own != nullptr && own->is_record() ? best_match(*own, noun.text) : Match{};
  const Match shared = best_match(*rules, noun.text);
  return match.result != nullptr && match.strength() >= shared.strength() ? match : shared;
}

std::string plural_of(const Noun& noun, const Scope& scope) {
  const Match match = rule_for(noun, "plural", scope);
  if (match.result == nullptr) return plural(noun.text);
  std::string result = match.result->text();
  const std::u32string word = decode(noun.text);
  if (const std::size_t star = result.find('*'); star != std::string::npos) {
    const std::size_t start = match.whole ? 0 : match.start;
    result.replace(star, 1, encode(word.substr(start, word.size() - start - match.end)));
  }
  const std::string initial = encode(word.substr(0, 1));
  return initial == lower(initial) ? result : capitalised(result);
}

}  // namespace

Value with_indefinite_article(const Call& call) {
  const Noun noun(call[0]);
  const Value* article = rule_for(noun, "a", call.scope).result;
  return article == nullptr ? with_article(noun.text) : article->text() + noun.text;
}

Value with_definite_article(const Call& call) {
  const Noun noun(call[0]);
  const Value* article = rule_for(noun, "the", call.scope).result;
  return (article == nullptr ? "the " : article->text()) + noun.text;
}

Value in_the_plural(const Call& call) {
  return plural_of(Noun(call[0]), call.scope);
}

Value with_first_word_plural(const Call& call) {
  Noun noun(call[0]);
  const std::size_t end = std::min(noun.text.find(' '), noun.text.size());
  const std::string rest = noun.text.substr(end);
  noun.text.resize(end);
  return plural_of(noun, call.scope) + rest;
}

}  // namespace goblinpress
