#include "ink/pen.hpp"

#include <utility>

#include "base/budget.hpp"
#include "base/error.hpp"

namespace goblinpress {
namespace {

// One field moves everything, so edges waver and still meet.
inline Point trembled(Point point, double wobble) {
  const Pair at = pair_of(point);
  const Pair swapped{point.y, point.x};
  return point_of(at + wave(swapped * Pair{.13, .12} + at * Pair{.05, -.04} + Pair{0, 2}) * wobble);
}

// Whether its ends head more than a right angle apart.
bool turns_back(const Cubic& cubic) {
  const Point start = cubic.leaving - cubic.from;
  const Point end = cubic.to - cubic.arriving;
  return dot(start, end) <= 0 && dot(unit(start), unit(end)) < -.2;
}

}  // namespace

Pen::Undo::~Undo() {
  pen_.layer_ = layer_;
  while (pen_.levels_.size() > levels_) pen_.levels_.pop_back();
  pen_.levels_.back().transform = transform_;
}

Pen::Undo Pen::at(Point where, double degrees, Point scale) {
  Transform& transform = levels_.back().transform;
  return {*this, [&] { transform = transform * Transform::place(where, degrees, scale); }};
}

Pen::Undo Pen::warp(Warp warp) {
  return {*this, [&] { levels_.push_back({{}, std::move(warp)}); }};
}

Pen::Undo Pen::onto(Sketch& layer) {
  return {*this, [&] { layer_ = &layer; }};
}

Point Pen::world(Point point) const {
  for (std::size_t i = levels_.size(); i-- > 0;) {
    point = levels_[i].transform(point);
    if (levels_[i].warp) point = levels_[i].warp(point);
  }
  return point;
}

Curve Pen::trace(const Curve& curve) const {
  // A piece must be short enough to follow the wobble, and straight enough to be offset.
  constexpr double longest_piece = 38;
  constexpr double longest_cubic = 50'000;
  // A piece, with the fill, clip and outline that it will become.
  constexpr std::size_t bytes_a_piece = 512;
  const bool warped = levels_.size() > 1;
  const Transform place = levels_.back().transform;
  const double wobble = wobble_;
  const auto placed = [&](const Cubic& c) {
    if (!warped)
      return Cubic{place(c.from), place(c.leaving), place(c.arriving), place(c.to), c.corner};
    return Cubic{world(c.from), world(c.leaving), world(c.arriving), world(c.to), c.corner};
  };
  Curve traced;
  traced.reserve(2 * curve.size());
  for (const Cubic& cubic : curve) {
    const Cubic rough = placed(cubic);
    const double size = rough.span();
    if (!(size < longest_cubic && std::abs(rough.from.x) + std::abs(rough.from.y) < farthest_drawn))
      throw Error(too_large_to_draw);
    const int pieces = size > longest_piece ? static_cast<int>(std::ceil(size / longest_piece))
                                            : 1 + static_cast<int>(turns_back(rough));
    Budget::spend_bytes(bytes_a_piece * pieces);
    for (int i = 0; i < pieces; ++i) {
      const Cubic piece =
          pieces == 1 ? rough : placed(cubic.piece(1.0 * i / pieces, (i + 1.0) / pieces));
      traced.push_back({trembled(piece.from, wobble), trembled(piece.leaving, wobble),
                        trembled(piece.arriving, wobble), trembled(piece.to, wobble),
                        piece.corner});
    }
  }
  Budget::spend_steps(8 * traced.size());
  return traced;
}

std::shared_ptr<Form> Pen::add_form(Form form) {
  auto added = std::make_shared<Form>(std::move(form));
  add(added);
  return added;
}

}  // namespace goblinpress
