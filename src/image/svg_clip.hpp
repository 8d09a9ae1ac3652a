#pragma once

#include "image/scene.hpp"
#include "image/svg_source.hpp"

namespace goblinpress::svg {

// Back ends hold coordinates in few bits, so points that lie very far outside the scene come
// nearer.
Path brought_near(Path path);
bool is_near(const Rect& rect);

// Clips a layer, around any clip that it has. An empty path leaves nothing.
void clip_layer(scene::Layer& layer, Path clip, bool even_odd = false);
// Clips what an element drew, as its `clip-path` says.
void clip_element(scene::Layer& layer, const Element& element, const Context& context,
                  Source& source, Tally& tally);

}  // namespace goblinpress::svg
