// Fills and strokes: their colours, gradients and pens.
#pragma once

#include "image/image.hpp"
#include "image/svg_color.hpp"
#include "image/svg_source.hpp"

namespace goblinpress::svg {

// From 0 to 1, and 1 where it is absent.
double opacity_in(std::string_view text, Tally& tally);

class Paints {
 public:
  Paints(Source& source, const ImageLook& look, Tally& tally)
      : source_(source), look_(look), tally_(tally) {}

  // Nothing, where nothing would show.
  std::optional<scene::Shape> filled(const Path& path, const Context& context);
  std::optional<scene::Shape> stroked(const Path& path, const Context& context);
  // Whether the look's colour has been of any account.
  bool used_current() const { return used_current_; }

 private:
  bool paint(scene::Shape& shape, std::string_view written, const Context& context);
  bool paint_gradient(scene::Shape& shape, const Element& gradient, const Context& context);
  Element with_templates(const Element& gradient, std::vector<scene::Stop>& stops,
                         const Inherited& style);
  std::vector<scene::Stop> stops_of(const Element& gradient, const Inherited& style);
  std::optional<Tint> tint(std::string_view written, const Inherited& style);
  scene::Pen pen_for(const Context& context);

  Source& source_;
  ImageLook look_;
  Tally& tally_;
  bool used_current_ = false;
};

}  // namespace goblinpress::svg
