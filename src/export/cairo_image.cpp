// The part of the cairo painter that paints pictures.
#include <fmt/format.h>

#include <utility>

#include "base/budget.hpp"
#include "export/cairo_painter.hpp"
#include "export/raster_pixels.hpp"

namespace goblinpress {
namespace {

using CairoPattern = std::unique_ptr<cairo_pattern_t, decltype(&cairo_pattern_destroy)>;

cairo_matrix_t cairo_matrix(const Transform& transform) {
  const auto& [x, y, origin] = transform;
  return {x.x, x.y, y.x, y.y, origin.x, origin.y};
}

void apply(cairo_t* cairo, const Transform& transform) {
  const cairo_matrix_t matrix = cairo_matrix(transform);
  cairo_transform(cairo, &matrix);
}

// The surface keeps the owner for as long as it needs the bytes.
void attach(cairo_surface_t* surface, const char* type, std::string_view bytes,
            std::shared_ptr<const void> owner) {
  using Owner = std::shared_ptr<const void>;
  check_cairo(cairo_surface_set_mime_data(
      surface, type, reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(),
      [](void* held) { delete static_cast<Owner*>(held); }, new Owner(std::move(owner))));
}

void label(cairo_surface_t* surface, const char* type, std::string text) {
  const auto owner = std::make_shared<const std::string>(std::move(text));
  attach(surface, type, *owner, owner);
}

Surface surface_of(const std::shared_ptr<const Raster>& raster) {
  using Held = std::shared_ptr<const std::vector<std::uint32_t>>;
  static const cairo_user_data_key_t key{};
  Held pixels = premultiplied(*raster);
  const bool jpeg = raster->format == Raster::Format::jpeg;
  // cairo only reads a source.
  Surface surface(cairo_image_surface_create_for_data(
                      reinterpret_cast<unsigned char*>(const_cast<std::uint32_t*>(pixels->data())),
                      jpeg ? CAIRO_FORMAT_RGB24 : CAIRO_FORMAT_ARGB32, raster->width,
                      raster->height, 4 * raster->width),
                  cairo_surface_destroy);
  check_cairo(cairo_surface_set_user_data(surface.get(), &key, new Held(std::move(pixels)),
                                          [](void* held) { delete static_cast<Held*>(held); }));
  label(surface.get(), CAIRO_MIME_TYPE_UNIQUE_ID, fmt::format("raster {:x}", raster->id));
  // cairo would print Adobe's CMYK as a negative.
  if (jpeg && raster->is_usable_as_stored() && raster->channels != 4)
    attach(surface.get(), CAIRO_MIME_TYPE_JPEG, raster->bytes, raster);
  return surface;
}

CairoPattern pattern_of(const scene::Gradient& gradient, double opacity) {
  const auto& focus = gradient.focus;
  CairoPattern pattern(focus ? cairo_pattern_create_radial(focus->x, focus->y, 0, 0, 0, 1)
                             : cairo_pattern_create_linear(0, 0, 1, 0),
                       cairo_pattern_destroy);
  for (const auto& [at, color, own_opacity] : gradient.stops) {
    cairo_pattern_add_color_stop_rgba(pattern.get(), at, color.red / 255.0, color.green / 255.0,
                                      color.blue / 255.0, own_opacity * opacity);
  }
  const cairo_matrix_t matrix = cairo_matrix(scene::inverse_of(gradient.transform));
  cairo_pattern_set_matrix(pattern.get(), &matrix);
  return pattern;
}

void clip_to(cairo_t* cairo, const Rect& rect) {
  cairo_rectangle(cairo, rect.left, rect.top, rect.width(), rect.height());
  cairo_clip(cairo);
}

// In place of cairo_paint, which within a tag makes cairo 1.16 give up its PDF.
void fill_corner(cairo_t* cairo, Size size) {
  cairo_rectangle(cairo, 0, 0, size.width, size.height);
  cairo_fill(cairo);
}

// cairo lists a source among a page's resources as often as it is used, which is not sound PDF.
void fill_as_own_form(cairo_t* cairo, Size size) {
  cairo_push_group(cairo);
  fill_corner(cairo, size);
  cairo_pop_group_to_source(cairo);
  fill_corner(cairo, size);
}

double zoom_of(const Transform& transform) {
  return std::sqrt(std::abs(cross(transform.x, transform.y)));
}

}  // namespace

void CairoPainter::paint(const PlacedImage& placed) {
  const Image& image = *placed.image;
  // Below this cairo may find that a transform has no inverse.
  constexpr double least_side = 1e-3;
  if (std::min(placed.rect.width(), placed.rect.height()) * zoom_ < least_side) return;
  const Transform place = scene::into(placed.rect);
  cairo_save(cairo_);
  const double outer_zoom = std::exchange(zoom_, zoom_ * zoom_of(place));
  apply(cairo_, place);
  if (text_ == Text::outlines) {
    paint(image.content);
  } else {
    cairo_set_source_surface(cairo_, stored(placed.image), 0, 0);
    fill_as_own_form(cairo_, {scene::side, scene::side});
  }
  zoom_ = outer_zoom;
  cairo_restore(cairo_);
}

// A recording, which cairo writes once.
cairo_surface_t* CairoPainter::stored(const std::shared_ptr<const Image>& image) {
  if (const auto found = stored_.find(image->id); found != stored_.end())
    return found->second.second.get();
  const cairo_rectangle_t square{0, 0, scene::side, scene::side};
  Surface surface(cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, &square),
                  cairo_surface_destroy);
  const std::unique_ptr<cairo_t, decltype(&cairo_destroy)> context(cairo_create(surface.get()),
                                                                   cairo_destroy);
  CairoPainter recorder(text_);
  recorder.cairo_ = context.get();
  recorder.paint(image->content);
  check_cairo(cairo_status(context.get()));
  label(surface.get(), CAIRO_MIME_TYPE_UNIQUE_ID, "picture " + image->id);
  return stored_.try_emplace(image->id, image, std::move(surface)).first->second.second.get();
}

void CairoPainter::paint(const scene::Layer& layer) {
  cairo_save(cairo_);
  if (!layer.clip.empty()) {
    pay_for(layer.clip);
    trace(layer.clip);
    cairo_set_fill_rule(cairo_,
                        layer.even_odd ? CAIRO_FILL_RULE_EVEN_ODD : CAIRO_FILL_RULE_WINDING);
    cairo_clip(cairo_);
  }
  if (layer.opacity < 1) {
    Path extent;
    extent.rectangle(scene::bounds_of(layer).grown(2 / zoom_));
    pay_for(extent);
    clip_to(cairo_, extent.bounds());
    cairo_push_group(cairo_);
  }
  for (const scene::Item& item : layer.items)
    std::visit([&](const auto& each) { paint(each); }, item);
  if (layer.opacity < 1) {
    cairo_pop_group_to_source(cairo_);
    cairo_paint_with_alpha(cairo_, layer.opacity);
  }
  cairo_restore(cairo_);
}

void CairoPainter::paint(const scene::Shape& shape) {
  const auto& [red, green, blue] = shape.color;
  const double outer_zoom = std::exchange(zoom_, zoom_ * zoom_of(shape.transform));
  pay_for(shape.path, shape.pen ? shape.pen->width : 0,
          shape.pen && !shape.pen->dashes.empty() ? std::ranges::max(shape.pen->dashes) : 0);
  zoom_ = outer_zoom;
  cairo_save(cairo_);
  apply(cairo_, shape.transform);
  cairo_set_source_rgba(cairo_, red / 255.0, green / 255.0, blue / 255.0, shape.opacity);
  if (shape.gradient) cairo_set_source(cairo_, pattern_of(*shape.gradient, shape.opacity).get());
  trace(shape.path);
  if (const auto& pen = shape.pen) {
    cairo_set_line_width(cairo_, pen->width);
    cairo_set_line_cap(cairo_, static_cast<cairo_line_cap_t>(pen->cap));
    cairo_set_line_join(cairo_, static_cast<cairo_line_join_t>(pen->join));
    cairo_set_miter_limit(cairo_, pen->miter_limit);
    cairo_set_dash(cairo_, pen->dashes.data(), static_cast<int>(pen->dashes.size()),
                   pen->dash_offset);
    cairo_stroke(cairo_);
  } else {
    cairo_set_fill_rule(cairo_,
                        shape.even_odd ? CAIRO_FILL_RULE_EVEN_ODD : CAIRO_FILL_RULE_WINDING);
    cairo_fill(cairo_);
  }
  cairo_restore(cairo_);
}

void CairoPainter::paint(const scene::Bitmap& bitmap) {
  constexpr std::size_t pixels_a_step = 250;
  const Raster& raster = *bitmap.raster;
  Path square;
  square.rectangle(bitmap.transform.around({0, 0, 1, 1}));
  pay_for(square);
  Budget::spend_steps(static_cast<std::size_t>(raster.width) * raster.height / pixels_a_step);
  cairo_save(cairo_);
  apply(cairo_, bitmap.transform * scene::onto({0, 0, 1.0 / raster.width, 1.0 / raster.height}));
  cairo_set_source_surface(cairo_, surface_of(bitmap.raster).get(), 0, 0);
  // Otherwise its edges would fade into the nothing beyond them.
  if (text_ == Text::outlines) cairo_pattern_set_extend(cairo_get_source(cairo_), CAIRO_EXTEND_PAD);
  fill_corner(cairo_, {static_cast<double>(raster.width), static_cast<double>(raster.height)});
  cairo_restore(cairo_);
}

}  // namespace goblinpress
