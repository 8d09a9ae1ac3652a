// Writing Markdown that any reader takes as it was meant.
#pragma once

#include "expr/expression.hpp"
#include "markup/phrase.hpp"

namespace goblinpress {

// What a user typed must not turn into markup.
std::string markdown_escaped(std::string_view text);

std::string markdown_image(std::string_view path, std::string_view description);

// A pattern that is written in Markdown, with its slots escaped unless it is `code`.
std::string markdown_filled(const Value& pattern, const Scope& scope, bool code = false);

// A text box's pattern, whose only markup is **bold** and *italic*, in a style that may be either.
std::string markdown_of_text(const Pattern& pattern, const Scope& scope, bool bold, bool italic);
std::string markdown_of_phrases(const Phrases& phrases, bool bold, bool italic);

// A heading, a paragraph, an entry of a list, or lines that are Markdown already.
struct Passage {
  enum class Kind { heading, paragraph, entry, lines };
  Kind kind = Kind::paragraph;
  std::string text;
};
using Passages = std::vector<Passage>;

std::string markdown_document(const Passages& passages);

// Every field of a sheet, as nested lists.
std::string markdown_outline(const Value& sheet);

}  // namespace goblinpress
