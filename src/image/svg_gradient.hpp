#pragma once

#include "image/scene.hpp"
#include "image/svg_tally.hpp"
#include "image/xml.hpp"

namespace goblinpress::svg {

// Where a gradient element lies on a shape. One that repeats is spelt out, as far as the shape
// reaches. Nothing, if it has no extent.
std::optional<scene::Gradient> gradient_over(const scene::Shape& shape, const Element& element,
                                             std::vector<scene::Stop> stops, Size port,
                                             Tally& tally);

}  // namespace goblinpress::svg
