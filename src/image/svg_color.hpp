#pragma once

#include <optional>

#include "base/color.hpp"

namespace goblinpress::svg {

struct Tint {
  Color color;
  double opacity = 1;
};

// As CSS writes it: a name, #rgb with or without alpha, rgb() or hsl().
std::optional<Tint> tint_in(std::string_view written);

}  // namespace goblinpress::svg
