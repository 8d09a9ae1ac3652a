#include "export/canvas.hpp"

#include <map>

#include "export/path_writer.hpp"
#include "export/svg_image.hpp"

namespace goblinpress {
namespace {

// Coordinates are whole numbers of these parts of a point, and of an em.
constexpr double units = 10;
constexpr double glyph_units = 1000;

// As SVG has it, each step from the last, which halves the digits.
std::string path_data(const Path& path, double scale = units) {
  Operators out;
  Point pen;
  Point start;
  auto point = path.points.begin();
  for (const Path::Verb verb : path.verbs) {
    out.push_back("mlcz"[static_cast<int>(verb)]);
    Point to = start;
    for (int count = Path::points_of(verb); count > 0; --count, ++point) {
      to = {nearest(point->x * scale), nearest(point->y * scale)};
      put_number(out, to.x - pen.x, 0);
      put_number(out, to.y - pen.y, 0);
    }
    pen = to;
    if (verb == Path::Verb::move) start = pen;
  }
  return fmt::to_string(out);
}

// What recurs is listed once, and marks name it by its index.
class Lister {
 public:
  List drawings;
  List glyphs;
  List images;

  std::size_t index_of(const Drawing& drawing) {
    if (const auto known = drawing_indexes_.find(&drawing); known != drawing_indexes_.end())
      return known->second;
    List marks;
    for (const Mark& mark : drawing.marks)
      marks.emplace_back(std::visit([&](const auto& each) { return listed(each); }, mark));
    drawings.emplace_back(std::move(marks));
    return drawing_indexes_[&drawing] = drawings.size() - 1;
  }

 private:
  static Record listed(const Fill& fill) {
    return {{"fill", fill.color.hex()}, {"path", path_data(fill.path)}, {"odd", fill.even_odd}};
  }

  static Record listed(const Stroke& stroke) {
    List dashes;
    for (const double dash : stroke.dashes) dashes.emplace_back(dash * units);
    return {{"stroke", stroke.color.hex()},
            {"path", path_data(stroke.path)},
            {"width", stroke.width * units},
            {"dashes", std::move(dashes)}};
  }

  Record listed(const GlyphRun& run) {
    List placed;  // each glyph's index, x and y
    for (const GlyphRun::Glyph& glyph : run.glyphs) {
      const auto [known, fresh] = glyph_indexes_.try_emplace({run.font, glyph.id}, glyphs.size());
      if (fresh) glyphs.emplace_back(path_data(run.font->outline(glyph.id), glyph_units));
      placed.insert(placed.end(), {known->second, std::lrint(glyph.at.x * units),
                                   std::lrint(glyph.at.y * units)});
    }
    return {{"text", run.color.hex()},
            {"scale", run.size * units / glyph_units},
            {"placed", std::move(placed)}};
  }

  Record listed(const Group& group) {
    const auto& [x, y, origin] = group.transform;
    const std::size_t index = index_of(*group.content);
    return {{"drawing", index},
            {"matrix", List{x.x, x.y, y.x, y.y, origin.x * units, origin.y * units}},
            {"clip", path_data(group.clip)}};
  }

  static Record listed(const Link& /*link*/) { return listed(Fill{}); }

  Record listed(const Input& input) { return listed(Group{{}, {}, input.look}); }

  Record listed(const PlacedImage& placed) {
    const auto [known, fresh] = image_indexes_.try_emplace(placed.image->id, images.size());
    if (fresh) images.emplace_back(svg_file(*placed.image));
    const Rect& rect = placed.rect;
    return {{"image", known->second},
            {"box", List{rect.left * units, rect.top * units, rect.width() * units,
                         rect.height() * units}}};
  }

  std::map<std::string, std::size_t> image_indexes_;
  std::map<const Drawing*, std::size_t> drawing_indexes_;
  std::map<std::pair<const Font*, std::uint32_t>, std::size_t> glyph_indexes_;
};

}  // namespace

Value canvas_list(const Page& page) {
  Lister lister;
  lister.index_of(page.drawing);
  return Record{{"width", page.size.width * units},
                {"height", page.size.height * units},
                {"glyphs", std::move(lister.glyphs)},
                {"images", std::move(lister.images)},
                {"drawings", std::move(lister.drawings)}};
}

}  // namespace goblinpress
