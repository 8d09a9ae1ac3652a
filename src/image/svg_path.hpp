// The outlines of SVG's paths and basic shapes.
#pragma once

#include "base/path.hpp"
#include "image/svg_tally.hpp"
#include "image/xml.hpp"

namespace goblinpress::svg {

bool is_shape(const Element& element);
// Percentages are of the port. A path is drawn as far as its first mistake.
Path outline_of(const Element& shape, Size port, Tally& tally);
// An attribute, or `otherwise` where it is absent.
double length_of(const Element& element, std::string_view key, double whole, Tally& tally,
                 double otherwise = 0);

// Around the curves themselves, and not their handles.
Rect tight_bounds(const Path& path);
// Made to run clockwise on the whole, so that where two are joined, neither cuts a hole.
Path clockwise(const Path& path);

}  // namespace goblinpress::svg
