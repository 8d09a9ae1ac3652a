#include "ink/ink.hpp"

#include "base/budget.hpp"
#include "ink/ribbon.hpp"

namespace goblinpress {
namespace {

constexpr Color white{255, 255, 255};
constexpr Point shadow_side{-.75, .66};
constexpr double hatch_spacing = 5;
constexpr double hatch_width = 1.9;

class Inker {
 public:
  Inker(const Inking& inking, Stream stream) : inking_(inking), stream_(stream) {}

  void add(Drawing& drawing, const Sketch& sketch) {
    for (const Shape& shape : sketch)
      std::visit([&](const auto& each) { add(drawing, each); }, shape);
  }

 private:
  // Strokes in a row of one colour share a path. Only ribbons may, as they all wind the same way.
  Path& strokes(Drawing& drawing, Color color) {
    if (last_strokes_ != std::pair(&drawing, drawing.marks.size()) ||
        std::get<Fill>(drawing.marks.back()).color != color) {
      drawing.marks.emplace_back(Fill{{}, color});
      last_strokes_ = {&drawing, drawing.marks.size()};
    }
    return std::get<Fill>(drawing.marks.back()).path;
  }

  auto pressure(double width) {
    const double slow = stream_.real(0, 7);
    const double quick = stream_.real(0, 7);
    return [slow, quick, full = width * inking_.weight,
            unevenness = inking_.unevenness](double distance) {
      return full * (1 + unevenness * (.27 * wave(slow + distance * .076) +
                                       .1 * wave(quick + distance * .14)));
    };
  }

  void add(Drawing& drawing, const Line& line) {
    const auto pressed = pressure(line.width);
    const double total = std::max(span(line.curve), 1e-6);
    add_ribbon(
        strokes(drawing, inking_.stroke(line.color, line.width)), line.curve,
        [&](double distance, Point /*tangent*/) {
          // It swells early and trails off, as a brush does.
          const double along = std::min(distance / total, 1.0);
          const double swell = std::max(0.0, wave(std::numbers::pi * along * (1.25 - .25 * along)));
          return pressed(distance) * (line.ends + (1 - line.ends) * swell * (1.2 - .2 * swell));
        });
  }

  void add(Drawing& drawing, const Blob& blob) const {
    drawing.marks.emplace_back(Fill{closed_path(blob.curve), inking_.area(blob.color)});
  }

  void add(Drawing& drawing, const Dots& dots) const {
    if (dots.spacing > 0)
      Budget::spend_steps(
          static_cast<std::size_t>(4 * span(dots.curve) / std::max(dots.spacing, .5)));
    drawing.marks.emplace_back(Stroke{
        open_path(dots.curve), inking_.stroke(dots.color, dots.width), dots.width,
        dots.spacing > 0 ? std::vector{0, std::max(dots.spacing, .5)} : std::vector<double>{}});
  }

  void add(Drawing& drawing, const Fringe& fringe) {
    const double outward = -winding(fringe.curve);
    for (const Sample& edge : samples(fringe.curve, hatch_spacing)) {
      if (across(edge.tangent).y * outward < .5) continue;
      const Point tip = edge.at + heading(112) * (fringe.depth * stream_.real(.8, 1.25));
      add_wedge(strokes(drawing, inking_.ink), edge.at, tip, hatch_width * inking_.weight);
    }
  }

  void add(Drawing& drawing, const std::shared_ptr<Form>& form) {
    Path shape = closed_path(form->curve);
    Drawing inside;
    inside.marks.reserve(form->tints.size() + form->shadows.size() + form->marks.size() +
                         (form->rim != 0 || form->hatch > 0 ? 2 : 0));
    if (!inking_.line_only) shade_in(inside, *form, shape);
    if (form->hatch > 0) hatch(inside, *form);
    if (!form->marks.empty()) add_within(inside, form->marks, shape.bounds());
    last_strokes_ = decltype(last_strokes_){};
    Path clip = inside.marks.empty() ? Path{} : shape;
    drawing.marks.emplace_back(Fill{std::move(shape), inking_.area(form->fill)});
    drawing.add_group(std::move(inside), {}, std::move(clip));
    if (form->width > 0) outline(strokes(drawing, inking_.ink), *form);
  }

  // A figure in a medallion is mostly outside it.
  void add_within(Drawing& drawing, const Sketch& sketch, const Rect& seen) {
    for (const Shape& shape : sketch) {
      if (reach(shape, inking_.weight).overlaps(seen))
        std::visit([&](const auto& each) { add(drawing, each); }, shape);
    }
  }

  void shade_in(Drawing& inside, const Form& form, const Path& shape) const {
    for (const Blob& tint : form.tints) add(inside, tint);
    if (form.rim != 0) {
      // All that lies outside a copy nudged toward the light.
      Fill rim{closed_path(form.curve, shadow_side * -form.rim), shade(form.fill), true};
      rim.path.rectangle(shape.bounds().grown(std::abs(form.rim) + 1));
      inside.marks.emplace_back(std::move(rim));
    }
    for (const Curve& shadow : form.shadows)
      inside.marks.emplace_back(Fill{closed_path(shadow), shade(form.fill)});
  }

  void hatch(Drawing& drawing, const Form& form) {
    const double outward = -winding(form.curve);
    const Point slant = heading(-53);
    double phase = stream_.real(0, 7);
    step_along(form.curve, hatch_spacing, [&](const Cubic& edge, double t) {
      phase += .4;
      if (wave(phase) < -.45) return;
      const Point normal = across(edge.tangent(t)) * outward;
      const double shaded = dot(normal, shadow_side);
      if (shaded < .45) return;
      const Point root = edge.at(t);
      const Point direction = unit(normal * -.55 + slant);
      const Point tip = root + direction * (form.hatch * shaded * stream_.real(.8, 1.3));
      add_wedge(strokes(drawing, inking_.ink), root, tip, hatch_width * inking_.weight);
    });
  }

  // One ribbon from each corner to the next.
  void outline(Path& path, const Form& form) {
    constexpr double fade = 15;
    const auto pressed = pressure(form.width);
    const double outward = -winding(form.curve);
    const double total = form.open ? span(form.curve) : 0;
    make_room(path, form.curve.size(), 1 + std::ranges::count_if(form.curve, &Cubic::corner));
    double start = 0;
    const auto width = [&](double distance, Point tangent) {
      const double from_end = std::min(start + distance, total - start - distance);
      return pressed(start + distance) * (1 + .42 * outward * dot(across(tangent), shadow_side)) *
             (form.open ? std::min(1.0, .12 + from_end / fade) : 1);
    };
    for (auto from = form.curve.begin(); from != form.curve.end();) {
      const auto to =
          std::find_if(from + 1, form.curve.end(), [](const Cubic& c) { return c.corner; });
      start += add_ribbon(path, {from, to}, width);
      from = to;
    }
  }

  Inking inking_;
  Stream stream_;
  std::pair<Drawing*, std::size_t> last_strokes_;
};

}  // namespace

Inking Inking::in(const Scope& palette, double unevenness, double silhouette) {
  const Value* line_only = palette.find("line_only");
  return {Color::from(palette.at("ink")), 1, unevenness, silhouette,
          line_only != nullptr && line_only->truthy()};
}

Color Inking::area(Color color) const {
  if (!line_only) return color;
  return color.lightness() < .2 ? ink : white;
}

Color Inking::stroke(Color color, double width) const {
  if (!line_only) return color;
  return color.lightness() < (width > 4.5 ? .45 : .66) ? ink : white;
}

Drawing ink(const Sketch& sketch, const Inking& inking, Stream stream) {
  const Budget budget;
  Stroke silhouette{{}, inking.ink, inking.silhouette * inking.weight, {}};
  for (const Shape& shape : sketch) {
    const auto* form = std::get_if<std::shared_ptr<Form>>(&shape);
    if (inking.silhouette > 0 && form != nullptr && (*form)->bold && (*form)->width > 0) {
      add_contour(silhouette.path, (*form)->curve, true, shadow_side * .7);
    }
  }
  Drawing drawing;
  drawing.marks.reserve(3 * sketch.size() + 1);
  drawing.grain = inking.grain();
  if (!silhouette.path.empty()) drawing.marks.emplace_back(std::move(silhouette));
  Inker(inking, stream).add(drawing, sketch);
  return drawing;
}

}  // namespace goblinpress
