#include "render/screen_svg.hpp"

#include <fmt/format.h>

#include <map>

namespace goblinpress {
namespace {

// Coordinates are whole numbers of these parts of a point.
constexpr double page_units = 20;

std::string traced(const Path& path, const Transform& transform) {
  std::string out;
  auto point = path.points.begin();
  for (const Path::Verb verb : path.verbs) {
    out += "MLCZ"[static_cast<int>(verb)];
    for (int count = Path::points_of(verb); count > 0; --count) {
      const Point placed = transform(*point++);
      for (const double number : {placed.x, placed.y}) {
        const fmt::format_int digits(std::lrint(number));
        out.append(digits.data(), digits.size()) += ' ';
      }
    }
  }
  return out;
}

class SvgPainter {
 public:
  std::string painted(const Page& page) && {
    const Size size{page.size.width * page_units, page.size.height * page_units};
    add("<svg xmlns='http://www.w3.org/2000/svg' width='{:.2f}pt' height='{:.2f}pt' "
        "viewBox='0 0 {:.1f} {:.1f}' preserveAspectRatio='none' stroke-linecap='round' "
        "stroke-linejoin='round'>",
        page.size.width, page.size.height, size.width, size.height);
    paint(page.drawing, Transform::place({}, 0, {page_units, page_units}));
    add("<defs>{}</defs></svg>", definitions_);
    return std::move(out_);
  }

 private:
  template <class... Values>
  void add(fmt::format_string<Values...> format, Values&&... values) {
    fmt::format_to(std::back_inserter(out_), format, std::forward<Values>(values)...);
  }

  void paint(const Drawing& drawing, const Transform& place) {
    for (const Mark& mark : drawing.marks)
      std::visit([&](const auto& each) { paint(each, place); }, mark);
  }

  void paint(const Fill& fill, const Transform& place) {
    add("<path fill='{}'{} d='{}'/>", fill.color.hex(), fill.even_odd ? " fill-rule='evenodd'" : "",
        traced(fill.path, place));
  }

  void paint(const Stroke& stroke, const Transform& place) {
    const double scale = length(place.x);
    add("<path fill='none' stroke='{}' stroke-width='{:.1f}' stroke-dasharray='",
        stroke.color.hex(), stroke.width * scale);
    for (const double dash : stroke.dashes) add("{:.1f} ", dash * scale);
    add("{}' d='{}'/>", stroke.dashes.empty() ? "none" : "", traced(stroke.path, place));
  }

  // One path a run: a browser draws that much sooner than a <use> for each glyph.
  void paint(const GlyphRun& run, const Transform& place) {
    add("<path fill='{}' d='", run.color.hex());
    for (const GlyphRun::Glyph& glyph : run.glyphs) {
      const auto [outline, fresh] = outlines_.try_emplace({run.font, glyph.id});
      if (fresh) outline->second = run.font->outline(glyph.id);
      out_ += traced(outline->second, place * Transform::place(glyph.at, 0, {run.size, run.size}));
    }
    out_ += "'/>";
  }

  void paint(const Group& group, const Transform& outer) {
    const Transform place = outer * group.transform;
    if (group.clip.empty()) return paint(*group.content, place);
    definitions_ += fmt::format("<clipPath id='c{}'><path d='{}'/></clipPath>", ++clips_,
                                traced(group.clip, place));
    add("<g clip-path='url(#c{})'>", clips_);
    paint(*group.content, place);
    out_ += "</g>";
  }

  void paint(const Input& input, const Transform& place) { paint(*input.look, place); }

  std::string out_;
  std::string definitions_;
  int clips_ = 0;
  std::map<std::pair<const Font*, std::uint32_t>, Path> outlines_;
};

}  // namespace

std::string screen_svg(const Page& page) {
  return SvgPainter().painted(page);
}

}  // namespace goblinpress
