#include "expr/function.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>
#include <map>

#include "base/budget.hpp"
#include "base/color.hpp"
#include "base/words.hpp"
#include "expr/dice.hpp"
#include "expr/grammar.hpp"
#include "expr/strings.hpp"

namespace goblinpress {
namespace {

constexpr std::size_t any_number = 1000;
constexpr std::size_t bytes_compared_a_step = 256;

// Whole results stay whole numbers, so that they print and save without a point.
Value tidy(double number) {
  if (!std::isfinite(number)) throw Error("a sum has no answer", "is something divided by zero?");
  if (number == std::floor(number) && std::abs(number) < 1e15) {
    return static_cast<std::int64_t>(number);
  }
  return number;
}

// C++ leaves the order of arguments open, and operands may roll dice: hence the two statements.
template <class Operation>
Value arithmetic(const Call& call) {
  const double left = call[0].number();
  return tidy(Operation{}(left, call[1].number()));
}

template <class Comparison>
Value compare(const Call& call) {
  const double left = call[0].number();
  return Comparison{}(left, call[1].number());
}

template <bool same>
Value equality(const Call& call) {
  const Value left = call[0];
  const Value right = call[1];
  Budget::spend_steps(std::min(left.bulk(), right.bulk()) / bytes_compared_a_step);
  return (left == right) == same;
}

struct Remainder {
  double operator()(double a, double b) const { return a - b * std::floor(a / b); }
};

Value add(const Call& call) {
  const Value left = call[0];
  const Value right = call[1];
  if (left.is_text()) {
    std::string both = left.text() + right.shown();
    if (both.size() > longest_text) throw Error("one roll may give at most 64 KB of text");
    return both;
  }
  if (!left.is_list()) return tidy(left.number() + right.number());
  List both;
  both.reserve(left.list().size() + right.list().size());
  both.assign(left.list().begin(), left.list().end());
  both.insert(both.end(), right.list().begin(), right.list().end());
  return both;
}

Value list_of(const Call& call) {
  List items;
  items.reserve(call.operands.size());
  for (std::size_t i = 0; i < call.operands.size(); ++i) items.push_back(call[i]);
  return items;
}

template <class Better>
Value extreme(const Call& call) {
  if (call.operands.size() == 1) {
    const Value all = call[0];
    if (all.list().empty()) throw Error("an empty list has no least or greatest entry");
    Budget::spend_steps(all.list().size() / 4);
    return tidy(std::ranges::min(all.list(), Better{}, &Value::number).number());
  }
  double best = call[0].number();
  for (std::size_t i = 1; i < call.operands.size(); ++i) {
    if (const double next = call[i].number(); Better{}(next, best)) best = next;
  }
  return tidy(best);
}

// The second operand, seen from one entry of a list: its fields are names, and so is `it`.
Value for_entry(const Call& call, const Value& entry) {
  Budget::spend_steps(1 + (entry.is_text() ? entry.text().size() / bytes_compared_a_step : 0));
  if (call.operands.size() < 2) return entry;
  const Record it{{"it", entry}};
  const Scope outer{&it, &call.scope};
  const Scope inner{entry.is_record() ? &entry.record() : nullptr, &outer};
  return evaluate_term(call.operands[1], inner, call.rolls);
}

Value where(const Call& call) {
  const Value all = call[0];
  List kept;
  for (const Value& entry : all.list()) {
    if (for_entry(call, entry).truthy()) kept.push_back(entry);
  }
  return kept;
}

Value first(const Call& call) {
  const Value kept = where(call);
  return kept.list().empty() ? Value() : kept.list().front();
}

Value map(const Call& call) {
  const Value all = call[0];
  List mapped;
  mapped.reserve(all.list().size());
  for (const Value& entry : all.list()) mapped.push_back(for_entry(call, entry));
  return mapped;
}

Value sum(const Call& call) {
  const Value parts = map(call);
  double total = 0;
  for (const Value& part : parts.list()) total += part.number();
  return tidy(total);
}

// Numbers by size, then text by its letters. Entries that tie keep their order.
Value sorted(const Call& call) {
  const Value all = call[0];
  std::multimap<std::pair<std::string, double>, const Value*> order;
  for (const Value& entry : all.list()) {
    const Value key = for_entry(call, entry);
    const std::string text = key.is_number() ? "" : key.shown();
    Budget::spend_steps(4 + text.size() / 2);
    order.emplace(key.is_number() ? std::pair(std::string(), key.number())
                                  : std::pair(" " + lower(text), 0.0),
                  &entry);
  }
  List entries;
  for (const auto& [key, entry] : order) entries.push_back(*entry);
  return entries;
}

Value replaced(const Call& call) {
  const std::string text = call[0].shown();
  const std::string old = call[1].shown();
  const std::string fresh = call[2].shown();
  if (old.empty()) return text;
  Budget::spend_steps(text.size() / 8 * (1 + old.size() / 256));
  std::string out;
  std::size_t from = 0;
  for (std::size_t at = 0; (at = text.find(old, from)) != std::string::npos;
       from = at + old.size()) {
    out.append(text, from, at - from).append(fresh);
    if (out.size() > longest_text) throw Error("one roll may give at most 64 KB of text");
  }
  return out.append(text, from);
}

// It reads what `signed` and `figure` write.
Value as_number(const Call& call) {
  Value given = call[0];
  if (given.is_number()) return given;
  const std::string text = given.shown();
  Budget::spend_steps(text.size() / 8);
  const auto words = split(text, " \t\r\n");
  std::string digits(words.size() == 1 ? words[0] : "");
  if (constexpr std::string_view minus = "−"; digits.starts_with(minus))
    digits.replace(0, minus.size(), "-");
  if (digits.starts_with('+')) digits.erase(0, 1);
  const auto number = parsed<double>(digits);
  if (!number || !std::isfinite(*number))
    throw Error(fmt::format("'{}' is not a number", text), "write it like 12, -3 or 1.5");
  return tidy(*number);
}

Value contains(const Call& call) {
  const Value all = call[0];
  const Value wanted = call[1];
  const std::size_t steps = all.bulk() / bytes_compared_a_step;
  Budget::spend_steps(steps);
  if (!all.is_text()) return std::ranges::find(all.list(), wanted) != all.list().end();
  // At worst the search starts afresh at every byte.
  const std::string part = wanted.shown();
  Budget::spend_steps(steps * (part.size() / 16));
  return all.text().find(part) != std::string::npos;
}

Value join(const Call& call) {
  const Value all = call[0];
  const std::string separator = call[1].shown();
  std::string out;
  for (const Value& entry : all.list()) {
    const std::string text = entry.shown();
    Budget::spend_steps(1);
    if (text.empty()) continue;
    Budget::spend_bytes(separator.size() + text.size());
    out.append(out.empty() ? std::string_view() : separator).append(text);
  }
  return out;
}

Value keys(const Call& call) {
  const auto names = names_in(call[0].record());
  return List(names.begin(), names.end());
}

Value texts(const Call& call) {
  List found;
  walk(call[0], [&](const Value& each) {
    Budget::spend_steps(1);
    if (each.is_text()) found.push_back(each);
  });
  return found;
}

Value letters(const Call& call) {
  const std::string text = call[0].shown();
  Budget::admit_value(text.size() * sizeof(Value), 1);
  List each;
  for (const char32_t c : decode(text)) each.emplace_back(encode({&c, 1}));
  return each;
}

Value range(const Call& call) {
  const int last = call[0].integer_between(-1000, 1000);
  List numbers;
  numbers.reserve(std::max(last, 0));
  for (int i = 1; i <= last; ++i) numbers.emplace_back(i);
  return numbers;
}

std::optional<Value> present(const Call& call) {
  auto value = probe_term(call.operands[0], call.scope, call.rolls);
  return value && value->type() != Value::Type::nothing ? value : std::nullopt;
}

Value fall_back(const Call& call) {
  auto value = present(call);
  return value ? *std::move(value) : call[1];
}

// With a true minus sign, and a plus only where asked for.
template <bool plus>
Value figure(const Call& call) {
  const double number = call[0].number();
  const std::string digits = tidy(std::abs(number)).shown();
  if (number < 0) return "−" + digits;
  return plus && number > 0 ? "+" + digits : digits;
}

constexpr std::size_t steps_a_color = 4;

Value shaded(const Call& call) {
  Budget::spend_steps(steps_a_color);
  return shade(Color::from(call[0])).hex();
}

Value mixed(const Call& call) {
  Budget::spend_steps(steps_a_color);
  const Color a = Color::from(call[0]);
  const Color b = Color::from(call[1]);
  return mix(a, b, call[2].number()).hex();
}

Stream& stream_for(const Call& call) {
  Stream* stream = call.rolls.stream();
  if (stream == nullptr) throw Error("nothing can be rolled here", "roll it in the recipe");
  return *stream;
}

Value dice(const Call& call) {
  const int count = call[0].integer_between(0, most_dice);
  const int sides = call[1].integer_between(1, std::numeric_limits<int>::max());
  Budget::spend_steps(count / 4);
  std::uint64_t total = 0;
  for (int i = 0; i < count; ++i) total += 1 + stream_for(call).below(sides);
  return total;
}

// The parser gives a DicePool's members, in order.
Value pool_of_dice(const Call& call) {
  const auto whole = [&](std::size_t index) { return static_cast<int>(call[index].integer()); };
  Budget::spend_steps(whole(0));
  return DicePool{whole(0),          whole(1), call[2].boolean(),
                  call[3].boolean(), whole(4), call[5].boolean()}
      .roll(stream_for(call));
}

Value random_real(const Call& call) {
  const double least = call[0].number();
  const double most = call[1].number();
  tidy(most - least);  // which refuses a span too wide to count
  return stream_for(call).real(least, most);
}

template <std::string (*change)(std::string_view)>
Value reworded(const Call& call) {
  const std::string text = call[0].shown();
  Budget::spend_steps(8 + text.size() / 2);
  return change(text);
}

// For options that are each in range, and cannot work together or for this sheet.
Value refuse(const Call& call) {
  throw UsageError(call[0].shown());
}

const std::map<std::string_view, Function> functions{
    {"+", {2, 2, add}},
    {"-", {2, 2, arithmetic<std::minus<>>}},
    {"*", {2, 2, arithmetic<std::multiplies<>>}},
    {"/", {2, 2, arithmetic<std::divides<>>}},
    {"%", {2, 2, arithmetic<Remainder>}},
    {"<", {2, 2, compare<std::less<>>}},
    {"<=", {2, 2, compare<std::less_equal<>>}},
    {">", {2, 2, compare<std::greater<>>}},
    {">=", {2, 2, compare<std::greater_equal<>>}},
    {"==", {2, 2, equality<true>}},
    {"!=", {2, 2, equality<false>}},
    {"and", {2, 2, [](const Call& c) -> Value { return c[0].truthy() && c[1].truthy(); }}},
    {"or", {2, 2, [](const Call& c) -> Value { return c[0].truthy() || c[1].truthy(); }}},
    {"refuse", {1, 1, refuse}},
    {"not", {1, 1, [](const Call& c) -> Value { return !c[0].truthy(); }}},
    {"if", {3, 3, [](const Call& c) { return c[c[0].truthy() ? 1 : 2]; }}},
    {"has", {1, 1, [](const Call& c) -> Value { return present(c).has_value(); }}},
    {"default", {2, 2, fall_back}},

    {"abs", {1, 1, [](const Call& c) { return tidy(std::abs(c[0].number())); }}},
    {"floor", {1, 1, [](const Call& c) { return tidy(std::floor(c[0].number())); }}},
    {"ceil", {1, 1, [](const Call& c) { return tidy(std::ceil(c[0].number())); }}},
    {"round", {1, 1, [](const Call& c) { return tidy(std::round(c[0].number())); }}},
    {"min", {1, any_number, extreme<std::less<>>}},
    {"max", {1, any_number, extreme<std::greater<>>}},
    {"dice", {2, 2, dice}},
    {"@pool", {6, 6, pool_of_dice}},
    {"number", {1, 1, as_number}},
    {"random", {2, 2, random_real}},

    {"@string", {2, 2, string_by_key}},
    {"@label", {2, 2, label_by_id}},
    {"a", {1, 1, with_indefinite_article}},
    {"the", {1, 1, with_definite_article}},
    {"cap", {1, 1, reworded<capitalised>}},
    {"title", {1, 1, reworded<titled>}},
    {"plural", {1, 1, in_the_plural}},
    {"plural_first", {1, 1, with_first_word_plural}},
    {"past", {1, 1, reworded<past_tense>}},
    {"cap_all", {1, 1, reworded<all_capitalised>}},
    {"replace", {3, 3, replaced}},
    {"upper", {1, 1, reworded<upper>}},
    {"lower", {1, 1, reworded<lower>}},
    {"figure", {1, 1, figure<false>}},
    {"signed", {1, 1, figure<true>}},

    {"list", {0, any_number, list_of}},
    {"keys", {1, 1, keys}},
    {"texts", {1, 1, texts}},
    {"letters", {1, 1, letters}},
    {"range", {1, 1, range}},
    {"count", {1, 1, [](const Call& c) -> Value { return c[0].list().size(); }}},
    {"contains", {2, 2, contains}},
    {"where", {2, 2, where}},
    {"first", {1, 2, first}},
    {"map", {2, 2, map}},
    {"sum", {1, 2, sum}},
    {"sort", {1, 2, sorted}},
    {"join", {2, 2, join}},

    {"mix", {3, 3, mixed}},
    {"shade", {1, 1, shaded}},
};

}  // namespace

const Function& function_named(std::string_view name) {
  const auto found = functions.find(name);
  if (found != functions.end()) return found->second;
  std::vector<std::string> known = names_in(functions);
  std::erase_if(known, [](const std::string& each) { return each[0] < 'a'; });
  throw Error(fmt::format("no function '{}'", name), suggest(name, known));
}

}  // namespace goblinpress
