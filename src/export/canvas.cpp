#include "export/canvas.hpp"

#include <bit>
#include <map>

#include "base/random.hpp"
#include "export/deflate.hpp"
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
  const auto step = [&](char verb, std::initializer_list<Point> points) {
    out.push_back(verb);
    Point to = start;
    for (const Point point : points) {
      to = {nearest(point.x * scale), nearest(point.y * scale)};
      put_number(out, to.x - pen.x, 0);
      put_number(out, to.y - pen.y, 0);
    }
    pen = to;
  };
  auto point = path.points.begin();
  for (const Path::Verb verb : path.verbs) {
    if (verb == Path::Verb::curve) {
      // Most of a letter's curves are parabolas, which are shorter and quicker to paint.
      const Point early = point[0] * 1.5 - pen * (.5 / scale);
      const Point late = point[1] * 1.5 - point[2] * .5;
      length(early - late) * scale < 1 ? step('q', {lerp(early, late, .5), point[2]})
                                       : step('c', {point[0], point[1], point[2]});
    } else if (verb == Path::Verb::close) {
      step('z', {});
    } else {
      step(verb == Path::Verb::move ? 'm' : 'l', {*point});
    }
    if (verb == Path::Verb::move) start = pen;
    point += Path::points_of(verb);
  }
  return fmt::to_string(out);
}

double rounded(double number) {
  return nearest(number * 1e5) / 1e5;
}

// What recurs is listed once, and marks name it by its index.
class Lister {
 public:
  List drawings;
  List glyphs;
  List images;

  // Pictures stay whole, and the boxes that only gather them are opened.
  void add_parts(List& parts, const Drawing& drawing, const Transform& place) {
    for (const Mark& mark : drawing.marks) {
      const auto* group = std::get_if<Group>(&mark);
      if (group != nullptr && group->clip.empty() && group->content->grain == 0) {
        add_parts(parts, *group->content, place * group->transform);
        continue;
      }
      Listed part = listed(mark);
      if (part.reach.empty()) continue;
      if (place != Transform{}) part = placed(kept({std::move(part)}), place, {});
      const auto [left, top, right, bottom] = part.reach.grown(1);
      part.mark.emplace_back("key", fmt::format("{:x}", part.key));
      part.mark.emplace_back("reach", List{std::lrint(left * units), std::lrint(top * units),
                                           std::lrint(right * units), std::lrint(bottom * units)});
      parts.emplace_back(std::move(part.mark));
    }
  }

 private:
  // The key is the same, on any page, for marks that paint the same.
  struct Listed {
    Record mark;
    std::uint64_t key = 0;
    Rect reach = Rect::none();  // around all that it could paint
  };
  // A drawing or a glyph.
  struct Kept {
    std::size_t index = 0;
    std::uint64_t key = 0;
    Rect reach = Rect::none();
  };

  static std::uint64_t with(std::uint64_t key, std::uint64_t more) {
    static const Stream keys("marks");
    return keys.fork(key).fork(more).next();
  }
  static std::uint64_t with(std::uint64_t key, const Value& value) {
    if (value.is_text()) return with(key, crc64_of(value.text()));
    if (value.is_number()) return with(key, std::bit_cast<std::uint64_t>(value.number()));
    if (!value.is_list()) return with(key, std::uint64_t{value.truthy() ? 1U : 0U});
    for (const Value& item : value.list()) key = with(key, item);
    return key;
  }
  static Listed keyed(Record mark, const Rect& reach) {
    std::uint64_t key = mark.size();
    for (const auto& [name, value] : mark) key = with(key, value);
    return {std::move(mark), key, reach};
  }

  Kept kept(std::vector<Listed> all) {
    Kept made;
    List marks;
    for (Listed& each : all) {
      made.key = with(made.key, each.key);
      made.reach.include(each.reach);
      marks.emplace_back(std::move(each.mark));
    }
    made.index = drawings.size();
    drawings.emplace_back(std::move(marks));
    return made;
  }

  Kept kept(const Drawing& drawing) {
    if (const auto known = drawings_.find(&drawing); known != drawings_.end()) return known->second;
    std::vector<Listed> marks;
    marks.reserve(drawing.marks.size());
    for (const Mark& mark : drawing.marks) marks.push_back(listed(mark));
    return drawings_[&drawing] = kept(std::move(marks));
  }

  const Kept& kept(const Font& font, std::uint32_t glyph) {
    const auto [known, fresh] = glyphs_.try_emplace({&font, glyph});
    if (fresh) {
      const Path outline = font.outline(glyph);
      const Value& data = glyphs.emplace_back(path_data(outline, glyph_units));
      known->second = {glyphs.size() - 1, with(0, data), outline.bounds()};
    }
    return known->second;
  }

  static Listed placed(const Kept& drawing, const Transform& place, const Path& clip) {
    const auto& [x, y, origin] = place;
    const Rect reach = clip.empty() ? drawing.reach : clip.bounds();
    Listed made =
        keyed({{"matrix", List{rounded(x.x), rounded(x.y), rounded(y.x), rounded(y.y),
                               std::lrint(origin.x * units), std::lrint(origin.y * units)}},
               {"clip", path_data(clip)}},
              reach.empty() ? Rect::none() : place.around(reach));
    made.mark.emplace_back("drawing", drawing.index);
    made.key = with(made.key, drawing.key);
    return made;
  }

  Listed listed(const Mark& mark) {
    return std::visit([&](const auto& each) { return of(each); }, mark);
  }

  static Listed of(const Fill& fill) {
    return keyed(
        {{"fill", fill.color.hex()}, {"path", path_data(fill.path)}, {"odd", fill.even_odd}},
        fill.path.bounds());
  }

  static Listed of(const Stroke& stroke) {
    List dashes;
    for (const double dash : stroke.dashes) dashes.emplace_back(dash * units);
    return keyed({{"stroke", stroke.color.hex()},
                  {"path", path_data(stroke.path)},
                  {"width", stroke.width * units},
                  {"dashes", std::move(dashes)}},
                 stroke.path.bounds().grown(std::abs(stroke.width)));
  }

  Listed of(const GlyphRun& run) {
    Listed made =
        keyed({{"text", run.color.hex()}, {"scale", run.size * units / glyph_units}}, Rect::none());
    List placed;  // each glyph's index, x and y
    placed.reserve(3 * run.glyphs.size());
    for (const GlyphRun::Glyph& glyph : run.glyphs) {
      const Kept& outline = kept(*run.font, glyph.id);
      if (outline.reach.empty()) continue;
      placed.emplace_back(outline.index);
      made.key = with(made.key, outline.key);
      for (const double at : {glyph.at.x, glyph.at.y})
        made.key = with(made.key, placed.emplace_back(std::lrint(at * units)));
      made.reach.include(Transform::place(glyph.at, 0, {run.size, run.size}).around(outline.reach));
    }
    made.mark.emplace_back("placed", std::move(placed));
    return made;
  }

  Listed of(const Group& group) {
    return placed(kept(*group.content), group.transform, group.clip);
  }

  static Listed of(const Link& /*link*/) { return of(Fill{}); }

  Listed of(const Input& input) { return placed(kept(*input.look), {}, {}); }

  Listed of(const PlacedImage& picture) {
    const auto [known, fresh] = images_.try_emplace(picture.image->id, images.size());
    if (fresh) images.emplace_back(svg_file(*picture.image));
    const Rect& rect = picture.rect;
    Listed made = keyed({{"box", List{rect.left * units, rect.top * units, rect.width() * units,
                                      rect.height() * units}}},
                        rect);
    made.mark.emplace_back("image", known->second);
    made.key = with(made.key, Value(picture.image->id));
    return made;
  }

  std::map<std::string, std::size_t> images_;
  std::map<const Drawing*, Kept> drawings_;
  std::map<std::pair<const Font*, std::uint32_t>, Kept> glyphs_;
};

}  // namespace

Value canvas_list(const Page& page) {
  Lister lister;
  List parts;
  lister.add_parts(parts, page.drawing, {});
  lister.drawings.emplace_back(std::move(parts));
  return Record{{"width", page.size.width * units},
                {"height", page.size.height * units},
                {"glyphs", std::move(lister.glyphs)},
                {"images", std::move(lister.images)},
                {"drawings", std::move(lister.drawings)}};
}

}  // namespace goblinpress
