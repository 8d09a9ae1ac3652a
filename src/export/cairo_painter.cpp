#include "export/cairo_painter.hpp"

#include <cairo-ft.h>
#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/budget.hpp"
#include "base/error.hpp"
#include "export/cairo_glyphs.hpp"
#include "page/link.hpp"

namespace goblinpress {
namespace {

constexpr double longest_side = 1300;  // of the usual papers, in points

constexpr double fine_dpi = 250;
constexpr double fine_width = 2000;  // in pixels
constexpr double pixels_a_curve_may_stray = .2;

// cairo keeps faces in a cache of its own, so these must live until it lets go.
struct FaceSource {
  std::string bytes;
  std::unique_ptr<FT_LibraryRec_, decltype(&FT_Done_FreeType)> library{nullptr, FT_Done_FreeType};
};

// Where it finds a character map, cairo believes that over the text, and "fi" copies as U+FB01.
std::shared_ptr<cairo_font_face_t> open_face(const Font& font) {
  auto source = std::make_unique<FaceSource>();
  FT_Library library = nullptr;
  if (FT_Init_FreeType(&library) != 0) throw Error("FreeType could not start");
  source->library.reset(library);
  source->bytes = font.without_character_map();
  const std::string_view bytes = source->bytes;
  FT_Face face = nullptr;
  if (FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(bytes.data()),
                         static_cast<FT_Long>(bytes.size()), 0, &face) != 0) {
    throw Error("cannot read the font '" + font.name() + "'");
  }
  face->charmap = nullptr;  // FreeType makes one up from the glyphs' names
  std::shared_ptr<cairo_font_face_t> opened(
      cairo_ft_font_face_create_for_ft_face(face, FT_LOAD_NO_HINTING), cairo_font_face_destroy);
  static const cairo_user_data_key_t key{};
  check_cairo(cairo_font_face_set_user_data(opened.get(), &key, source.release(), [](void* held) {
    delete static_cast<FaceSource*>(held);
  }));
  return opened;
}

}  // namespace

void check_cairo(cairo_status_t status) {
  if (status != CAIRO_STATUS_SUCCESS) {
    throw Error(std::string("drawing failed: ") + cairo_status_to_string(status));
  }
}

void trace_path(cairo_t* cairo, const Path& path, const Transform& transform) {
  auto next = [&, point = path.points.begin()]() mutable { return transform(*point++); };
  for (const Path::Verb verb : path.verbs) {
    if (verb == Path::Verb::close) {
      cairo_close_path(cairo);
      continue;
    }
    const Point a = next();
    if (verb == Path::Verb::move) {
      cairo_move_to(cairo, a.x, a.y);
    } else if (verb == Path::Verb::line) {
      cairo_line_to(cairo, a.x, a.y);
    } else {
      const Point b = next();
      const Point c = next();
      cairo_curve_to(cairo, a.x, a.y, b.x, b.y, c.x, c.y);
    }
  }
}

void CairoPainter::paint(cairo_surface_t* surface, const Drawing& drawing, Point scale) {
  const std::unique_ptr<cairo_t, decltype(&cairo_destroy)> context(cairo_create(surface),
                                                                   cairo_destroy);
  const Budget budget;
  cairo_ = context.get();
  zoom_ = 1;
  place_ = {};
  cairo_scale(cairo_, scale.x, scale.y);
  if (text_ == Text::outlines) {
    cairo_clip_extents(cairo_, &seen_.left, &seen_.top, &seen_.right, &seen_.bottom);
    seen_ = seen_.grown(2 / scale.y);
    // On a page for print no eye makes out a pixel, as it does on a token for a screen.
    if (scale.y >= fine_dpi / points_per_inch && seen_.width() * scale.x >= fine_width) {
      cairo_set_antialias(cairo_, CAIRO_ANTIALIAS_FAST);
      cairo_set_tolerance(cairo_, pixels_a_curve_may_stray);
    }
  }
  cairo_set_line_cap(cairo_, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join(cairo_, CAIRO_LINE_JOIN_ROUND);
  if (text_ == Text::tagged) cairo_tag_begin(cairo_, "Sect", nullptr);
  paint(drawing);
  for (const auto& [rect, address] :
       text_ == Text::tagged ? links_in(drawing) : std::vector<Link>{}) {
    const std::string target = fmt::format("uri='{}' rect=[{:.2f} {:.2f} {:.2f} {:.2f}]", address,
                                           rect.left, rect.top, rect.width(), rect.height());
    cairo_tag_begin(cairo_, CAIRO_TAG_LINK, target.c_str());
    cairo_tag_end(cairo_, CAIRO_TAG_LINK);
  }
  if (text_ == Text::tagged) cairo_tag_end(cairo_, "Sect");
  check_cairo(cairo_status(cairo_));
}

// Ends the paragraph that is open, and starts one with this role unless it is empty.
void CairoPainter::tag(const std::string& role) {
  if (text_ != Text::tagged) return;
  if (!open_tag_.empty()) cairo_tag_end(cairo_, open_tag_.c_str());
  open_tag_ = role;
  if (!role.empty()) cairo_tag_begin(cairo_, role.c_str(), nullptr);
}

void CairoPainter::paint(const Drawing& drawing) {
  for (const Mark& mark : drawing.marks) {
    const auto* run = std::get_if<GlyphRun>(&mark);
    if (run == nullptr || !run->role.empty()) tag(run == nullptr ? "" : run->role);
    std::visit([&](const auto& each) { paint(each); }, mark);
  }
  tag({});
}

// Most of a page lies outside any one band of it.
bool CairoPainter::is_unseen(const Rect& bounds) const {
  return text_ == Text::outlines && !place_.around(bounds).overlaps(seen_);
}

// No contour bears on what lies outside its own bounds.
Path CairoPainter::seen_of(const Path& path, double margin) const {
  Budget::spend_steps(1 + path.points.size() / 16);
  Path seen;
  auto point = path.points.begin();
  for (auto verb = path.verbs.begin(); verb != path.verbs.end();) {
    const auto end = std::find(verb + 1, path.verbs.end(), Path::Verb::move);
    const auto first = point;
    Rect bounds = Rect::none();
    for (auto each = verb; each != end; ++each) {
      for (int count = Path::points_of(*each); count > 0; --count) bounds.include(*point++);
    }
    if (!is_unseen(bounds.grown(margin))) {
      seen.verbs.insert(seen.verbs.end(), verb, end);
      seen.points.insert(seen.points.end(), first, point);
    }
    verb = end;
  }
  return seen;
}

void CairoPainter::paint(const Fill& fill) {
  const Path path = seen_of(fill.path, 0);
  if (path.empty()) return;
  use(fill.color);
  pay_for(path);
  trace(path);
  cairo_set_fill_rule(cairo_, fill.even_odd ? CAIRO_FILL_RULE_EVEN_ODD : CAIRO_FILL_RULE_WINDING);
  cairo_fill(cairo_);
  cairo_set_fill_rule(cairo_, CAIRO_FILL_RULE_WINDING);
}

void CairoPainter::paint(const Stroke& stroke) {
  const Path path = seen_of(stroke.path, stroke.width);
  if (path.empty()) return;
  use(stroke.color);
  pay_for(path, stroke.width, stroke.dashes.empty() ? 0 : stroke.dashes.back());
  trace(path);
  // cairo's round pen has the more corners the wider it is.
  cairo_set_line_width(cairo_, std::min(stroke.width, longest_side / zoom_));
  cairo_set_dash(cairo_, stroke.dashes.data(), static_cast<int>(stroke.dashes.size()), 0);
  cairo_stroke(cairo_);
}

void CairoPainter::paint(const GlyphRun& run) {
  use(run.color);
  if (text_ == Text::tagged) return show_text(run);
  constexpr double ems_a_glyph_may_reach = 3;
  Rect line = Rect::none();
  for (const GlyphRun::Glyph& glyph : run.glyphs) line.include(glyph.at);
  Budget::spend_steps(1 + run.glyphs.size() / 16);
  if (is_unseen(line.grown(ems_a_glyph_may_reach * std::abs(run.size)))) return;
  // A letter is about a square of its size, with a few strokes down it.
  const double side = std::min(longest_side, std::abs(run.size * zoom_));
  Budget::spend_steps(run.glyphs.size() * static_cast<std::size_t>(30 + side * (4 + side / 50)));
  if (stamp_glyphs(cairo_, run)) return;
  for (const GlyphRun::Glyph& glyph : run.glyphs) {
    const auto [outline, fresh] = outlines_.try_emplace({run.font, glyph.id});
    if (fresh) outline->second = run.font->outline(glyph.id);
    trace(outline->second, Transform::place(glyph.at, 0, {run.size, run.size}));
  }
  cairo_fill(cairo_);
}

void CairoPainter::paint(const Group& group) {
  const auto& [x, y, origin] = group.transform;
  const cairo_matrix_t matrix{x.x, x.y, y.x, y.y, origin.x, origin.y};
  Budget::spend_steps(1 + group.clip.points.size() / 16);
  if (!group.clip.empty() && is_unseen(group.transform.around(group.clip.bounds()))) return;
  const Transform outer_place = std::exchange(place_, place_ * group.transform);
  cairo_save(cairo_);
  cairo_transform(cairo_, &matrix);
  const double outer_zoom = std::exchange(zoom_, zoom_ * std::sqrt(std::abs(cross(x, y))));
  if (!group.clip.empty()) {
    pay_for(group.clip);
    trace(group.clip);
    cairo_clip(cairo_);
  }
  paint(*group.content);
  zoom_ = outer_zoom;
  place_ = outer_place;
  cairo_restore(cairo_);
}

// Clusters tie glyphs to their text, so that ligatures can be searched and copied.
void CairoPainter::show_text(GlyphRun run) {
  add_space_after(run);
  if (Path accents = take_accents(run); !accents.empty())
    paint(Fill{std::move(accents), run.color});
  std::string text;
  std::vector<cairo_glyph_t> glyphs;
  std::vector<cairo_text_cluster_t> clusters;
  std::size_t map = 0;
  const auto flush = [&] {
    if (glyphs.empty()) return;
    use(*run.font, map, run.size);
    cairo_show_text_glyphs(cairo_, text.data(), static_cast<int>(text.size()), glyphs.data(),
                           static_cast<int>(glyphs.size()), clusters.data(),
                           static_cast<int>(clusters.size()), {});
    text.clear();
    glyphs.clear();
    clusters.clear();
  };
  TextMaps& known = texts_[run.font];
  const std::vector<std::string_view> texts = texts_of_glyphs(run);
  for (std::size_t i = 0; i < texts.size(); ++i) {
    const GlyphRun::Glyph& glyph = run.glyphs[i];
    if (!texts[i].empty()) {
      const std::size_t wanted = known.add(glyph.id, texts[i]).value_or(0);
      if (wanted != map) flush();
      map = wanted;
      text += texts[i];
      clusters.push_back({static_cast<int>(texts[i].size()), 0});
    }
    glyphs.push_back({glyph.id, glyph.at.x, glyph.at.y});
    ++clusters.back().num_glyphs;
  }
  flush();
}

void CairoPainter::use(const Font& font, std::size_t map, double size) {
  auto& face = faces_[{&font, map}];
  if (!face) face = open_face(font);
  cairo_set_font_face(cairo_, face.get());
  cairo_set_font_size(cairo_, size);
}

// A drawing that recurs was paid for once, but is painted every time. A raster costs by the area
// that a path covers and by how far its edges run down the page, the more so where they crowd,
// since cairo keeps each row's edges sorted. The other surfaces keep every point.
void CairoPainter::pay_for(const Path& path, double pen, double dash) const {
  const std::vector<Point>& points = path.points;
  Budget::spend_steps(1 + points.size());
  if (text_ != Text::outlines) return Budget::spend_bytes(40 * points.size());
  if (points.empty()) return;
  const auto on_page = [&](double units) { return std::min(longest_side, units * zoom_); };
  const std::size_t stride = points.size() < 30 ? 1 : 3;  // most are the handles of curves
  Rect box = Rect::at(points.front(), {});
  double fall = 0;
  for (std::size_t i = stride; i < points.size(); i += stride) {
    const Point move = points[i] - points[i - stride];
    box.include(points[i]);
    fall += on_page(std::abs(move.y));
    // The pen leaves a round mark at every joint and every dash.
    if (pen > 0) fall += 2 * on_page(pen) * (1 + (dash > 0 ? length(move) / dash : 0));
  }
  const double height = on_page(box.height() + pen);
  const double crowding = fall / (height + 1);
  const double cost = fall * (2 + crowding / 20) + on_page(box.width() + pen) * height / 50;
  const double in_band = std::min(1.0, seen_.height() / (height + 1));
  Budget::spend_steps(static_cast<std::size_t>(std::min(1e15, std::abs(cost * in_band))));
}

void CairoPainter::use(Color color) {
  cairo_set_source_rgb(cairo_, color.red / 255.0, color.green / 255.0, color.blue / 255.0);
}

}  // namespace goblinpress
