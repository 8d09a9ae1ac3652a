#include "export/svg_image.hpp"

#include <fmt/format.h>

#include <array>
#include <set>

#include "export/png.hpp"
#include "export/raster_pixels.hpp"
#include "image/base64.hpp"

namespace goblinpress {
namespace {

std::string svg_pen(const scene::Pen& pen) {
  std::string out = fmt::format(
      R"( stroke-width="{:g}" stroke-linecap="{}" stroke-linejoin="{}" stroke-miterlimit="{:g}")",
      pen.width, std::array{"butt", "round", "square"}[static_cast<int>(pen.cap)],
      std::array{"miter", "round", "bevel"}[static_cast<int>(pen.join)], pen.miter_limit);
  if (pen.dashes.empty()) return out;
  return out + fmt::format(R"( stroke-dasharray="{:g}" stroke-dashoffset="{:g}")",
                           fmt::join(pen.dashes, " "), pen.dash_offset);
}

std::string data_address(const Raster& raster) {
  if (!raster.is_usable_as_stored()) {
    const auto pixels = premultiplied(raster);
    const auto row_at = [&](int y) { return pixels->data() + std::ptrdiff_t{y} * raster.width; };
    return "data:image/png;base64," +
           base64(encode_png(row_at, raster.width, raster.height, 96, true));
  }
  if (raster.format == Raster::Format::png) return "data:image/png;base64," + base64(raster.bytes);
  // Browsers obey the orientation and editors do not, so it is cleared, and the transform turns it.
  std::string bytes = raster.bytes;
  if (raster.orientation != 1) bytes[raster.orientation_at] = 1;
  return "data:image/jpeg;base64," + base64(bytes);
}

class SvgWriter {
 public:
  explicit SvgWriter(const Image& image) : prefix_("i" + image.id) { add(image.content); }
  const std::string& text() const { return out_; }

 private:
  void add(const scene::Layer& layer) {
    std::string attributes;
    if (!layer.clip.empty()) {
      const std::string id = next_id();
      out_ += fmt::format(R"(<clipPath id="{}"><path d="{}" clip-rule="{}"/></clipPath>)", id,
                          svg_path_data(layer.clip), layer.even_odd ? "evenodd" : "nonzero");
      attributes = fmt::format(" clip-path=\"url(#{})\"", id);
    }
    if (layer.opacity < 1) attributes += fmt::format(" opacity=\"{:g}\"", layer.opacity);
    out_ += "<g" + attributes + ">\n";
    for (const scene::Item& item : layer.items)
      std::visit([&](const auto& each) { add(each); }, item);
    out_ += "</g>\n";
  }

  void add(const scene::Shape& shape) {
    const std::string paint = shape.gradient ? define(*shape.gradient) : shape.color.hex();
    const std::string_view property = shape.pen ? "stroke" : "fill";
    out_ += fmt::format(R"(<path transform="{}" d="{}" {}="{}")", svg_matrix(shape.transform),
                        svg_path_data(shape.path), property, paint);
    if (shape.opacity < 1) out_ += fmt::format(" {}-opacity=\"{:g}\"", property, shape.opacity);
    if (shape.even_odd) out_ += R"( fill-rule="evenodd")";
    if (shape.pen) out_ += R"( fill="none")" + svg_pen(*shape.pen);
    out_ += "/>\n";
  }

  void add(const scene::Bitmap& bitmap) {
    const Raster& raster = *bitmap.raster;
    const std::string id = fmt::format("{}-r{:x}", prefix_, raster.id);
    if (rasters_.insert(raster.id).second) {
      out_ += fmt::format(R"(<defs><image id="{}" width="{}" height="{}" xlink:href="{}"/></defs>)",
                          id, raster.width, raster.height, data_address(raster));
    }
    const Transform to_unit = scene::onto({0, 0, 1.0 / raster.width, 1.0 / raster.height});
    out_ += fmt::format("<use xlink:href=\"#{}\" transform=\"{}\"/>\n", id,
                        svg_matrix(bitmap.transform * to_unit));
  }

  // Gives the paint that names it.
  std::string define(const scene::Gradient& gradient) {
    const std::string id = next_id();
    const std::string_view element = gradient.focus ? "radialGradient" : "linearGradient";
    const std::string ends = gradient.focus
                                 ? fmt::format(R"(cx="0" cy="0" r="1" fx="{:g}" fy="{:g}")",
                                               gradient.focus->x, gradient.focus->y)
                                 : R"(x2="1")";
    out_ += fmt::format(R"(<{} id="{}" gradientUnits="userSpaceOnUse" {} gradientTransform="{}">)",
                        element, id, ends, svg_matrix(gradient.transform));
    for (const auto& [at, color, opacity] : gradient.stops) {
      out_ += fmt::format(R"(<stop offset="{:g}" stop-color="{}" stop-opacity="{:g}"/>)", at,
                          color.hex(), opacity);
    }
    out_ += fmt::format("</{}>", element);
    return "url(#" + id + ")";
  }

  std::string next_id() { return fmt::format("{}-{}", prefix_, ++ids_); }

  std::string prefix_;
  int ids_ = 0;
  std::set<std::uint64_t> rasters_;
  std::string out_;
};

}  // namespace

std::string svg_matrix(const Transform& matrix) {
  return fmt::format("matrix({:.7g} {:.7g} {:.7g} {:.7g} {:.7g} {:.7g})", matrix.x.x, matrix.x.y,
                     matrix.y.x, matrix.y.y, matrix.origin.x, matrix.origin.y);
}

std::string svg_path_data(const Path& path) {
  std::string out;
  auto point = path.points.begin();
  for (const Path::Verb verb : path.verbs) {
    out += "MLCZ"[static_cast<int>(verb)];
    for (int count = Path::points_of(verb); count > 0; --count, ++point)
      out += fmt::format("{:.7g} {:.7g}{}", point->x, point->y, count > 1 ? " " : "");
  }
  return out;
}

std::string svg_elements(const Image& image) {
  return fmt::format("<g transform=\"scale({})\">{}</g>", 1 / scene::side, SvgWriter(image).text());
}

std::string svg_file(const Image& image) {
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" )"
      R"(width="{0}" height="{0}" viewBox="0 0 {0} {0}" preserveAspectRatio="none">{1}</svg>)",
      scene::side, SvgWriter(image).text());
}

}  // namespace goblinpress
