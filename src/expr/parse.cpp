// Parses expressions by recursive descent.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>

#include "expr/function.hpp"

#include "base/words.hpp"
#include "expr/dice.hpp"

namespace goblinpress {
namespace {

// Binary operators, loosest first. Longer spellings come before their prefixes.
const std::array<std::vector<std::string_view>, 5> precedence{
    {{"or"}, {"and"}, {"==", "!=", "<=", ">=", "<", ">"}, {"+", "-"}, {"*", "/", "%"}}};
constexpr std::size_t level_of_not = 2;
constexpr int most_terms = 1000;

bool is_name_character(char c) {
  const auto byte = static_cast<unsigned char>(c);
  return byte >= 0x80 || std::isalnum(byte) != 0 || c == '_';
}

Term literal(Value value) {
  return {Term::Kind::literal, std::move(value), nullptr, {}};
}

template <class... Terms>
std::vector<Term> terms(Terms... each) {
  std::vector<Term> all;
  (all.push_back(std::move(each)), ...);
  return all;
}

class Parser {
 public:
  explicit Parser(std::string_view source) : source_(source), rest_(source) {}

  Term whole() {
    Term term = pipeline();
    if (!at_end()) fail("an operator or the end");
    return term;
  }

 private:
  [[noreturn]] void fail(std::string_view expected) {
    const std::string found = at_end() ? "its end" : fmt::format("'{}'", rest_);
    throw Error(fmt::format("in '{}': expected {}, found {}", source_, expected, found));
  }

  bool at_end() {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\r\n"), rest_.size()));
    return rest_.empty();
  }

  bool accept(std::string_view token) {
    if (at_end() || !rest_.starts_with(token)) return false;
    const std::string_view after = rest_.substr(token.size());
    if (is_name_character(token.back()) && !after.empty() && is_name_character(after[0])) {
      return false;
    }
    rest_ = after;
    return true;
  }

  void expect(std::string_view token) {
    if (!accept(token)) fail(fmt::format("'{}'", token));
  }

  std::string_view take_while(bool (*belongs)(char)) {
    std::size_t size = 0;
    while (size < rest_.size() && belongs(rest_[size])) ++size;
    const std::string_view taken = rest_.substr(0, size);
    rest_.remove_prefix(size);
    return taken;
  }

  std::string_view name() {
    if (at_end() || !is_name_character(rest_[0])) fail("a name");
    return take_while(is_name_character);
  }

  // Every branch of the tree passes here, which bounds how deep evaluation can go.
  Term branch(Term term) {
    if (++branches_ > most_terms) {
      throw Error(fmt::format("an expression may have at most {} steps", most_terms));
    }
    return term;
  }

  Term call(std::string_view called, std::vector<Term> operands) {
    const Function& function = function_named(called);
    if (operands.size() < function.fewest || operands.size() > function.most) {
      const bool few = operands.size() < function.fewest;
      throw Error(fmt::format("in '{}': {} takes {} {} values, not {}", source_, called,
                              few ? "at least" : "at most", few ? function.fewest : function.most,
                              operands.size()));
    }
    return branch({Term::Kind::call, {}, &function, std::move(operands)});
  }

  std::vector<Term> arguments(std::vector<Term> so_far, std::string_view closer) {
    if (accept(closer)) return so_far;
    do {
      so_far.push_back(pipeline());
    } while (accept(","));
    expect(closer);
    return so_far;
  }

  // x | f(y) is f(x, y).
  Term pipeline() {
    if (++depth_ > deepest_nesting) {
      throw Error(fmt::format("an expression may nest at most {} deep", deepest_nesting));
    }
    Term term = binary(0);
    while (accept("|")) {
      const std::string_view filter = name();
      std::vector<Term> operands = terms(std::move(term));
      if (accept("(")) operands = arguments(std::move(operands), ")");
      term = call(filter, std::move(operands));
    }
    --depth_;
    return term;
  }

  std::string_view accept_any(const std::vector<std::string_view>& tokens) {
    const auto found = std::ranges::find_if(tokens, [&](auto token) { return accept(token); });
    return found == tokens.end() ? std::string_view{} : *found;
  }

  Term binary(std::size_t level) {
    if (level == precedence.size()) {
      return accept("-") ? call("-", terms(literal(0), postfix())) : postfix();
    }
    const bool negated = level == level_of_not && accept("not");
    Term term = binary(level + 1);
    for (std::string_view sign; !(sign = accept_any(precedence[level])).empty();) {
      Term right = binary(level + 1);
      term = call(sign, terms(std::move(term), std::move(right)));
    }
    if (negated) return call("not", terms(std::move(term)));
    return term;
  }

  Term postfix() {
    Term term = atom();
    while (true) {
      Term key;
      if (accept(".")) {
        key = !rest_.empty() && is_digit(rest_[0]) ? literal(integer(take_while(is_digit)))
                                                   : literal(std::string(name()));
      } else if (accept("[")) {
        key = pipeline();
        expect("]");
      } else {
        return term;
      }
      term = branch({Term::Kind::index, {}, nullptr, terms(std::move(term), std::move(key))});
    }
  }

  Term atom() {
    if (at_end()) fail("a value");
    if (accept("(")) {
      Term inner = pipeline();
      expect(")");
      return inner;
    }
    if (accept("[")) return call("list", arguments({}, "]"));
    if (accept("#")) return literal("#" + std::string(name()));
    if (accept("@")) return string_or_label();
    if (rest_[0] == '\'' || rest_[0] == '"') return quoted();
    if (is_digit(rest_[0]) || rest_[0] == '.') return number();
    if (!is_name_character(rest_[0])) fail("a value");
    return named_or_die();
  }

  Term string_or_label() {
    Term group = literal(std::string(name()));
    if (accept(".")) return call("@string", terms(std::move(group), literal(std::string(name()))));
    if (!accept("[")) fail("a string's key, as in @group.key or @group[id]");
    Term id = pipeline();
    expect("]");
    return call("@label", terms(std::move(group), std::move(id)));
  }

  Term named_or_die() {
    const std::string_view start = rest_;
    const std::string_view word = name();
    if (word == "true" || word == "false") return literal(word == "true");
    const bool die =
        word.size() > 1 && word[0] == 'd' && std::ranges::all_of(word.substr(1), is_digit);
    if (die || (word == "d" && rest_.starts_with('%') && !value_follows(rest_.substr(1)))) {
      rest_ = start.substr(1);
      return dice(1);
    }
    if (accept("(")) return call(word, arguments({}, ")"));
    Term term{Term::Kind::name, std::string(word), nullptr, {}};
    if (word != "dF") return term;
    // A field or a table of that name comes first.
    rest_ = start.substr(1);
    return call("default", terms(std::move(term), dice(1)));
  }

  // Then d% is the remainder of a field called d.
  static bool value_follows(std::string_view text) {
    Parser after(text);
    if (after.at_end() || after.accept("and") || after.accept("or")) return false;
    return is_name_character(after.rest_[0]) ||
           std::string_view("([.'\"").find(after.rest_[0]) != std::string_view::npos;
  }

  Term quoted() {
    const std::size_t end = rest_.find(rest_[0], 1);
    if (end == std::string_view::npos) fail("a closing quote");
    Term term = literal(std::string(rest_.substr(1, end - 1)));
    rest_.remove_prefix(end + 1);
    return term;
  }

  int integer(std::string_view digits) {
    const auto value = parsed<int>(digits);
    if (!value) fail("a whole number below 2,147,483,648");
    return *value;
  }

  Term number() {
    const std::string_view digits = take_while([](char c) { return is_digit(c) || c == '.'; });
    if (digits.find('.') != std::string_view::npos) {
      const auto value = parsed<double>(digits);
      if (!value) fail("a number");
      return literal(*value);
    }
    if (!rest_.starts_with('d') && !rest_.starts_with('D')) return literal(integer(digits));
    rest_.remove_prefix(1);
    return dice(integer(digits));
  }

  // What follows the d.
  Term dice(int count) {
    DicePool pool{count};
    pool.fudge = rest_.starts_with('F') || rest_.starts_with('f');
    if (pool.fudge || rest_.starts_with('%')) {
      pool.sides = pool.fudge ? 3 : 100;
      rest_.remove_prefix(1);
    } else {
      pool.sides = integer(take_while(is_digit));
    }
    if (count < 1 || pool.sides < 1) {
      throw Error(fmt::format("{}d{} cannot be rolled", count, pool.sides),
                  "it takes at least one die of at least one side");
    }
    pool.take_modifiers(rest_);
    if (!pool.can_be_rolled()) {
      throw Error(
          fmt::format("the dice in '{}' cannot be rolled", source_),
          "keep from one of them to all, and explode only numbered dice of two sides or more");
    }
    if (count > most_dice - dice_) {
      throw Error(fmt::format("one expression may roll at most {} dice", most_dice));
    }
    dice_ += count;
    if (!pool.fudge && !pool.explodes && pool.dropped == 0)
      return call("dice", terms(literal(count), literal(pool.sides)));
    return call("@pool",
                terms(literal(count), literal(pool.sides), literal(pool.fudge),
                      literal(pool.explodes), literal(pool.dropped), literal(pool.drops_highest)));
  }

  std::string_view source_;
  std::string_view rest_;
  int depth_ = 0;
  int branches_ = 0;
  int dice_ = 0;
};

}  // namespace

Term parse_term(std::string_view source) {
  return Parser(source).whole();
}

}  // namespace goblinpress
