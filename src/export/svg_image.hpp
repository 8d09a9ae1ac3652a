// Pictures as plain SVG, for SVG pages and for the browser.
#pragma once

#include "image/image.hpp"

namespace goblinpress {

std::string svg_matrix(const Transform& matrix);
std::string svg_path_data(const Path& path);

// Elements that fill the unit square. Their ids are unlike those of any other picture.
std::string svg_elements(const Image& image);
// A whole file, which stretches to any size.
std::string svg_file(const Image& image);

}  // namespace goblinpress
