// A game as a published site carries it. Whatever takes a library that has no build for the
// browser is worked out beforehand: Markdown, spreadsheets, XML and Unicode's tables.
#pragma once

#include <map>

#include "base/unicode.hpp"
#include "engine/deck_source.hpp"
#include "image/xml.hpp"
#include "markup/markdown.hpp"
#include "text/font.hpp"

namespace goblinpress {

struct Cargo {
  struct Carried {
    std::string path;
    std::string folder;
    std::string bytes;
    std::string preparsed;
    bool built_in = false;
    bool apart = false;  // its bytes are the site's file of that path, which the page uses too
  };
  // Its cases are as differences from the character, so that a stretch of them can share one.
  struct Traits {
    unicode::Sort sort = unicode::Sort::other;
    bool ignorable = false;
    Script script = no_script;
    char32_t upper = 0;
    char32_t lower = 0;
    char32_t title = 0;

    bool operator==(const Traits&) const = default;
  };

  std::string stamp;
  std::vector<Carried> files;
  std::map<std::string, MarkdownFile> texts;       // by the file's name
  std::map<std::string, DeckSource> decks;         // by the deck's name
  std::map<std::uint64_t, svg::Element> drawings;  // by `drawing_key`
  std::map<char32_t, Traits> characters;           // by the last of each stretch
};

std::uint64_t drawing_key(std::string_view bytes);

// Only a build of the same source reads these bytes.
std::string bytes_of(const Cargo& cargo);
Cargo cargo_from(std::string bytes);

}  // namespace goblinpress
