// In place of cairo's rasters: a drawing as calls for a canvas, which raster.js makes.
#include <fmt/format.h>

#include <array>
#include <map>

#include "browser/host.hpp"
#include "export/png.hpp"
#include "export/raster_pixels.hpp"
#include "export/svg_image.hpp"

namespace goblinpress {
namespace {

std::string canvas_color(Color color, double opacity = 1) {
  return fmt::format("\"{}{:02x}\"", color.hex(), std::lround(255 * opacity));
}

std::string canvas_matrix(const Transform& transform) {
  const auto& [x, y, origin] = transform;
  return fmt::format("{},{},{},{},{},{}", x.x, x.y, y.x, y.y, origin.x, origin.y);
}

class CanvasCalls {
 public:
  std::string calls;  // JSON lists, each with a comma before it

  void add(const Drawing& drawing) {
    for (const Mark& mark : drawing.marks) std::visit([&](const auto& each) { add(each); }, mark);
  }

  void enter(const Transform& transform) { call("enter", canvas_matrix(transform)); }
  void leave() { calls += R"(,["leave"])"; }

 private:
  void call(std::string_view name, std::string_view with) {
    calls += fmt::format(R"(,["{}",{}])", name, with);
  }

  void clip(const Path& path, bool even_odd) {
    if (!path.empty()) call("clip", fmt::format(R"("{}",{})", svg_path_data(path), even_odd));
  }

  void fill(const Path& path, const std::string& paint, bool even_odd) {
    call("fill", fmt::format(R"("{}",{},{})", svg_path_data(path), paint, even_odd));
  }

  void stroke(const Path& path, const std::string& paint, const scene::Pen& pen) {
    call("stroke",
         fmt::format(R"("{}",{},{},"{}","{}",{},[{}],{})", svg_path_data(path), paint, pen.width,
                     std::array{"butt", "round", "square"}[static_cast<int>(pen.cap)],
                     std::array{"miter", "round", "bevel"}[static_cast<int>(pen.join)],
                     pen.miter_limit, fmt::join(pen.dashes, ","), pen.dash_offset));
  }

  void add(const Fill& mark) { fill(mark.path, canvas_color(mark.color), mark.even_odd); }

  void add(const Stroke& mark) {
    stroke(mark.path, canvas_color(mark.color),
           {.width = mark.width,
            .cap = scene::Pen::Cap::round,
            .join = scene::Pen::Join::round,
            .dashes = mark.dashes});
  }

  void add(const GlyphRun& run) {
    for (const GlyphRun::Glyph& glyph : run.glyphs) {
      Path outline = run.font->outline(glyph.id);
      for (Point& point : outline.points) point = glyph.at + point * run.size;
      fill(outline, canvas_color(run.color), false);
    }
  }

  void add(const Group& group) {
    enter(group.transform);
    clip(group.clip, false);
    add(*group.content);
    leave();
  }

  void add(const Link& /*link*/) {}
  void add(const Input& input) { add(*input.look); }

  void add(const PlacedImage& placed) {
    enter(scene::into(placed.rect));
    add(placed.image->content);
    leave();
  }

  void add(const scene::Layer& layer) {
    enter({});
    clip(layer.clip, layer.even_odd);
    if (layer.opacity < 1) calls += R"(,["lift"])";
    for (const scene::Item& item : layer.items)
      std::visit([&](const auto& each) { add(each); }, item);
    if (layer.opacity < 1) call("lower", fmt::to_string(layer.opacity));
    leave();
  }

  static std::string paint_of(const scene::Shape& shape) {
    if (!shape.gradient) return canvas_color(shape.color, shape.opacity);
    const auto& [transform, focus, stops] = *shape.gradient;
    std::vector<std::string> colors;
    colors.reserve(stops.size());
    for (const auto& [at, color, opacity] : stops)
      colors.push_back(fmt::format("[{},{}]", at, canvas_color(color, opacity * shape.opacity)));
    return fmt::format(R"({{"matrix":[{}],"focus":{},"stops":[{}]}})", canvas_matrix(transform),
                       focus ? fmt::format("[{},{}]", focus->x, focus->y) : "null",
                       fmt::join(colors, ","));
  }

  void add(const scene::Shape& shape) {
    enter(shape.transform);
    shape.pen ? stroke(shape.path, paint_of(shape), *shape.pen)
              : fill(shape.path, paint_of(shape), shape.even_odd);
    leave();
  }

  void add(const scene::Bitmap& bitmap) {
    const Raster& raster = *bitmap.raster;
    const auto [known, fresh] = bitmaps_.try_emplace(raster.id, bitmaps_.size());
    if (fresh) host::ask("bitmap", raster.pixels(), {1. * raster.width});
    enter(bitmap.transform);
    call("bitmap", std::to_string(known->second));
    leave();
  }

  std::map<std::uint64_t, std::size_t> bitmaps_;
};

}  // namespace

// Each band paints the whole page again, and a phone's canvas has no more than this.
int pixels_in_a_band() {
  return 16'000'000;
}

void paint_band(const Drawing& drawing, Point scale, const Band& band) {
  CanvasCalls canvas;
  canvas.enter({{scale.x, 0}, {0, scale.y}, {0, -1. * band.top}});
  canvas.add(drawing);
  canvas.calls.front() = '[';
  const auto pixels =
      host::ask<host::Bytes>("paint", canvas.calls + "]",
                             {1. * band.width, 1. * band.height(), band.transparent ? 0. : 1.});
  premultiply(pixels, band.pixels);
}

}  // namespace goblinpress
