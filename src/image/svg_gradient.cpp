#include "image/svg_gradient.hpp"

#include "image/svg_path.hpp"
#include "image/svg_values.hpp"

namespace goblinpress::svg {
namespace {

void place_linear(scene::Gradient& gradient, const Element& element, Size whole, Tally& tally) {
  const Point from{length_of(element, "x1", whole.width, tally),
                   length_of(element, "y1", whole.height, tally)};
  const Point to{length_of(element, "x2", whole.width, tally, whole.width),
                 length_of(element, "y2", whole.height, tally)};
  gradient.transform = {to - from, across(to - from), from};
}

void place_radial(scene::Gradient& gradient, const Element& element, Size whole, Tally& tally) {
  constexpr double farthest_focus = .99;
  const double radius = length_of(element, "r", diagonal_of(whole), tally, diagonal_of(whole) / 2);
  const Point centre{length_of(element, "cx", whole.width, tally, whole.width / 2),
                     length_of(element, "cy", whole.height, tally, whole.height / 2)};
  gradient.transform = Transform::place(centre, 0, {radius, radius});
  if (radius < 1e-9) return;
  const Point focus = (Point{length_of(element, "fx", whole.width, tally, centre.x),
                             length_of(element, "fy", whole.height, tally, centre.y)} -
                       centre) *
                      (1 / radius);
  gradient.focus = unit(focus) * std::min(length(focus), farthest_focus);
  const double hole = length_of(element, "fr", diagonal_of(whole), tally) / radius;
  for (scene::Stop& stop : gradient.stops)
    stop.at = std::lerp(std::clamp(hole, 0.0, 1.0), 1.0, stop.at);
}

// Each turn runs from one whole number to the next.
void spell_out(scene::Gradient& gradient, const Rect& reach, bool reflected, Tally& tally) {
  constexpr double most_turns = 100;
  double first = std::floor(reach.left);
  double end = std::ceil(reach.right);
  if (const auto& focus = gradient.focus) {
    const Point corner{std::max(-reach.left, reach.right), std::max(-reach.top, reach.bottom)};
    first = 0;
    end = std::ceil((length(corner) + length(*focus)) / (1 - length(*focus)));
  }
  if (end - first > most_turns) tally.omit("a gradient's repeats past the hundredth");
  const double turns = std::clamp(end - first, 1.0, most_turns);
  std::vector<scene::Stop> once = std::move(gradient.stops);
  once.insert(once.begin(), {0, once.front().color, once.front().opacity});
  once.push_back({1, once.back().color, once.back().opacity});
  tally.spend_points(once.size() * static_cast<std::size_t>(turns));
  gradient.stops.clear();
  for (int turn = 0; turn < turns; ++turn) {
    const bool backward = reflected && std::fmod(first + turn, 2) != 0;
    for (std::size_t i = 0; i < once.size(); ++i) {
      scene::Stop stop = once[backward ? once.size() - 1 - i : i];
      stop.at = (turn + (backward ? 1 - stop.at : stop.at)) / turns;
      gradient.stops.push_back(stop);
    }
  }
  const Point origin = gradient.focus ? *gradient.focus * (1 - turns) : Point{first, 0};
  gradient.transform = gradient.transform * Transform::place(origin, 0, {turns, turns});
}

}  // namespace

std::optional<scene::Gradient> gradient_over(const scene::Shape& shape, const Element& element,
                                             std::vector<scene::Stop> stops, Size port,
                                             Tally& tally) {
  const bool own_space = element.attribute("gradientUnits") == "userSpaceOnUse";
  const bool radial = element.name == "radialGradient";
  scene::Gradient gradient{{}, {}, std::move(stops)};
  tally.spend_points(gradient.stops.size());
  (radial ? place_radial : place_linear)(gradient, element, own_space ? port : Size{1, 1}, tally);

  const std::optional<Transform> turn = transform_in(element.attribute("gradientTransform"));
  if (!turn) tally.omit("the transform", element.attribute("gradientTransform"));
  const Rect bounds = tight_bounds(shape.path);
  gradient.transform = (own_space ? Transform{} : scene::onto(bounds)) *
                       turn.value_or(Transform{}) * gradient.transform;
  const auto is_usable = [&] {
    return radial == gradient.focus.has_value() && is_sound(gradient.transform) &&
           is_sound(shape.transform * gradient.transform);
  };
  const std::string_view spread = element.attribute("spreadMethod");
  if (is_usable() && (spread == "repeat" || spread == "reflect")) {
    const Rect painted = bounds.grown(shape.pen ? shape.pen->width : 0);
    spell_out(gradient, scene::inverse_of(gradient.transform).around(painted), spread == "reflect",
              tally);
  }
  return is_usable() ? std::optional(std::move(gradient)) : std::nullopt;
}

}  // namespace goblinpress::svg
