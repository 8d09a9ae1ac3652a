// Articles and plurals: by a pack's own rules where one fits, and otherwise as in English.
#pragma once

#include <array>

#include "expr/function.hpp"

namespace goblinpress {

// Where a scope holds the rules, by the name of their function.
constexpr std::string_view grammar_name = "@@grammar";
constexpr std::array<std::string_view, 3> grammar_functions{"a", "the", "plural"};

// Each takes a text, or a record with a name and perhaps a `gender`.
Value with_indefinite_article(const Call& call);
Value with_definite_article(const Call& call);
Value in_the_plural(const Call& call);
// "bags of rats".
Value with_first_word_plural(const Call& call);

}  // namespace goblinpress
