// Plays a display list on a cairo surface. Private to this module: it shows cairo's types.
#pragma once

#include <cairo.h>

#include <map>
#include <memory>

#include "export/text_map.hpp"
#include "image/image.hpp"
#include "page/page.hpp"

namespace goblinpress {

using Surface = std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)>;

void check_cairo(cairo_status_t status);

void trace_path(cairo_t* cairo, const Path& path, const Transform& transform);

class CairoPainter {
 public:
  // cairo snaps raster glyphs to whole pixels, so pictures draw text as outlines instead.
  enum class Text { tagged, outlines };

  explicit CairoPainter(Text text) : text_(text) {}
  void paint(cairo_surface_t* surface, const Drawing& drawing, Point scale = {1, 1});

 private:
  void paint(const Drawing& drawing);
  void paint(const Fill& fill);
  void paint(const Stroke& stroke);
  void paint(const GlyphRun& run);
  void paint(const Group& group);
  void paint(const Link& /*link*/) {}
  void paint(const Input& input) { paint(*input.look); }
  void tag(const std::string& role);
  void paint(const PlacedImage& placed);
  void paint(const scene::Layer& layer);
  void paint(const scene::Shape& shape);
  void paint(const scene::Bitmap& bitmap);
  cairo_surface_t* stored(const std::shared_ptr<const Image>& image);
  void show_text(GlyphRun run);
  void use(const Font& font, std::size_t map, double size);
  void trace(const Path& path, const Transform& transform = {}) {
    trace_path(cairo_, path, transform);
  }
  void use(Color color);
  bool is_unseen(const Rect& bounds) const;
  Path seen_of(const Path& path, double margin) const;
  void pay_for(const Path& path, double pen = 0, double dash = 0) const;

  Text text_;
  std::string open_tag_;
  cairo_t* cairo_ = nullptr;
  double zoom_ = 1;  // points on the page to a unit of the group being painted
  Transform place_;  // of that group on the page
  Rect seen_;        // the part of the page that a picture holds
  std::map<const Font*, TextMaps> texts_;
  // One for each of a font's text maps.
  std::map<std::pair<const Font*, std::size_t>, std::shared_ptr<cairo_font_face_t>> faces_;
  std::map<std::pair<const Font*, std::uint32_t>, Path> outlines_;
  std::map<std::string, std::pair<std::shared_ptr<const Image>, Surface>> stored_;
};

}  // namespace goblinpress
