#include "export/pdf_image.hpp"

#include <fmt/format.h>

#include "export/content.hpp"
#include "export/deflate.hpp"
#include "export/pdf_raster.hpp"
#include "image/image.hpp"

namespace goblinpress {
namespace {

// To seven figures, since a picture may be drawn in any unit. PDF has no exponents.
std::string operand(double number) {
  const int whole = static_cast<int>(std::log10(std::max(std::abs(number), 1e-9)));
  std::string text = fmt::format("{:.{}f}", number, std::max(1, 6 - whole));
  text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) text.pop_back();
  return text + ' ';
}

std::vector<double> six_numbers(const Transform& matrix) {
  return {matrix.x.x, matrix.x.y, matrix.y.x, matrix.y.y, matrix.origin.x, matrix.origin.y};
}

std::string concatenation(const Transform& matrix) {
  std::string out;
  for (const double number : six_numbers(matrix)) out += operand(number);
  return out + "cm ";
}

std::string path_operators(const Path& path) {
  std::string out;
  auto point = path.points.begin();
  for (const Path::Verb verb : path.verbs) {
    for (int count = Path::points_of(verb); count > 0; --count, ++point)
      out.append(operand(point->x)).append(operand(point->y));
    out.append(1, "mlch"[static_cast<int>(verb)]) += ' ';
  }
  return out;
}

std::string pen_operators(const scene::Pen& pen) {
  std::string dashes;
  for (const double dash : pen.dashes) dashes += operand(dash);
  return fmt::format("{}w {} J {} j {}M[{}]{}d ", operand(pen.width), static_cast<int>(pen.cap),
                     static_cast<int>(pen.join), operand(pen.miter_limit), dashes,
                     operand(pen.dash_offset));
}

scene::Stop stop_at(const std::vector<scene::Stop>& stops, double at) {
  const auto next = std::ranges::upper_bound(stops, at, {}, &scene::Stop::at);
  if (next == stops.begin()) return stops.front();
  if (next == stops.end()) return stops.back();
  const scene::Stop& last = next[-1];
  const double share = (at - last.at) / (next->at - last.at);
  return {at, mix(last.color, next->color, share), std::lerp(last.opacity, next->opacity, share)};
}

constexpr Rect whole_scene{0, 0, scene::side, scene::side};

// One form and its resources. All the forms of a picture have the scene's space.
class SceneForm {
 public:
  using Object = HaruObjects::Object;
  using Rasters = std::map<std::uint64_t, Object>;

  SceneForm(HaruObjects& pdf, Rasters& rasters, bool cmyk)
      : pdf_(pdf), rasters_(rasters), cmyk_(cmyk) {}

  void add(const scene::Layer& layer) {
    out_ += "q ";
    if (!layer.clip.empty())
      out_ += path_operators(layer.clip) + (layer.even_odd ? "W* n\n" : "W n\n");
    if (layer.opacity < 1) {
      SceneForm inner(pdf_, rasters_, cmyk_);
      inner.add_items(layer);
      Object group = inner.finish(scene::bounds_of(layer).grown(1),
                                  pdf_.dictionary({{"S", pdf_.name("Transparency")}}));
      use_opacity(layer.opacity);
      out_ += resource("XObject", group) + " Do ";
    } else {
      add_items(layer);
    }
    out_ += "Q\n";
  }

  Object finish(const Rect& bounds = whole_scene, Object group = nullptr) {
    HaruObjects::Entries resources;
    for (const auto& [sort, entries] : resources_)
      resources.emplace_back(sort, pdf_.dictionary(entries));
    HaruObjects::Entries keys{
        {"Type", pdf_.name("XObject")},
        {"Subtype", pdf_.name("Form")},
        {"BBox", pdf_.numbers({bounds.left, bounds.top, bounds.right, bounds.bottom})},
        {"Resources", pdf_.dictionary(resources)}};
    if (group != nullptr) keys.emplace_back("Group", group);
    return pdf_.stream(keys, deflated(out_));
  }

 private:
  void add_items(const scene::Layer& layer) {
    for (const scene::Item& item : layer.items)
      std::visit([&](const auto& each) { add(each); }, item);
  }

  void add(const scene::Shape& shape) {
    out_ += "q ";
    use_opacity(shape.opacity);
    if (shape.gradient) {
      use_gradient(shape);
    } else {
      out_ += color_operator(shape.color, cmyk_, shape.pen.has_value()) + ' ';
    }
    out_ += concatenation(shape.transform);
    if (shape.pen) out_ += pen_operators(*shape.pen);
    const std::string_view fill = shape.even_odd ? "f*" : "f";
    out_.append(path_operators(shape.path)).append(shape.pen ? "S" : fill) += " Q\n";
  }

  void add(const scene::Bitmap& bitmap) {
    Object& image = rasters_[bitmap.raster->id];
    if (image == nullptr) image = embed_raster(pdf_, *bitmap.raster, cmyk_);
    // The first row of an image is at y = 1.
    out_ +=
        fmt::format("q {}{} Do Q\n", concatenation(bitmap.transform * scene::onto({0, 1, 1, 0})),
                    resource("XObject", image));
  }

  void use_opacity(double opacity) {
    if (opacity >= 1) return;
    const double level = std::round(opacity * 255) / 255;
    std::string& name = opacities_[level];
    if (name.empty()) {
      name = resource("ExtGState",
                      pdf_.dictionary({{"ca", pdf_.number(level)}, {"CA", pdf_.number(level)}}));
    }
    out_ += name + " gs ";
  }

  void use_gradient(const scene::Shape& shape) {
    const scene::Gradient& gradient = *shape.gradient;
    const Transform place = shape.transform * gradient.transform;
    if (std::ranges::min(gradient.stops, {}, &scene::Stop::opacity).opacity < 1)
      use_mask(gradient, place);
    const std::string name = resource(
        "Pattern", pdf_.shared(pdf_.dictionary({{"PatternType", pdf_.number(2)},
                                                {"Shading", shading(gradient, cmyk_ ? 4 : 3)},
                                                {"Matrix", matrix(place)}})));
    out_ += shape.pen ? "/Pattern CS" + name + " SCN " : "/Pattern cs" + name + " scn ";
  }

  // A shading has no opacity of its own, so a grey one masks it.
  void use_mask(const scene::Gradient& gradient, const Transform& place) {
    SceneForm mask(pdf_, rasters_, cmyk_);
    mask.out_ = concatenation(place) + mask.resource("Shading", shading(gradient, 1)) + " sh";
    Object group = mask.finish(whole_scene, pdf_.dictionary({{"S", pdf_.name("Transparency")},
                                                             {"CS", pdf_.name("DeviceGray")}}));
    Object soft = pdf_.dictionary({{"S", pdf_.name("Luminosity")}, {"G", group}});
    out_ += resource("ExtGState", pdf_.dictionary({{"SMask", soft}})) + " gs ";
  }

  // With one channel, it shows the opacity.
  Object shading(const scene::Gradient& gradient, int channels) {
    const int count = gradient.stops.size() > 2 ? 2048 : 256;
    std::string samples;
    for (int i = 0; i < count; ++i) {
      const scene::Stop stop = stop_at(gradient.stops, i / (count - 1.0));
      put_channels(samples, channels == 1 ? mix({}, {255, 255, 255}, stop.opacity) : stop.color,
                   channels);
    }
    std::vector<double> range;
    for (int i = 0; i < channels; ++i) range.insert(range.end(), {0, 1});
    Object function = pdf_.stream({{"FunctionType", pdf_.number(0)},
                                   {"Domain", pdf_.numbers({0, 1})},
                                   {"Range", pdf_.numbers(range)},
                                   {"Size", pdf_.numbers({static_cast<double>(count)})},
                                   {"BitsPerSample", pdf_.number(8)}},
                                  deflated(samples));
    const Point focus = gradient.focus.value_or(Point{});
    return pdf_.dictionary({{"ShadingType", pdf_.number(gradient.focus ? 3 : 2)},
                            {"ColorSpace", pdf_.name(device_space(channels))},
                            {"Coords", gradient.focus ? pdf_.numbers({focus.x, focus.y, 0, 0, 0, 1})
                                                      : pdf_.numbers({0, 0, 1, 0})},
                            {"Function", function},
                            {"Extend", pdf_.array({pdf_.boolean(true), pdf_.boolean(true)})}});
  }

  // libharu's reals end at 32,767, but its whole numbers do not.
  Object matrix(const Transform& place) {
    std::vector<double> numbers = six_numbers(place);
    for (double& number : numbers) {
      if (std::abs(number) > 3e4) number = std::round(std::clamp(number, -1e9, 1e9));
    }
    return pdf_.numbers(numbers);
  }

  // Gives its name, as an operand.
  std::string resource(const std::string& sort, Object object) {
    std::string& name = names_[object];
    if (name.empty()) {
      name = fmt::format("R{}", names_.size());
      resources_[sort].emplace_back(name, object);
    }
    return '/' + name;
  }

  HaruObjects& pdf_;
  Rasters& rasters_;
  bool cmyk_;
  std::string out_;
  std::map<std::string, HaruObjects::Entries> resources_;
  std::map<Object, std::string> names_;
  std::map<double, std::string> opacities_;
};

}  // namespace

std::string resource_name(const Image& image) {
  return "I" + image.id;
}

std::string image_operators(const PlacedImage& placed, const Transform& place) {
  return fmt::format("q {}/{} Do Q\n", concatenation(place * scene::into(placed.rect)),
                     resource_name(*placed.image));
}

HaruObjects::Object PdfImages::stored(const Image& image, bool cmyk) {
  HaruObjects::Object& object = images_[image.id];
  if (object != nullptr) return object;
  SceneForm form(pdf_, rasters_, cmyk);
  form.add(image.content);
  return object = form.finish();
}

}  // namespace goblinpress
