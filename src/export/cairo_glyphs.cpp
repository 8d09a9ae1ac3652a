#include "export/cairo_glyphs.hpp"

#include <map>
#include <tuple>

#include "export/cairo_painter.hpp"

namespace goblinpress {
namespace {

// In pixels to the em.
constexpr double smallest_stamped = 24;
constexpr double largest_stamped = 120;
// The places within a pixel, across and down.
constexpr Point phases{3, 2};

// The surface's offset puts the glyph's origin at `within` its pixel. None for a vast glyph.
Surface coverage_of(const Path& outline, Point ems, Point within) {
  const Transform place = Transform::place(within, 0, ems);
  const Rect box = outline.empty() ? Rect{} : place.around(outline.bounds());
  if (std::max(box.width(), box.height()) > 4 * largest_stamped)
    return {nullptr, cairo_surface_destroy};
  const Point corner{std::floor(box.left), std::floor(box.top)};
  Surface surface(
      cairo_image_surface_create(CAIRO_FORMAT_A8, static_cast<int>(box.right - corner.x) + 1,
                                 static_cast<int>(box.bottom - corner.y) + 1),
      cairo_surface_destroy);
  cairo_surface_set_device_offset(surface.get(), -corner.x, -corner.y);
  const std::unique_ptr<cairo_t, decltype(&cairo_destroy)> cairo(cairo_create(surface.get()),
                                                                 cairo_destroy);
  trace_path(cairo.get(), outline, place);
  cairo_fill(cairo.get());
  check_cairo(cairo_status(cairo.get()));
  return surface;
}

}  // namespace

bool stamp_glyphs(cairo_t* cairo, const GlyphRun& run) {
  constexpr std::size_t most_kept = 4000;
  thread_local std::map<std::tuple<std::uint32_t, double, double, std::uint64_t, double, double>,
                        Surface>
      kept;
  cairo_matrix_t matrix;
  cairo_get_matrix(cairo, &matrix);
  const Point ems{matrix.xx * run.size, matrix.yy * run.size};
  if (matrix.xy != 0 || matrix.yx != 0 || !(std::min(ems.x, ems.y) >= smallest_stamped) ||
      std::max(ems.x, ems.y) > largest_stamped)
    return false;
  if (kept.size() > most_kept) kept.clear();
  cairo_identity_matrix(cairo);
  for (const GlyphRun::Glyph& glyph : run.glyphs) {
    const Point steps{nearest((matrix.xx * glyph.at.x + matrix.x0) * phases.x),
                      nearest((matrix.yy * glyph.at.y + matrix.y0) * phases.y)};
    const Point pixel{std::floor(steps.x / phases.x), std::floor(steps.y / phases.y)};
    const Point within{(steps.x - pixel.x * phases.x) / phases.x,
                       (steps.y - pixel.y * phases.y) / phases.y};
    const std::tuple key{glyph.id, within.x, within.y, run.font->serial(), ems.x, ems.y};
    auto found = kept.find(key);
    if (found == kept.end())
      found = kept.emplace(key, coverage_of(run.font->outline(glyph.id), ems, within)).first;
    if (found->second) {
      cairo_mask_surface(cairo, found->second.get(), pixel.x, pixel.y);
    } else {
      trace_path(cairo, run.font->outline(glyph.id), Transform::place(pixel + within, 0, ems));
      cairo_fill(cairo);
    }
  }
  cairo_set_matrix(cairo, &matrix);
  return true;
}

}  // namespace goblinpress
