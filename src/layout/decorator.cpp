#include "layout/decorator.hpp"

#include <span>
#include <utility>

#include "ink/curve.hpp"

namespace goblinpress {
namespace {

Path rounded_rectangle(const Rect& rect, double radius) {
  constexpr double handle = .4477;  // from the corner, for a quarter circle
  Path path;
  radius = std::min({radius, rect.width() / 2, rect.height() / 2});
  if (radius <= 0) {
    path.rectangle(rect);
    return path;
  }
  Point along{radius, 0};
  path.move(rect.corner() + along);
  for (const Point corner : {Point{rect.right, rect.top}, Point{rect.right, rect.bottom},
                             Point{rect.left, rect.bottom}, rect.corner()}) {
    const Point onward = across(along);
    path.line(corner - along);
    path.curve(corner - along * handle, corner + onward * handle, corner + onward);
    along = onward;
  }
  path.close();
  return path;
}

// The box's edge, or the edge that is left inside a border.
Path edge_of(const Decoration& decoration, const Rect& box, const Edges& inset = {}) {
  const Rect rect = inset.inside(box);
  if (rect.empty()) return {};
  if (decoration.oval)
    return closed_path(oval(rect.centre(), {rect.width() / 2, rect.height() / 2}));
  const double shorter = std::min(box.width(), box.height());
  return rounded_rectangle(
      rect, std::min(decoration.radius.within(shorter), shorter / 2) - inset.least());
}

void paint_background(Composed& out, const Decoration& decoration, const Rect& box,
                      const Theme& theme) {
  if (!decoration.background) return;
  const Rect rect = decoration.spread.outside(box);
  const Color color = theme.line_only() ? Color{255, 255, 255} : *decoration.background;
  out.drawing.marks.emplace_back(Fill{edge_of(decoration, rect), color});
  out.swatches.push_back({rect, color});
}

// Readers of a PDF show a hairline where a ring has no width, so open sides are left out.
Path strips_along(const Rect& box, const Edges& widths) {
  const Rect inner = widths.inside(box);
  Path path;
  for (const Rect& strip : {Rect{box.left, box.top, box.right, inner.top},
                            Rect{inner.right, box.top, box.right, box.bottom},
                            Rect{box.left, inner.bottom, box.right, box.bottom},
                            Rect{box.left, box.top, inner.left, box.bottom}}) {
    if (!strip.empty()) path.rectangle(strip);
  }
  return path;
}

// In line only, a thin outline stands in for a fill, unless that is the whole page's.
void paint_border(Composed& out, const Decoration& decoration, const Rect& box,
                  const Theme& theme) {
  constexpr double thin = .4;
  const bool stands_in = theme.line_only() && decoration.background && !decoration.whole_page &&
                         decoration.border.most() == 0;
  const Edges widths = stands_in ? Edges{thin, thin, thin, thin} : decoration.border;
  if (widths.most() == 0) return;
  const Color color = theme.line_only() ? theme.ink() : decoration.border_color;
  if (widths.least() == 0 && !decoration.shaped()) {
    out.drawing.marks.emplace_back(Fill{strips_along(box, widths), color});
    return;
  }
  Fill ring{edge_of(decoration, box), color, true};
  ring.path.append(edge_of(decoration, box, widths));
  out.drawing.marks.emplace_back(std::move(ring));
}

// Quarter turns are exact, so that edges stay true.
Transform turn_about(Point centre, double degrees) {
  Point direction = heading(degrees);
  if (std::fmod(degrees, 90) == 0) direction = {std::round(direction.x), std::round(direction.y)};
  Transform turn{direction, across(direction), {}};
  turn.origin = centre - turn(centre);
  return turn;
}

}  // namespace

void decorate(Composed& out, const Decoration& decoration, const Rect& rect, const Theme& theme,
              const std::function<void(const Rect&)>& draw_content) {
  const Size lying{rect.height(), rect.width()};
  const Rect box = decoration.sideways()
                       ? Rect::at(rect.centre() - Point{lying.width, lying.height} * .5, lying)
                       : rect;
  const std::size_t first_spot = out.spots.size();
  const std::size_t first_swatch = out.swatches.size();
  Drawing before = std::exchange(out.drawing, {});
  paint_background(out, decoration, box, theme);
  Drawing beneath = std::exchange(out.drawing, {});
  draw_content(box);
  beneath.add_group(std::move(out.drawing), {},
                    decoration.shaped() ? edge_of(decoration, box) : Path{});
  out.drawing = std::move(beneath);
  paint_border(out, decoration, box, theme);
  if (!decoration.link.empty()) out.drawing.marks.emplace_back(Link{box, decoration.link});

  const Transform turn = turn_about(rect.centre(), decoration.degrees);
  before.add_group(std::move(out.drawing), turn);
  out.drawing = std::move(before);
  // Words are edited in place only where they stand upright.
  if (decoration.degrees != 0) out.spots.resize(first_spot);
  const bool square = !decoration.shaped() && std::fmod(decoration.degrees, 90) == 0;
  for (Swatch& swatch : std::span(out.swatches).subspan(first_swatch)) {
    if (!square && !swatch.shape) swatch.shape = box;
    swatch = swatch.placed(turn);
  }
}

}  // namespace goblinpress
