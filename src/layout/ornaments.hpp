// Draws what a paragraph has besides letters.
#pragma once

#include "layout/node.hpp"

namespace goblinpress {

using DrawIcon = std::function<void(const Node& icon, const Rect& rect)>;

// The marks from `first` on are the node's runs. `draw_icon` adds to the same drawing.
void add_ornaments(Drawing& drawing, std::size_t first, const Node& node,
                   const DrawIcon& draw_icon);

}  // namespace goblinpress
