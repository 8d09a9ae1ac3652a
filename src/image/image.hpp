// A PNG, JPEG or SVG file as a scene that every back end can paint.
#pragma once

#include "image/scene.hpp"

namespace goblinpress {

constexpr double points_per_pixel = .75;

struct Image {
  std::string id;  // the same for the same picture, in every thread and run
  Size size;       // its own, in points
  scene::Layer content;
  std::vector<std::string> omissions;  // what it has that is not drawn, such as "filters"
  std::size_t bulk = 0;                // about the bytes that it holds
  Place place;                         // its file
};

struct ImageLook {
  Color current;       // SVG's currentColor
  bool tints = false;  // shapes that name no fill take that colour too, rather than black
  Fade fade = Fade::none;
};

// The bytes say which format it is. Errors have no place but, for SVG, a line.
Image read_image(std::string_view bytes, const ImageLook& look = {});

}  // namespace goblinpress
