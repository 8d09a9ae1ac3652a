// A page as SVG. Text is outlines, and whatever recurs is defined once.
#include <fmt/format.h>

#include <map>
#include <set>

#include "base/budget.hpp"
#include "export/render.hpp"
#include "export/svg_image.hpp"
#include "page/link.hpp"

namespace goblinpress {
namespace {

class SvgPage {
 public:
  std::string definitions;

  std::string elements_of(const Drawing& drawing) {
    std::string out;
    for (const Mark& mark : drawing.marks)
      out += std::visit([&](const auto& each) { return element(each); }, mark);
    return out;
  }

 private:
  // A drawing was paid for once, but may be written many times.
  static std::string data_of(const Path& path) {
    Budget::spend_steps(1 + path.points.size());
    Budget::spend_bytes(40 * path.points.size());
    return svg_path_data(path);
  }

  static std::string element(const Fill& fill) {
    return fmt::format("<path d=\"{}\" fill=\"{}\"{}/>\n", data_of(fill.path), fill.color.hex(),
                       fill.even_odd ? R"( fill-rule="evenodd")" : "");
  }

  static std::string element(const Stroke& stroke) {
    const std::string dashes = stroke.dashes.empty() ? ""
                                                     : fmt::format(R"( stroke-dasharray="{:g}")",
                                                                   fmt::join(stroke.dashes, " "));
    return fmt::format("<path d=\"{}\" fill=\"none\" stroke=\"{}\" stroke-width=\"{:g}\"{}/>\n",
                       data_of(stroke.path), stroke.color.hex(), stroke.width, dashes);
  }

  std::string element(const GlyphRun& run) {
    // Outlines are kept large, since some editors round a path's numbers.
    constexpr double em = 1000;
    Budget::spend_bytes(80 * run.glyphs.size());
    std::string out = fmt::format("<g fill=\"{}\">\n", run.color.hex());
    for (const GlyphRun::Glyph& glyph : run.glyphs) {
      const auto [known, fresh] = glyphs_.try_emplace({run.font, glyph.id}, glyphs_.size());
      if (fresh) {
        Path outline = run.font->outline(glyph.id);
        for (Point& point : outline.points) point = point * em;
        definitions +=
            fmt::format("<path id=\"g{}\" d=\"{}\"/>\n", known->second, data_of(outline));
      }
      out += use("g" + std::to_string(known->second),
                 Transform::place(glyph.at, 0, {run.size / em, run.size / em}));
    }
    return out + "</g>\n";
  }

  std::string element(const Group& group) {
    Budget::spend_steps(1);
    std::string clip;
    if (!group.clip.empty()) {
      definitions += fmt::format("<clipPath id=\"c{}\"><path d=\"{}\"/></clipPath>\n", ++clips_,
                                 data_of(group.clip));
      clip = fmt::format(" clip-path=\"url(#c{})\"", clips_);
    }
    return fmt::format("<g transform=\"{}\"{}>\n{}</g>\n", svg_matrix(group.transform), clip,
                       elements_of(*group.content));
  }

  // They go over all else.
  static std::string element(const Link& /*link*/) { return {}; }

  std::string element(const Input& input) { return elements_of(*input.look); }

  std::string element(const PlacedImage& placed) {
    const Image& image = *placed.image;
    if (images_.insert(image.id).second)
      definitions += fmt::format("<g id=\"i{}\">{}</g>\n", image.id, svg_elements(image));
    return use("i" + image.id, scene::onto(placed.rect));
  }

  static std::string use(const std::string& id, const Transform& transform) {
    return fmt::format("<use xlink:href=\"#{}\" transform=\"{}\"/>\n", id, svg_matrix(transform));
  }

  std::map<std::pair<const Font*, std::uint32_t>, std::size_t> glyphs_;
  std::set<std::string> images_;
  int clips_ = 0;
};

std::string svg_links(const Drawing& drawing) {
  std::string svg;
  for (const auto& [rect, address] : links_in(drawing)) {
    svg += "<a xlink:href=\"";
    for (const char letter : address) svg += letter == '&' ? "&amp;" : std::string(1, letter);
    svg += fmt::format(
        R"("><rect x="{:.2f}" y="{:.2f}" width="{:.2f}" height="{:.2f}" fill-opacity="0"/></a>)",
        rect.left, rect.top, rect.width(), rect.height());
    svg += '\n';
  }
  return svg;
}

}  // namespace

std::string render_svg(const Page& page) {
  const Budget budget;
  SvgPage writer;
  const std::string elements = writer.elements_of(page.drawing);
  const std::string paper =
      fmt::format(R"(<rect x="-1" y="-1" width="{:g}" height="{:g}" fill="#fff"/>)",
                  page.size.width + 2, page.size.height + 2);
  return fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{0:.9g}pt" height="{1:.9g}pt" viewBox="0 0 {0:.9g} {1:.9g}" version="1.1">
<defs>
{2}</defs>
{3}<g stroke-linecap="round" stroke-linejoin="round">
{4}</g>
{5}</svg>
)",
                     page.size.width, page.size.height, writer.definitions,
                     page.transparent ? "" : paper, elements, svg_links(page.drawing));
}

}  // namespace goblinpress
