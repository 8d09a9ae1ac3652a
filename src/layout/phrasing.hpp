// Phrases as one paragraph: their faces, icons, links and lines through or under them.
#pragma once

#include "layout/node.hpp"
#include "markup/phrase.hpp"

namespace goblinpress {

// What markup needs in order to become nodes.
struct MarkupContext {
  const Design& design;
  const Theme& theme;
  // Binds a box where the markup stands, with more names in reach.
  std::function<Node(const Box& box, const Record& names)> bind;
  std::vector<Diagnostic>& warnings;

  // The node keeps the box, which is in no template.
  Node node_of(Box box, const Record& names = {}) const;
  void report(const Place& place, std::string message, std::string hint) const;
  // Empty, and reported, if it leads nowhere that a page can link to.
  std::string address_of(const std::string& link, const Place& place) const;
};

// Where these are absent, the paragraph's own style serves.
struct PhraseStyles {
  std::optional<TextStyle> code{};
  std::optional<TextStyle> link{};
};

// Shapes the paragraph of a text node that has its style. Mistakes are reported at `place`.
void set_phrases(Node& node, const Phrases& phrases, const Place& place,
                 const MarkupContext& context, const PhraseStyles& styles = {});

// A ground for code, against which this colour can be read.
Color tint_for(Color text);

}  // namespace goblinpress
