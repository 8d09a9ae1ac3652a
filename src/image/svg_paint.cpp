#include "image/svg_paint.hpp"

#include <numeric>

#include "base/words.hpp"
#include "image/svg_gradient.hpp"
#include "image/svg_values.hpp"

namespace goblinpress::svg {
namespace {

double amount_in(std::string_view text, double whole, double otherwise, Tally& tally) {
  if (text.empty()) return otherwise;
  tally.spend_steps(text.size());
  const std::optional<double> amount = length_in(text, whole);
  if (!amount) tally.omit("the value", text);
  return amount.value_or(otherwise);
}

bool is_gradient(const Element& element) {
  return element.name == "linearGradient" || element.name == "radialGradient";
}

std::size_t dashes_along(const Path& path, const std::vector<double>& dashes) {
  if (dashes.empty()) return 0;
  double distance = 0;
  for (std::size_t i = 1; i < path.points.size(); ++i)
    distance += length(path.points[i] - path.points[i - 1]);
  const double period = std::accumulate(dashes.begin(), dashes.end(), 0.0);
  return dashes.size() * static_cast<std::size_t>(std::min(1e7, 1 + distance / period));
}

}  // namespace

double opacity_in(std::string_view text, Tally& tally) {
  return std::clamp(amount_in(text, 1, 1, tally), 0.0, 1.0);
}

std::optional<scene::Shape> Paints::filled(const Path& path, const Context& context) {
  scene::Shape shape;
  shape.path = path;
  shape.opacity = opacity_in(context.style["fill-opacity"], tally_);
  shape.even_odd = context.style["fill-rule"] == "evenodd";
  std::string_view written = context.style["fill"];
  if (written.empty()) written = look_.tints ? "currentColor" : "black";
  return paint(shape, written, context) ? std::optional(std::move(shape)) : std::nullopt;
}

std::optional<scene::Shape> Paints::stroked(const Path& path, const Context& context) {
  const std::string_view written = context.style["stroke"];
  if (written.empty() || written == "none") return std::nullopt;
  scene::Shape shape;
  shape.path = path;
  shape.opacity = opacity_in(context.style["stroke-opacity"], tally_);
  shape.pen = pen_for(context);
  if (shape.pen->width <= 0 || !paint(shape, written, context)) return std::nullopt;
  tally_.spend_points(dashes_along(path, shape.pen->dashes));
  return shape;
}

scene::Pen Paints::pen_for(const Context& context) {
  const Inherited& style = context.style;
  const double whole = diagonal_of(context.port);
  scene::Pen pen;
  pen.width = amount_in(style["stroke-width"], whole, 1, tally_);
  pen.miter_limit = std::clamp(amount_in(style["stroke-miterlimit"], 1, 4, tally_), 1.0, 100.0);
  if (style["stroke-linecap"] == "round") pen.cap = scene::Pen::Cap::round;
  if (style["stroke-linecap"] == "square") pen.cap = scene::Pen::Cap::square;
  if (style["stroke-linejoin"] == "round") pen.join = scene::Pen::Join::round;
  if (style["stroke-linejoin"] == "bevel") pen.join = scene::Pen::Join::bevel;

  const std::string_view written = style["stroke-dasharray"];
  if (written.empty() || written == "none") return pen;
  tally_.spend_steps(written.size());
  const auto dashes = lengths_in(written, whole);
  if (!dashes || dashes->empty() || std::ranges::min(*dashes) < 0) {
    tally_.omit("the dashes", written);
  } else if (const double twice = 2 * std::accumulate(dashes->begin(), dashes->end(), 0.0);
             twice > 0) {
    pen.dashes = *dashes;
    // Readers of PDF agree only on an even number of them, and an offset that is not negative.
    if (dashes->size() % 2 != 0)
      pen.dashes.insert(pen.dashes.end(), dashes->begin(), dashes->end());
    const double offset = amount_in(style["stroke-dashoffset"], whole, 0, tally_);
    pen.dash_offset = std::fmod(std::fmod(offset, twice) + twice, twice);
  }
  return pen;
}

bool Paints::paint(scene::Shape& shape, std::string_view written, const Context& context) {
  shape.transform = context.transform;
  if (written.starts_with("url(")) {
    const Element* server = source_.find(written);
    if (server != nullptr && is_gradient(*server))
      return paint_gradient(shape, *server, context) && shape.opacity > 0;
    if (server != nullptr) tally_.omit("patterns");
    // A colour may follow, to stand in for it.
    written = trimmed(written.substr(std::min(written.find(')'), written.size() - 1) + 1));
  }
  const std::optional<Tint> flat =
      written.empty() || written == "none" ? std::nullopt : tint(written, context.style);
  if (!flat) return false;
  shape.color = flat->color;
  shape.opacity *= flat->opacity;
  return shape.opacity > 0;
}

bool Paints::paint_gradient(scene::Shape& shape, const Element& gradient, const Context& context) {
  std::vector<scene::Stop> stops;
  const Element whole = with_templates(gradient, stops, context.style);
  if (stops.empty()) return false;
  const scene::Stop last = stops.back();
  if (stops.size() > 1)
    shape.gradient = gradient_over(shape, whole, std::move(stops), context.port, tally_);
  if (shape.gradient) {
    tally_.spend_effect();
  } else {
    shape.color = last.color;
    shape.opacity *= last.opacity;
  }
  return true;
}

// A gradient takes the attributes that it lacks, and its stops, from the one that it names.
Element Paints::with_templates(const Element& gradient, std::vector<scene::Stop>& stops,
                               const Inherited& style) {
  constexpr int longest_chain = 20;
  Element whole;
  whole.name = gradient.name;
  const Element* next = &gradient;
  for (int i = 0; i < longest_chain && next != nullptr && is_gradient(*next); ++i) {
    for (const auto& each : next->attributes) {
      tally_.spend_steps(20 + each.second.size());
      whole.attributes.insert(each);
    }
    if (next->property("color-interpolation") == "linearRGB") tally_.omit("linear RGB blending");
    if (stops.empty()) stops = stops_of(*next, style.within(*next));
    next = next->attribute("href").empty() ? nullptr : source_.find(next->attribute("href"));
  }
  return whole;
}

std::vector<scene::Stop> Paints::stops_of(const Element& gradient, const Inherited& style) {
  std::vector<scene::Stop> stops;
  for (const Element& stop : gradient.children) {
    tally_.spend_steps(100);
    if (stop.name != "stop") continue;
    const std::string_view written = stop.property("stop-color");
    const Tint own = tint(written.empty() ? "black" : written, style.within(stop)).value_or(Tint{});
    const double at = amount_in(stop.attribute("offset"), 1, 0, tally_);
    stops.push_back({std::clamp(at, stops.empty() ? 0 : stops.back().at, 1.0), own.color,
                     own.opacity * opacity_in(stop.property("stop-opacity"), tally_)});
  }
  return stops;
}

std::optional<Tint> Paints::tint(std::string_view written, const Inherited& style) {
  const bool current = written == "currentColor" || written == "currentcolor";
  if (current) written = style["color"];
  tally_.spend_steps(4 * written.size());
  const bool given = current && written.empty();
  used_current_ = used_current_ || given;
  std::optional<Tint> found = given ? Tint{look_.current} : tint_in(written);
  if (!found) tally_.omit("the colour", written);
  if (found && look_.fade != Fade::none) {
    // As in art parts, the darkest colours are solid, so that lines stay sharp.
    const double lightness = found->color.lightness();
    const std::uint8_t level = faded_level(lightness < .2 ? 0 : lightness, look_.fade);
    found->color = {level, level, level};
  }
  return found;
}

}  // namespace goblinpress::svg
