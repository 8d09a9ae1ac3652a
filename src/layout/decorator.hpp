// Paints a box's decoration around its content.
#pragma once

#include <functional>

#include "layout/composer.hpp"

namespace goblinpress {

// `draw_content` draws into `out`, upright, in the rectangle that it is given.
void decorate(Composed& out, const Decoration& decoration, const Rect& rect, const Theme& theme,
              const std::function<void(const Rect&)>& draw_content);

}  // namespace goblinpress
