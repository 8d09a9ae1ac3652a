// A Markdown file as plain values. Reading it is the one step that needs md4c.
#pragma once

#include "base/diagnostic.hpp"
#include "markup/phrase.hpp"

namespace goblinpress {

constexpr std::size_t largest_markdown = std::size_t{1} << 20;

struct TextBlock {
  enum class Kind {
    paragraph,
    heading,
    code,
    picture,  // its one phrase
    rule,
    quote,
    bullets,  // of items, as are numbers
    numbers,
    item,
    table,  // of rows, the head first
    row,
    cell,
    column_break,
    page_break
  };
  enum class Side { unsaid, left, centre, right };

  Kind kind = Kind::paragraph;
  int line = 0;
  int number = 0;  // a heading's level, or where a list starts
  bool tight = false;
  Side side = Side::unsaid;  // of a cell
  Phrases phrases{};
  std::vector<TextBlock> blocks{};
};

struct MarkdownFile {
  Place place;
  std::vector<TextBlock> blocks;
  std::vector<Diagnostic> left_out;  // warnings
  std::string portable;              // as written, without what only the press understands
};

MarkdownFile read_markdown(std::string_view text, const Place& place);

// "&amp;" as "&". One that HTML does not know stays as it is.
std::string entity_text(std::string_view entity);

}  // namespace goblinpress
