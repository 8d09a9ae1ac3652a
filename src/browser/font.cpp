// The members of Font that ask HarfBuzz, which here is a module of its own.
#include "text/font.hpp"

#include <unordered_map>

#include "browser/host.hpp"

// It remembers the answers that are asked for most.
struct hb_font_t {
  double number = 0;  // the script's for this font
  std::unordered_map<char32_t, std::uint32_t> glyphs{};
  std::unordered_map<std::uint32_t, goblinpress::Path> outlines{};
};

namespace goblinpress {
namespace {

int number_from(const char* name, const hb_font_t& font, std::uint32_t given) {
  return host::ask<host::Integers>(name, std::string_view(), {font.number, 1. * given}).front();
}

}  // namespace

void Font::open() {
  const auto opened = host::ask<host::Integers>("openFont", bytes_);
  font_ = std::make_shared<hb_font_t>(hb_font_t{1. * opened[0]});
  em_ = opened[1];
  cap_height_ = opened[2] / em_;
}

std::u32string Font::characters() const {
  return host::ask<std::u32string>("characters", std::string_view(), {font_->number});
}

std::uint32_t Font::glyph_for(char32_t character) const {
  const auto [known, fresh] = font_->glyphs.try_emplace(character);
  if (fresh) known->second = number_from("glyphFor", *font_, character);
  return known->second;
}

double Font::read_advance(std::uint32_t glyph) const {
  return number_from("advance", *font_, glyph) / em_;
}

std::string Font::postscript_name() const {
  return host::ask("postscriptName", std::string_view(), {font_->number});
}

std::string Font::subset(const std::vector<std::uint32_t>& glyphs,
                         std::u32string_view characters) const {
  std::vector<std::uint32_t> both = glyphs;
  both.insert(both.end(), characters.begin(), characters.end());
  std::string made = host::ask("subset", both, {font_->number, static_cast<double>(glyphs.size())});
  if (made.empty()) throw Error("cannot embed the font '" + name_ + "'");
  return made;
}

std::vector<ShapedGlyph> Font::shaped_as_seen(std::span<const Letter> letters, Script script,
                                              bool right_to_left, bool ligatures) const {
  struct Shaped {
    std::uint32_t id, cluster;
    std::int32_t advance, x, y;
  };
  const auto shaped = host::ask<std::vector<Shaped>>(
      "shape", letters,
      {font_->number, right_to_left ? 1. : 0., ligatures ? 1. : 0., 1. * script[0], 1. * script[1],
       1. * script[2], 1. * script[3]});
  std::vector<ShapedGlyph> glyphs;
  glyphs.reserve(shaped.size());
  for (const auto& [id, cluster, advance, x, y] : shaped)
    glyphs.push_back({id, cluster, advance / em_, {x / em_, -y / em_}});
  return glyphs;
}

Path Font::outline(std::uint32_t glyph) const {
  const auto [known, fresh] = font_->outlines.try_emplace(glyph);
  Path& path = known->second;
  if (!fresh) return path;
  // Each step is seven numbers: which it is, and room for three points.
  const auto drawn =
      host::ask<std::vector<float>>("outline", std::string_view(), {font_->number, 1. * glyph});
  for (std::size_t at = 0; at < drawn.size(); at += 7) {
    const auto point = [&](std::size_t i) {
      return Point{drawn[at + 1 + 2 * i] / em_, -drawn[at + 2 + 2 * i] / em_};
    };
    if (drawn[at] == 0) path.move(point(0));
    if (drawn[at] == 1) path.line(point(0));
    if (drawn[at] == 2) path.curve(point(0), point(1), point(2));
  }
  return path;
}

}  // namespace goblinpress
