// How a box reads to somebody who cannot see it.
#pragma once

#include <utility>

#include "base/value.hpp"
#include "page/page.hpp"

namespace goblinpress {

enum class BoxRole { none, item, row, header };

BoxRole role_of(const Value& box);

struct Node;

// Gives a node its tags, and its children theirs if they are its cells.
void tag_node(Node& node);

// Whatever `draw` adds to the drawing goes inside the tags, of which the innermost is first.
template <class Draw>
void add_with_tags(Drawing& drawing, const std::vector<Tag>& tags, Draw draw) {
  if (tags.empty()) return draw();
  Drawing before = std::exchange(drawing, {});
  draw();
  for (std::size_t i = 0; i + 1 < tags.size(); ++i) {
    Drawing inner = std::exchange(drawing, {});
    drawing.add_tagged(std::move(inner), tags[i]);
  }
  before.add_tagged(std::move(drawing), tags.back());
  drawing = std::move(before);
}

}  // namespace goblinpress
