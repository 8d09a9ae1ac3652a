#pragma once

#include "image/image.hpp"

namespace goblinpress::svg {

// It reads nothing but these bytes. Whatever they link to is an omission.
Image read(std::string_view bytes, const ImageLook& look);

}  // namespace goblinpress::svg
