#include "expr/expression.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "base/budget.hpp"
#include "expr/function.hpp"

namespace goblinpress {
namespace {

// Gives a place to an error that has none that the user could mend.
template <class Work>
auto blaming(const Place& place, Work work) {
  try {
    return work();
  } catch (const UsageError&) {
    throw;
  } catch (const Error& error) {
    Diagnostic cause = error.diagnostic();
    if (cause.code == Code::missing_key && !cause.related.file) cause.related = place;
    if (!cause.place.file || (cause.place.built_in && place.file && !place.built_in))
      cause.place = place;
    throw Error(std::move(cause));
  }
}

std::string path_of(const Term& term) {
  if (term.kind == Term::Kind::name) return term.value.text();
  if (term.kind == Term::Kind::index && term.operands[1].kind == Term::Kind::literal) {
    return path_of(term.operands[0]) + "." + term.operands[1].value.shown();
  }
  for (const Term& operand : term.operands) {
    if (std::string path = path_of(operand); !path.empty()) return path;
  }
  return {};
}

void gather_names(const Term& term, std::vector<std::string>& names) {
  if (term.kind == Term::Kind::name) names.push_back(term.value.text());
  // These two ask after names that may well be absent.
  const bool probes =
      term.function == &function_named("has") || term.function == &function_named("default");
  for (std::size_t i = probes ? 1 : 0; i < term.operands.size(); ++i)
    gather_names(term.operands[i], names);
}

bool is_path_term(const Term& term) {
  return term.kind == Term::Kind::name ||
         (term.kind == Term::Kind::index && term.operands[1].kind == Term::Kind::literal &&
          is_path_term(term.operands[0]));
}

void gather_paths(const Term& term, std::vector<std::string>& paths) {
  if (is_path_term(term)) return paths.push_back(path_of(term));
  for (const Term& operand : term.operands) gather_paths(operand, paths);
}

// Lists count from 1, as they do on the command line.
const Value* member(const Value& whole, const Value& key) {
  if (whole.is_record()) return key.is_text() ? whole.find(key.text()) : whole.find(key.shown());
  if (!whole.is_list() || !key.is_number()) return nullptr;
  const bool within = key.integer() >= 1 && key.integer() <= std::ssize(whole.list());
  return within ? &whole.list()[key.integer() - 1] : nullptr;
}

// Text is the one value that is copied whole.
const Value& paid_for(const Value& value) {
  Budget::spend_steps(1);
  if (value.is_text()) Budget::spend_bytes(value.text().size());
  return value;
}

[[noreturn]] void refuse_name(const Term& term, const Scope& scope, const RollSource& rolls) {
  std::vector<std::string> known = rolls.tables();
  std::set<std::string> seen(known.begin(), known.end());
  const std::string_view what = known.empty() ? "field" : "table or field";
  for (const Scope* each = &scope; each != nullptr; each = each->outer) {
    if (each->names == nullptr) continue;
    for (const auto& [name, value] : *each->names) {
      // Skips what a caller keeps in scope for itself, under names that cannot be typed.
      if (!name.starts_with('@') && seen.insert(name).second) known.push_back(name);
    }
  }
  const std::string& name = term.value.text();
  throw for_lack_of(name, Error(fmt::format("no {} '{}'", what, name), suggest_near(name, known)));
}

Value named(const Term& term, const Scope& scope, RollSource& rolls) {
  if (const Value* value = scope.find(term.value.text())) return paid_for(*value);
  if (auto value = rolls.roll(term.value.text(), scope)) return *std::move(value);
  refuse_name(term, scope, rolls);
}

Value applied(const Term& term, const Scope& scope, RollSource& rolls) {
  const Budget::Level level;
  Value value = term.function->apply({term.operands, scope, rolls});
  if (value.is_text()) Budget::spend_bytes(value.text().size());
  return value;
}

// What a path that is spelt out leads to, where that is in scope. Nothing on the way is copied.
const Value* in_scope(const Term& term, const Scope& scope) {
  if (term.kind == Term::Kind::name) return scope.find(term.value.text());
  if (term.kind != Term::Kind::index || term.operands[1].kind != Term::Kind::literal)
    return nullptr;
  const Budget::Level level;
  const Value* whole = in_scope(term.operands[0], scope);
  return whole == nullptr ? nullptr : member(*whole, term.operands[1].value);
}

Value indexed(const Term& term, const Scope& scope, RollSource& rolls) {
  if (const Value* value = in_scope(term, scope)) return paid_for(*value);
  const Budget::Level level;
  const Value whole = evaluate_term(term.operands[0], scope, rolls);
  const Value key = evaluate_term(term.operands[1], scope, rolls);
  if (const Value* value = member(whole, key)) return paid_for(*value);
  throw for_lack_of(key.shown(),
                    Error(whole.is_record() ? whole.place() : Place{},
                          fmt::format("'{}' has no '{}'", path_of(term.operands[0]), key.shown()),
                          whole.is_record() ? suggest(key.shown(), names_in(whole.record())) : "",
                          Code::missing_key));
}

Term term_of(const Value& source) {
  if (source.is_text()) return parse_term(source.text());
  if (!source.is_list() || std::ranges::all_of(source.list(), &Value::is_number))
    return {Term::Kind::literal, source, nullptr, {}};
  Term list{Term::Kind::call, {}, &function_named("list"), {}};
  for (const Value& item : source.list()) list.operands.push_back(term_of(item));
  return list;
}

}  // namespace

const Value* Scope::find(std::string_view name) const {
  const Value* value = nullptr;
  std::size_t searched = 0;
  for (const Scope* scope = this; scope != nullptr && value == nullptr; scope = scope->outer) {
    if (scope->names != nullptr && !scope->names->empty()) value = find_field(*scope->names, name);
    ++searched;
  }
  Budget::spend_steps(searched / 8);
  return value;
}

const Value& Scope::at(std::string_view name) const {
  if (const Value* value = find(name)) return *value;
  throw Error(fmt::format("'{}' is needed here, and nothing gives it", name));
}

RollSource& RollSource::none() {
  static RollSource rolls;
  return rolls;
}

Value Call::operator[](std::size_t index) const {
  return evaluate_term(operands[index], scope, rolls);
}

std::optional<Value> probe_term(const Term& term, const Scope& scope, RollSource& rolls) {
  if (term.kind == Term::Kind::name) {
    if (const Value* value = scope.find(term.value.text())) return paid_for(*value);
    return rolls.roll(term.value.text(), scope);
  }
  if (term.kind != Term::Kind::index) return evaluate_term(term, scope, rolls);
  const Budget::Level level;
  const auto whole = probe_term(term.operands[0], scope, rolls);
  if (!whole) return std::nullopt;
  const Value* value = member(*whole, evaluate_term(term.operands[1], scope, rolls));
  return value == nullptr ? std::nullopt : std::optional(paid_for(*value));
}

Value evaluate_term(const Term& term, const Scope& scope, RollSource& rolls) {
  switch (term.kind) {
    case Term::Kind::name:
      return named(term, scope, rolls);
    case Term::Kind::index:
      return indexed(term, scope, rolls);
    case Term::Kind::call:
      return applied(term, scope, rolls);
    case Term::Kind::literal:
      break;
  }
  return paid_for(term.value);
}

Expression::Expression(std::string_view source, Place place)
    : root_(blaming(place, [&] { return parse_term(source); })), place_(std::move(place)) {}

Expression::Expression(const Value& source)
    : root_(blaming(source.place(), [&] { return term_of(source); })), place_(source.place()) {}

Value Expression::evaluate(const Scope& scope, RollSource& rolls) const {
  const Budget budget;
  Value value = blaming(place_, [&] { return evaluate_term(root_, scope, rolls); });
  // A value from a saved file keeps its own place, which is where a mistake in it can be mended.
  if (!value.place().file) value.locate(place_);
  return value;
}

std::string Expression::subject() const {
  return path_of(root_);
}

std::vector<std::string> Expression::names() const {
  std::vector<std::string> names;
  gather_names(root_, names);
  return names;
}

std::vector<std::string> Expression::paths() const {
  std::vector<std::string> paths;
  gather_paths(root_, paths);
  return paths;
}

bool Expression::is_path() const {
  return is_path_term(root_);
}

Pattern::Pattern(const Value& source) : place_(source.place()) {
  const std::string_view text = source.text();
  std::string literal;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    if (c != '{' && c != '}') {
      literal += c;
    } else if (i + 1 < text.size() && text[i + 1] == c) {
      literal += text[i++];
    } else {
      const std::size_t end = text.find('}', i + 1);
      if (c == '}' || end == std::string_view::npos) {
        throw Error(place_, fmt::format("a lone '{}' in '{}'", c, text),
                    "close the slot, or double the brace to print it");
      }
      pieces_.push_back(
          {std::exchange(literal, {}), Expression(text.substr(i + 1, end - i - 1), place_)});
      i = end;
    }
  }
  if (!literal.empty()) pieces_.push_back({std::move(literal), std::nullopt});
}

Value Pattern::evaluate(const Scope& scope, RollSource& rolls) const {
  if (const Expression* slot = lone_slot()) return slot->evaluate(scope, rolls);
  const Budget budget;
  std::string out;
  for (const Piece& piece : pieces_) {
    out += piece.literal;
    if (piece.slot) out += piece.slot->evaluate(scope, rolls).shown();
    if (out.size() > longest_text) throw Error(place_, "one roll may give at most 64 KB of text");
  }
  Value text(std::move(out));
  blaming(place_, [&] { paid_for(text); });
  text.locate(place_);
  return text;
}

}  // namespace goblinpress
