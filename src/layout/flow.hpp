// Takes a layout's body through as many pages as it needs. One box of it flows, and those around
// that one are bound afresh for each page.
#pragma once

#include "layout/node.hpp"

namespace goblinpress {

constexpr int most_pages_of_a_sheet = 500;

// What the boxes around the one that flows see.
Record page_names(int page, int pages);

// Binds the body with these names in reach. They may change while it does.
using BindBody = std::function<Node(const Record& names, const BindInstead& instead)>;

// A root for each page, ready to draw in the room.
std::vector<Node> flowed(const BindBody& bind_body, const Rect& room);

}  // namespace goblinpress
