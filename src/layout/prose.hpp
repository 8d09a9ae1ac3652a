// Markdown as ordinary nodes: columns, rows and text.
#pragma once

#include "layout/phrasing.hpp"
#include "markup/markdown.hpp"

namespace goblinpress {

// The children of the node of a `markdown` box.
std::vector<Node> prose_nodes(const Box& box, const MarkdownFile& file,
                              const MarkupContext& context);

}  // namespace goblinpress
