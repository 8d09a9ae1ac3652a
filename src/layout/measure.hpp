// How much room bound boxes want. `squeeze` runs from 0, with all text at its size, to 1, with all
// text at its minimum.
#pragma once

#include "layout/node.hpp"

namespace goblinpress {

constexpr double tolerance = .01;

// At the largest size at which no word is split and the box's limit on lines holds.
SetText set_text(const Node& node, double width, double squeeze, std::size_t from_glyph = 0);

// With padding, and with text on one line, whatever the node's own width says.
double content_width(const Node& node, double squeeze);
// The fixed width if there is one, and otherwise the content's.
double natural_width(const Node& node, double squeeze);
// With padding, whatever the node's own height says.
double content_height(const Node& node, double width, double squeeze);
// The fixed height if there is one, and otherwise the content's.
double wanted_height(const Node& node, double width, double squeeze);
// From the node's top to its first line's baseline.
double first_baseline(const Node& node, double width, double squeeze);

// Of a child of anything but a row, in a cell this wide.
double width_in_cell(const Node& parent, const Node& child, double cell, double squeeze);
// The width of each child, in a parent whose content is this wide.
std::vector<double> child_widths(const Node& parent, double width, double squeeze);

// Says that the tree will not change again, so that no box in it need be measured twice.
void keep_sizes(const Node& node);

}  // namespace goblinpress
