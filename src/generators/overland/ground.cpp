#include "generators/overland/ground.hpp"

#include <array>

#include "ink/ribbon.hpp"

namespace goblinpress {
namespace {

Path joined(const std::vector<Curve>& curves, bool closed) {
  Path path;
  for (const Curve& curve : curves) path.append(closed ? closed_path(curve) : open_path(curve));
  return path;
}

// Level strokes off every shore, longest where the bank throws its shadow, and ripples further out.
Drawing ripples(const Landscape& landscape, const std::vector<Curve>& shores, Color color,
                Stream& stream) {
  Fill strokes{{}, color};
  // Where there is shore everywhere, less of it is enough.
  const bool sparse = landscape.kind.sodden || landscape.kind.cover == Cover::sea;
  for (const Curve& shore : shores) {
    for (const auto& [at, tangent] : samples(shore, sparse ? 11 : 7)) {
      if (std::abs(tangent.y) < .35) continue;
      const bool to_the_right =
          landscape.water(at + Point{8, 0}) > landscape.water(at - Point{8, 0});
      const double reach = stream.real(.6, 1.2) * (to_the_right ? 7 : -12) *
                           (!sparse && landscape.deep(at) > -14 ? 2 : 1);
      add_wedge(strokes.path, at, at + Point{reach, 0}, 2);
    }
  }
  Drawing drawing{{std::move(strokes)}};
  if (landscape.kind.sodden) return drawing;
  drawing.marks.emplace_back(
      Stroke{joined(landscape.water.contours(19), true), color, 1.1, {46, 17, 21, 26}});
  drawing.marks.emplace_back(
      Stroke{joined(landscape.water.contours(34), true), color, .9, {26, 48, 12, 30}});
  return drawing;
}

Path grid_ticks(const Grid& grid) {
  constexpr double arm = 5.5;
  Path path;
  for (const Cell cell : grid.cells()) {
    if (cell.row == 0 || cell.column == 0) continue;
    const Point corner{cell.column * cell_size, cell.row * cell_size};
    for (const Point half : {Point{arm, 0}, Point{0, arm}}) {
      path.move(corner - half);
      path.line(corner + half);
    }
  }
  return path;
}

// Bundles of three strokes at odd angles, just inside the rock.
Path hatching(const Landscape& landscape, const std::vector<Curve>& walls, Stream& stream) {
  const Rect frame = Rect::at({}, landscape.size).grown(8);
  Path path;
  for (const Curve& wall : walls) {
    for (const auto& [at, tangent] : samples(wall, 21)) {
      if (!frame.overlaps(Rect::at(at, {}))) continue;
      const Point side = across(tangent) * 10;
      const Point inward = landscape.high(at + side) > landscape.high(at - side) ? side : -side;
      const Point way = heading(angle_of(inward) + stream.real(-65, 65));
      for (const double offset : {-5.5, 0.0, 5.5}) {
        const Point middle = at + inward + across(way) * offset;
        path.move(middle - way * 9);
        path.line(middle + way * stream.real(6, 12));
      }
    }
  }
  return path;
}

// In short straight runs, which tells a rock face from a shore.
Curve chiselled(const Curve& smooth, Stream& stream) {
  std::vector<Knot> knots;
  for (const auto& [at, tangent] : samples(smooth, std::min(span(smooth) / 6, 25.0))) {
    const double forward = stream.real(-6, 6);
    knots.push_back({at + tangent * forward + across(tangent) * stream.real(-3.5, 3.5), true});
  }
  return spline(knots, true);
}

void add_rounded(Path& path, const Rect& rect, double radius) {
  const std::array<Point, 4> corners{
      {rect.corner(), {rect.right, rect.top}, {rect.right, rect.bottom}, {rect.left, rect.bottom}}};
  Point way{0, -1};
  path.move(corners[3] + way * radius);
  for (const Point corner : corners) {
    path.line(corner - way * radius);
    way = across(way);
    path.curve(corner, corner, corner + way * radius);
  }
  path.close();
}

class GroundPainter {
 public:
  GroundPainter(const Landscape& landscape, const Value& look, const Scope& colors,
                const Inking& inking, Stream stream)
      : land_(landscape), look_(look), colors_(colors), inking_(inking), stream_(stream) {}

  Drawing paint() {
    if (!inking_.line_only) wash();
    add_drifts();
    if (!inking_.line_only) wash_patches();
    add_blocks();
    if (!land_.has_legs) add_trails();
    const std::vector<Curve> shores = land_.water.contours();
    add_water(shores);
    add(Stroke{grid_ticks(land_.grid), line(color("grid_tick")), inking_.line_only ? .7 : 1.2, {}});
    outline(shores, land_.kind.sodden ? 2 : 2.7);
    if (land_.kind.cover == Cover::rock) add_rock();
    if (land_.has_legs) add_trails();
    return std::move(drawing_);
  }

 private:
  Color color(std::string_view name) const { return Color::from(colors_.at(name)); }
  Color line(Color usual) const { return inking_.line_only ? inking_.ink : usual; }
  void add(Mark mark) { drawing_.marks.push_back(std::move(mark)); }

  void outline(const std::vector<Curve>& curves, double width, Point by = {}) {
    Sketch lines;
    for (const Curve& curve : curves)
      lines.emplace_back(Line{moved(curve, by), inking_.ink, width, 1});
    drawing_.add_group(ink(lines, inking_, stream_), {});
  }

  void wash() {
    Fill whole{{}, color("ground")};
    whole.path.rectangle(Rect::at({}, land_.size));
    add(std::move(whole));
    if (land_.kind.cover != Cover::blocks) return;
    Path streets;
    for (const DrawnTrail& way : land_.trails) {
      if (!way.risky) streets.append(open_path(way.curve));
    }
    add(Stroke{streets, color("white"), 44, {}});
  }

  // Long tongues of a second colour, as of blown sand or moss.
  void add_drifts() {
    if (!land_.has_legs || look_.find("drift") == nullptr) return;
    Stream stream = stream_.fork("drifts");
    const Noise noise(330, stream);
    const DistanceField drifts(land_.size, [&](Point p) {
      return noise({p.x * .55, p.y * 1.25 + p.x * .2});
    });
    const Path edges = joined(drifts.contours(.12), true);
    if (!inking_.line_only) add(Fill{edges, color("drift"), true});
    add(Stroke{edges,
               line(mix(color("drift"), shade(color("drift")), .8)),
               inking_.line_only ? .7 : 1.3,
               {0, 7, 0, 7, 0, 7, 34, 60}});
  }

  void wash_patches() {
    const Cover cover = land_.kind.cover;
    if (cover != Cover::blocks) {
      const Path greens = joined(land_.green.contours(-6), true);
      add(Fill{greens, color("green"), true});
      add(Stroke{greens, mix(color("green"), color("leaf"), .9), 2.2, {0, 9}});
    }
    if (cover != Cover::blocks && cover != Cover::rock)
      add(Fill{joined(land_.high.contours(-8), true), color("rock"), true});
    if (!land_.has_legs || cover == Cover::sea) return;
    add(Fill{joined(land_.rough.contours(), true),
             look_.find("mud") == nullptr ? mix(color("ground"), color("wood"), .25) : color("mud"),
             true});
  }

  void add_blocks() {
    for (const bool park : {false, true}) {
      Path kerbs;
      for (const CityBlock& block : land_.blocks) {
        if (block.park == park) add_rounded(kerbs, block.rect, 13);
      }
      if (kerbs.empty()) continue;
      const Color tone = color(park ? "green" : "rock");
      add(Fill{kerbs, inking_.area(tone)});
      add(Stroke{kerbs, line(mix(tone, inking_.ink, .5)), inking_.line_only ? 1 : 1.5, {}});
    }
  }

  void add_water(const std::vector<Curve>& shores) {
    const Path wet = joined(shores, true);
    if (land_.kind.cover == Cover::sea && !inking_.line_only) {
      add(Fill{wet, mix(color("water"), color("white"), .5), true});
      add(Fill{joined(land_.water.contours(19), true), color("water"), true});
    } else {
      add(Fill{wet, inking_.area(color("water")), true});
    }
    if (land_.has_legs && shores.empty()) return;
    drawing_.add_group(
        ripples(land_, shores, line(mix(color("water"), color("ripple"), .7)), stream_), {}, wet);
  }

  // The rock is drawn twice, one above the other, so that its south faces show as walls.
  void add_rock() {
    constexpr Point rise{0, -7};
    std::vector<Curve> walls = land_.high.contours();
    for (Curve& wall : walls) wall = chiselled(wall, stream_);
    const Path rock = joined(walls, true);
    Path foot;
    foot.append(rock, Transform::place(-rise));
    Path top;
    top.append(rock, Transform::place(rise));
    add(Fill{foot, inking_.line_only ? color("white") : shade(color("rock")), true});
    add(Stroke{foot, inking_.ink, 1.3, {}});
    add(Fill{top, inking_.line_only ? color("white") : color("rock"), true});
    drawing_.add_group({{Stroke{hatching(land_, walls, stream_),
                                line(mix(shade(color("rock")), inking_.ink, .3)),
                                1.2,
                                {}}}},
                       Transform::place(rise), rock);
    outline(walls, 3, rise);
  }

  void add_trails() {
    Path safe;
    Path risky;
    for (const DrawnTrail& way : land_.trails)
      (way.risky ? risky : safe).append(open_path(way.curve));
    if (look_.get("roads", false).boolean()) {
      add(Stroke{safe, inking_.ink, 16, {}});
      add(Stroke{safe, color("white"), 12, {}});
      add(Stroke{safe, line(color("road_line")), 2.4, {5, 8}});
    } else {
      add(Stroke{safe, line(color("trail")), 6, {0, 11.5}});
    }
    if (!risky.empty()) add(Stroke{risky, inking_.ink, 3.8, {13, 10}});
  }

  const Landscape& land_;
  const Value& look_;
  const Scope& colors_;
  const Inking& inking_;
  Stream stream_;
  Drawing drawing_;
};

}  // namespace

Drawing draw_ground(const Landscape& landscape, const Value& look, const Scope& colors,
                    const Inking& inking, Stream stream) {
  return GroundPainter(landscape, look, colors, inking, stream).paint();
}

}  // namespace goblinpress
