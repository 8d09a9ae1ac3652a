#include "page/bleed.hpp"

#include "base/budget.hpp"

namespace goblinpress {
namespace {

constexpr double touching = .05;  // points

// Draws `reach` back to the middle of the gap between two pieces, on the axis that parts them most.
void keep_clear(Rect& reach, const Rect& own, const Rect& other) {
  const double beside = std::max(other.left - own.right, own.left - other.right);
  const double above = std::max(other.top - own.bottom, own.top - other.bottom);
  if (std::max(beside, above) < -touching) return;  // it is the panel that this piece lies in
  const double half = std::max({beside, above, 0.0}) / 2;
  if (!reach.overlaps(other.grown(half - touching))) return;
  if (beside > above && other.left > own.left) {
    reach.right = own.right + half;
  } else if (beside > above) {
    reach.left = own.left - half;
  } else if (other.top > own.top) {
    reach.bottom = own.bottom + half;
  } else {
    reach.top = own.top - half;
  }
}

bool in_line(const Rect& one, const Rect& other) {
  const Rect inner = one.grown(-touching);
  return (inner.left < other.right && other.left < inner.right) ||
         (inner.top < other.bottom && other.top < inner.bottom);
}

Rect reach_of(const Cutout& own, const std::vector<Cutout>& all, double bleed) {
  Budget::spend_steps(all.size());
  Rect reach = own.rect.grown(bleed);
  // Those at its corners come last, since by then most of them are out of reach.
  for (const bool lined_up : {true, false}) {
    for (const Cutout& other : all) {
      if (&other != &own && in_line(own.rect, other.rect) == lined_up)
        keep_clear(reach, own.rect, other.rect);
    }
  }
  return reach;
}

// Each side that lies on the piece's edge moves out to the reach.
Rect run_out(const Rect& rect, const Rect& piece, const Rect& reach) {
  const Rect inner = piece.grown(-touching);
  return {rect.left < inner.left ? reach.left : rect.left,
          rect.top < inner.top ? reach.top : rect.top,
          rect.right > inner.right ? reach.right : rect.right,
          rect.bottom > inner.bottom ? reach.bottom : rect.bottom};
}

// A picture goes on as far as it can, and then as its own reflection.
void add_picture_around(Drawing& drawing, const Swatch& swatch, const Rect& grown) {
  const Rect& whole = swatch.picture->rect;
  Drawing tiles;
  for (const double across : {-1, 0, 1}) {
    for (const double down : {-1, 0, 1}) {
      const Point mirror =
          whole.centre() + Point{across * whole.width(), down * whole.height()} * .5;
      const Transform place =
          swatch.picture_place *
          Transform::place(mirror, 0, {across == 0 ? 1. : -1, down == 0 ? 1. : -1}) *
          Transform::place(-mirror);
      if (place.around(whole).overlaps(grown.grown(-touching)))
        tiles.add_group({{*swatch.picture}}, place);
    }
  }
  // The hole runs the other way round. Without it, what is translucent would be painted twice.
  const Rect hole = swatch.rect.grown(-4 * touching);
  Path ring;
  ring.rectangle(grown);
  ring.rectangle({hole.right, hole.top, hole.left, hole.bottom});
  drawing.add_group(std::move(tiles), {}, std::move(ring));
}

}  // namespace

Drawing backgrounds_run_out(const std::vector<Cutout>& cutouts, double bleed) {
  Drawing drawing;
  for (const Cutout& cutout : cutouts) {
    if (bleed <= 0 || cutout.swatches.empty()) continue;
    const Rect reach = reach_of(cutout, cutouts, bleed);
    for (const Swatch& swatch : cutout.swatches) {
      const Rect grown = run_out(swatch.rect, cutout.rect, reach);
      // A rounded shape keeps its corners, unless they are the piece's own and will be cut away.
      if (grown == swatch.rect || grown.empty() ||
          (swatch.shape && run_out(*swatch.shape, cutout.rect, reach) != reach))
        continue;
      if (swatch.picture) {
        add_picture_around(drawing, swatch, grown);
        continue;
      }
      Fill fill{{}, swatch.color};
      fill.path.rectangle(grown);
      drawing.marks.emplace_back(std::move(fill));
    }
  }
  return drawing;
}

}  // namespace goblinpress
