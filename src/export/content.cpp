#include "export/content.hpp"

#include <fmt/format.h>

#include <charconv>
#include <utility>

#include "base/random.hpp"
#include "base/words.hpp"
#include "export/pdf_image.hpp"
#include "text/characters.hpp"

namespace goblinpress {
namespace {

// Greys take black alone, and the darkest is solid, so that text and ink lines need one plate.
std::string cmyk_of(Color color) {
  constexpr int neutral = 12;
  constexpr int solid = 0x30;
  const int most = std::max({color.red, color.green, color.blue});
  const int least = std::min({color.red, color.green, color.blue});
  if (most - least <= neutral && most < 0xf0)
    return fmt::format("0 0 0 {:.3g}", most <= solid ? 1 : 1 - (most + least) / 510.0);
  const auto ink = [&](int level) { return std::round(1000.0 * (most - level) / most) / 1000; };
  return fmt::format("{} {} {} {:.3g}", ink(color.red), ink(color.green), ink(color.blue),
                     1 - most / 255.0);
}

// Readers judge spaces by their gaps, and lose a thin one.
bool is_odd_space(std::string_view text) {
  return text.size() > 1 && text != "\u00A0" && is_space(decode(text).front());
}

char* put_whole(char* at, double number) {
  constexpr double largest = 99'999'999;
  at = std::to_chars(at, at + 10,
                     static_cast<int>(std::lrint(std::clamp(number, -largest, largest))))
           .ptr;
  *at = ' ';
  return at + 1;
}

}  // namespace

std::string resource_name(const Font& font, std::size_t map) {
  const std::string name = fmt::format("F{:06x}", Stream(font.name()).next() & 0xffffff);
  return map == 0 ? name : fmt::format("{}-{}", name, map);
}

std::string color_operator(Color color, bool cmyk, bool stroking) {
  if (cmyk) return cmyk_of(color) + (stroking ? " K" : " k");
  std::string out;
  for (const int level : {color.red, color.green, color.blue}) {
    // The leading 1 keeps the zeros, and then gives way to the point.
    std::string digits = fmt::format_int(1000 + (level * 1000 + 127) / 255).str();
    digits.front() = '.';
    out += level == 255 ? "1" : digits.c_str();
    out += ' ';
  }
  out += stroking ? "RG" : "rg";
  return out;
}

std::string utf16_hex(std::string_view text) {
  std::string hex;
  for (const unsigned unit : to_utf16(text)) hex += fmt::format("{:04X}", unit);
  return hex;
}

Content::Content(const Host& host, const Transform& place)
    : host_(host),
      state_{Transform::place({}, 0, {content_units, content_units}) * place, {}, {}},
      out_(fmt::format("{0} 0 0 {0} 0 0 cm 1 J 1 j\n", 1 / content_units)) {}

std::string Content::of(const Drawing& drawing, const Transform& place, const Host& host) {
  Content content(host, place);
  content.add(drawing);
  return std::move(content.out_);
}

void Content::add(const Drawing& drawing) {
  for (auto mark = drawing.marks.begin(); mark != drawing.marks.end(); ++mark) {
    // A shape that is filled and then clipped to is written once.
    const auto* fill = std::get_if<Fill>(&*mark);
    const auto* group =
        fill != nullptr && mark + 1 != drawing.marks.end() ? std::get_if<Group>(&mark[1]) : nullptr;
    if (group != nullptr && !fill->even_odd && group->transform == Transform{} &&
        group->clip == fill->path) {
      add_clipped(*group, fill);
      ++mark;
    } else {
      std::visit([&](const auto& each) { add(each); }, *mark);
    }
  }
}

void Content::add(const Fill& fill) {
  if (fill.path.empty()) return;
  use(fill.color, false);
  trace(fill.path);
  out_ += fill.even_odd ? "f*\n" : "f\n";
}

void Content::add(const Stroke& stroke) {
  if (stroke.path.empty()) return;
  const double scale = length(state_.transform.x);
  use(stroke.color, true);
  fmt::format_to(std::back_inserter(out_), "{:.2f} w[", stroke.width * scale);
  for (const double dash : stroke.dashes)
    fmt::format_to(std::back_inserter(out_), "{:.3f} ", dash * scale);
  out_ += "]0 d\n";
  trace(stroke.path);
  out_ += "S\n";
}

void Content::add(GlyphRun run) {
  add(Fill{take_accents(run), run.color});
  TextMaps& known = host_.glyphs[run.font];
  const std::vector<std::string_view> texts = texts_of_glyphs(run);
  std::vector<std::size_t> maps(texts.size());
  // What a map cannot say is spelt out for the whole run.
  bool mapped = true;
  for (std::size_t i = 0; i < texts.size(); ++i) {
    const std::optional<std::size_t> map =
        known.add(run.glyphs[i].id, run.glyphs[i].id == 0 ? "" : texts[i]);
    maps[i] = map.value_or(0);
    mapped = mapped && map && !run.text_of(i).empty() && !is_odd_space(texts[i]);
  }

  const auto to = std::back_inserter(out_);
  use(run.color, false);
  if (!mapped) fmt::format_to(to, "/Span<</ActualText<FEFF{}>>>BDC\n", utf16_hex(run.text));
  fmt::format_to(to, "BT/{} 1 Tf\n", resource_name(*run.font, maps.front()));
  Point pen;
  for (std::size_t i = 0; i < run.glyphs.size(); ++i) {
    const GlyphRun::Glyph& glyph = run.glyphs[i];
    if (i > 0 && maps[i] != maps[i - 1])
      fmt::format_to(to, ">]TJ/{} 1 Tf[<", resource_name(*run.font, maps[i]));
    if (i == 0 || glyph.at.y != pen.y) {
      if (i > 0) out_ += ">]TJ\n";
      pen = glyph.at;
      put(state_.transform * Transform::place(pen, 0, {run.size, -run.size}));
      out_ += "Tm[<";
    }
    const double kern = std::round((pen.x - glyph.at.x) / run.size * 1000);
    if (kern != 0) out_.append(">").append(fmt::format_int(std::llrint(kern)).c_str()) += '<';
    for (const int shift : {12, 8, 4, 0}) out_ += "0123456789ABCDEF"[glyph.id >> shift & 0xF];
    pen.x += (std::round(run.font->advance(glyph.id) * 1000) - kern) * run.size / 1000;
  }
  out_ += mapped ? ">]TJ ET\n" : ">]TJ ET EMC\n";
}

void Content::add(const Group& group) {
  if ((group.recurs || group.content->reused) && host_.form_for && group.clip.empty()) {
    out_ += "q ";
    put(state_.transform * group.transform);
    out_ += "cm/" + host_.form_for(group.content) + " Do Q\n";
  } else if (group.clip.empty()) {
    const Transform before = std::exchange(state_.transform, state_.transform * group.transform);
    add(*group.content);
    state_.transform = before;
  } else {
    add_clipped(group, nullptr);
  }
}

void Content::add(const Input& input) {
  host_.add_input(
      input, Transform::place({}, 0, {1 / content_units, 1 / content_units}) * state_.transform);
}

void Content::add(const PlacedImage& placed) {
  host_.use_image(placed.image);
  out_ += image_operators(placed, state_.transform);
}

void Content::add_clipped(const Group& group, const Fill* under) {
  if (under != nullptr) use(under->color, false);
  const State before = state_;
  state_.transform = state_.transform * group.transform;
  out_ += "q\n";
  trace(group.clip);
  out_ += under != nullptr ? "W f\n" : "W n\n";
  add(*group.content);
  out_ += "Q\n";
  state_ = before;
}

void Content::trace(const Path& path) {
  const std::size_t start = out_.size();
  out_.resize(start + path.points.size() * 22 + path.verbs.size() * 2);
  char* at = &out_[start];
  auto point = path.points.begin();
  for (const Path::Verb verb : path.verbs) {
    for (int count = Path::points_of(verb); count > 0; --count) {
      const Point placed = state_.transform(*point++);
      at = put_whole(put_whole(at, placed.x), placed.y);
    }
    *at++ = "mlch"[static_cast<int>(verb)];
    *at++ = ' ';
  }
  out_.resize(at - out_.data());
}

void Content::use(Color color, bool stroking) {
  if (std::exchange(stroking ? state_.stroke : state_.fill, color) == color) return;
  out_ += color_operator(color, host_.cmyk, stroking);
  out_ += '\n';
}

void Content::put(const Transform& matrix) {
  for (const double number :
       {matrix.x.x, matrix.x.y, matrix.y.x, matrix.y.y, matrix.origin.x, matrix.origin.y}) {
    fmt::format_to(std::back_inserter(out_), "{} ", std::round(number * 1000) / 1000);
  }
}

}  // namespace goblinpress
