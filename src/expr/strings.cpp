#include "expr/strings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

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

Pattern pattern_of(const Value& string) {
  Budget::spend_steps(4 + string.text().size() / 4);
  return Pattern(string);
}

// It cannot roll, so that no translation moves a die.
Value filled(const Value& string, const Scope& scope) {
  if (string.text().find_first_of("{}") == std::string::npos) return string;
  // Filling one takes far more of the stack than the step of an expression does.
  const std::array<Budget::Level, 64> levels;
  return Value(pattern_of(string).evaluate(scope).shown()).located(string.place());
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
    const Pattern string = at_place(pattern.place(), [&] {
      return pattern_of(string_named(piece.slot->root().operands, scope));
    });
    if (!string.place().built_in) written_ = string.place();
    add(string, scope, depth + 1);
  }
}

}  // namespace goblinpress
