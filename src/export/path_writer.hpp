// Paths as PDF's operators, in as few bytes as their look allows. They are most of a file.
#pragma once

#include <string>
#include <string_view>

#include "base/path.hpp"

namespace goblinpress {

// With a space after it, and at most so many decimal places.
void put_number(std::string& out, double number, int places);

// To the nearest half.
void put_exact(std::string& out, const Path& path, const Transform& place);

// To the nearest whole number, from an origin of its own, so that numbers are short and a moved
// copy has the same ones. The stream's origin is moved there, and `origin` follows it. A stroke may
// be painted contour by contour, each from its own origin, with this operator `between` them.
void put_freehand(std::string& out, const Path& path, const Transform& place, Point& origin,
                  std::string_view between = {});

}  // namespace goblinpress
