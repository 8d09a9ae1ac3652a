#include "expr/strings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <unordered_map>

#include "base/budget.hpp"

namespace goblinpress {
namespace {

const Value& group_named(const std::string& name, const Scope& scope) {
  const Value& groups = scope.at(strings_name);
  if (const Value* group = groups.find(name)) return *group;
  throw for_lack_of(name, Error(fmt::format("no group of strings '{}'", name),
                                suggest_near(name, names_in(groups.record()))));
}

const Value& string_named(const std::vector<Term>& path, const Scope& scope) {
  const std::string& name = path[0].value.text();
  const std::string& key = path[1].value.text();
  const Value& group = group_named(name, scope);
  if (const Value* string = group.find(key)) return *string;
  throw for_lack_of(key, Error(fmt::format("no string '{}.{}'", name, key),
                               suggest_near(key, names_in(group.record()))));
}

// The same few strings are on every sheet, so a thread parses each once.
std::shared_ptr<const Pattern> pattern_of(const Value& string) {
  constexpr std::size_t most_known = 1000;
  constexpr std::size_t longest_known = 1000;
  thread_local std::unordered_map<std::string, std::shared_ptr<const Pattern>> known;
  const std::string& text = string.text();
  Budget::spend_steps(4 + text.size() / 4);
  if (text.size() > longest_known) return std::make_shared<const Pattern>(string);
  if (known.size() == most_known) known.clear();
  std::shared_ptr<const Pattern>& pattern = known[text];
  if (!pattern || pattern->place().file != string.place().file ||
      pattern->place().line != string.place().line)
    pattern = std::make_shared<const Pattern>(string);
  return pattern;
}

// It cannot roll, so that no translation moves a die.
Value filled(const Value& string, const Scope& scope) {
  if (string.text().find_first_of("{}") == std::string::npos) return string;
  // Filling one takes far more of the stack than the step of an expression does.
  const std::array<Budget::Level, 64> levels;
  return Value(pattern_of(string)->evaluate(scope).shown()).located(string.place());
}

bool is_a_key(const Pattern::Piece& piece) {
  if (!piece.slot) return false;
  const Function* function = piece.slot->root().function;
  return function != nullptr && function->apply == string_by_key;
}

}  // namespace

Value string_by_key(const Call& call) {
  return filled(string_named(call.operands, call.scope), call.scope);
}

Value label_by_id(const Call& call) {
  Value id = call[1];
  const Value* label = group_named(call.operands[0].value.text(), call.scope).find(id.shown());
  if (label == nullptr) return id;
  return filled(*label, call.scope);
}

SpeltOut::SpeltOut(const Pattern& pattern, const Scope& scope)
    : pattern_(pattern), spelt_(std::ranges::any_of(pattern.pieces(), is_a_key)) {
  if (spelt_) add(pattern, scope, 0);
}

void SpeltOut::add(const Pattern& pattern, const Scope& scope, int depth) {
  if (depth > deepest_nesting)
    throw Error(pattern.place(), "strings nest more than 64 deep", "does one use itself?");
  for (const Pattern::Piece& piece : pattern.pieces()) {
    Budget::spend_bytes(sizeof piece + piece.literal.size());
    if (!is_a_key(piece)) {
      own_.push_back(piece);
      continue;
    }
    own_.push_back({piece.literal, std::nullopt});
    const auto string = at_place(pattern.place(), [&] {
      return pattern_of(string_named(piece.slot->root().operands, scope));
    });
    if (!string->place().built_in) written_ = string->place();
    add(*string, scope, depth + 1);
  }
}

}  // namespace goblinpress
