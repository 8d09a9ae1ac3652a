#include "image/svg.hpp"

namespace goblinpress::svg {

Image read(std::string_view /*bytes*/, const ImageLook& /*look*/) {
  throw Error("this is not a PNG or JPEG picture");
}

}  // namespace goblinpress::svg
