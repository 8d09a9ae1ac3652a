#include "export/content.hpp"

#include <fmt/format.h>

#include <algorithm>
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

// As a string holds it.
void put_glyph(Operators& out, std::uint32_t id) {
  for (const char byte : {static_cast<char>(id >> 8), static_cast<char>(id)}) {
    if (byte == '(' || byte == ')' || byte == '\\' || byte == '\r') out.push_back('\\');
    out.push_back(byte == '\r' ? 'r' : byte);
  }
}

void put_color(Operators& out, Color color, bool cmyk, bool stroking) {
  if (cmyk) return put(out, cmyk_of(color) + (stroking ? " K" : " k"));
  static const auto levels = [] {
    std::array<std::string, 256> all;
    for (int level = 0; std::string & spelt : all) {
      Operators number;
      put_number(number, level++ / 255.0, 3);
      spelt = fmt::to_string(number);
    }
    return all;
  }();
  for (const int level : {color.red, color.green, color.blue}) put(out, levels[level]);
  put(out, stroking ? "RG" : "rg");
}

bool has_accents(const GlyphRun& run) {
  return std::ranges::adjacent_find(run.glyphs, {}, &GlyphRun::Glyph::cluster) != run.glyphs.end();
}

}  // namespace

std::string resource_name(const Font& font, std::size_t map) {
  const std::string name = fmt::format("F{:06x}", Stream(font.name()).next() & 0xffffff);
  return map == 0 ? name : fmt::format("{}-{}", name, map);
}

std::string form_name(std::size_t number) {
  return "X" + std::to_string(number);
}

std::string color_operator(Color color, bool cmyk, bool stroking) {
  Operators out;
  put_color(out, color, cmyk, stroking);
  return fmt::to_string(out);
}

std::string utf16_hex(std::string_view text) {
  std::string hex;
  for (const unsigned unit : to_utf16(text)) hex += fmt::format("{:04X}", unit);
  return hex;
}

Content::Content(Operators& out, const Host& host, const Transform& place, double unit)
    : host_(host),
      state_{Transform::place({}, 0, {1 / unit, 1 / unit}) * place, {}, {}},
      marked_(host.structure == nullptr ? Marked::whole : Marked::none),
      unit_(unit),
      out_(out) {}

void Content::write(Operators& out, const Drawing& drawing, const Transform& place,
                    const Host& host, double unit) {
  constexpr double millionth = 1e-6;
  unit = std::max(nearest(unit / millionth), 1.0) * millionth;
  fmt::format_to(std::back_inserter(out), "{0:.6f} 0 0 {0:.6f} 0 0 cm 1 J 1 j\n", unit);
  Content content(out, host, place, unit);
  content.add(drawing);
  content.end_marked();
}

void Content::add(const Drawing& drawing) {
  const Tag& tag = drawing.tag;
  if (tag.role.empty() || marked_ == Marked::whole) return add_marks(drawing);
  if (tag.role != "Figure" && tag.role != "Artifact") {
    if (marked_ == Marked::text) end_marked();
    host_.structure->open(tag);
    add_marks(drawing);
    host_.structure->close();
    if (marked_ == Marked::text) end_marked();
  } else if (!drawing.marks.empty()) {
    end_marked();
    put(out_, tag.role == "Artifact"
                  ? "/Artifact BMC\n"
                  : fmt::format("/Figure<</MCID {}>>BDC\n", host_.structure->add_figure(tag)));
    marked_ = Marked::whole;
    add_marks(drawing);
    put(out_, "EMC\n");
    marked_ = Marked::none;
  }
}

void Content::begin_decoration() {
  if (marked_ == Marked::whole || marked_ == Marked::decoration) return;
  end_marked();
  put(out_, "/Artifact BMC\n");
  marked_ = Marked::decoration;
}

void Content::begin_text(std::string_view role) {
  if (marked_ == Marked::whole || (marked_ == Marked::text && role.empty())) return;
  end_marked();
  put(out_, "/P<</MCID ");
  put(out_, fmt::format_int(host_.structure->add_text(role)).c_str());
  put(out_, ">>BDC\n");
  marked_ = Marked::text;
}

void Content::end_marked() {
  if (marked_ == Marked::whole || marked_ == Marked::none) return;
  put(out_, "EMC\n");
  marked_ = Marked::none;
}

void Content::add_marks(const Drawing& drawing) {
  const bool outer = state_.freehand;
  if (drawing.grain > 0) state_.freehand = drawing.grain * length(state_.transform.x) > .9;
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
  state_.freehand = outer;
}

void Content::add(const Fill& fill) {
  if (fill.path.empty()) return;
  begin_decoration();
  use(fill.color, false);
  trace(fill.path);
  put(out_, fill.even_odd ? "f*\n" : "f\n");
}

void Content::add(const Stroke& stroke) {
  if (stroke.path.empty()) return;
  begin_decoration();
  const double scale = length(state_.transform.x);
  use(stroke.color, true);
  const Stroke* before = std::exchange(state_.pen, &stroke);
  if (std::exchange(state_.pen_scale, scale) != scale || before == nullptr ||
      before->width != stroke.width || before->dashes != stroke.dashes) {
    put_number(out_, stroke.width * scale, 2);
    put(out_, "w[");
    for (const double dash : stroke.dashes) put_number(out_, dash * scale, 3);
    put(out_, "]0 d\n");
  }
  if (state_.freehand) {
    put_freehand(out_, stroke.path, state_.transform, state_.origin, "S ");
  } else {
    trace(stroke.path);
  }
  put(out_, "S\n");
}

void Content::add(const GlyphRun& run) {
  if (!run.space_after && !has_accents(run)) {
    begin_text(run.role);
    return show(run);
  }
  GlyphRun plain = run;
  add(Fill{take_accents(plain), run.color});
  begin_text(run.role);
  if (marked_ == Marked::text) add_space_after(plain);
  show(plain);
}

void Content::show(const GlyphRun& run) {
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
  put(out_, "BT");
  use(*run.font, maps.front());
  Point pen;
  for (std::size_t i = 0; i < run.glyphs.size(); ++i) {
    const GlyphRun::Glyph& glyph = run.glyphs[i];
    if (i > 0 && maps[i] != maps[i - 1]) {
      put(out_, ")]TJ");
      use(*run.font, maps[i]);
      put(out_, "[(");
    }
    if (i == 0 || glyph.at.y != pen.y) {
      put(out_, i > 0 ? ")]TJ " : " ");
      pen = glyph.at;
      put_matrix(state_.transform * Transform::place(pen, 0, {run.size, -run.size}));
      put(out_, "Tm[(");
    }
    const double kern = nearest((pen.x - glyph.at.x) / run.size * 1000);
    if (kern != 0) {
      out_.push_back(')');
      put_number(out_, kern, 0);
      out_[out_.size() - 1] = '(';
    }
    put_glyph(out_, glyph.id);
    pen.x += (nearest(run.font->advance(glyph.id) * 1000) - kern) * run.size / 1000;
  }
  put(out_, mapped ? ")]TJ ET\n" : ")]TJ ET EMC\n");
}

void Content::add(const Group& group) {
  if ((group.recurs || group.content->reused) && host_.form_for && group.clip.empty()) {
    begin_decoration();
    put(out_, "q ");
    put_matrix(state_.transform * group.transform);
    put(out_, "cm/");
    put(out_, form_name(host_.form_for(group.content)));
    put(out_, " Do Q\n");
  } else if (group.clip.empty()) {
    const Transform before = std::exchange(state_.transform, state_.transform * group.transform);
    add(*group.content);
    state_.transform = before;
  } else {
    add_clipped(group, nullptr);
  }
}

void Content::add(const Input& input) {
  if (host_.structure != nullptr) host_.structure->add_widget();
  host_.add_input(input, Transform::place({}, 0, {unit_, unit_}) * state_.transform);
}

void Content::add(const PlacedImage& placed) {
  begin_decoration();
  host_.use_image(placed.image);
  put(out_, image_operators(placed, Transform::place(-state_.origin) * state_.transform));
}

void Content::add(const Link& link) {
  // So that a link among words is read where it stands.
  if (marked_ == Marked::text) end_marked();
  if (host_.structure != nullptr) host_.structure->add_link(link.address);
}

void Content::add_clipped(const Group& group, const Fill* under) {
  if (under != nullptr) use(under->color, false);
  const State before = state_;
  state_.transform = state_.transform * group.transform;
  // Marked content and saved states must nest.
  end_marked();
  put(out_, "q\n");
  if (under != nullptr) begin_decoration();
  trace(group.clip);
  put(out_, under != nullptr ? "W f\n" : "W n\n");
  add(*group.content);
  end_marked();
  put(out_, "Q\n");
  state_ = before;
}

void Content::trace(const Path& path) {
  if (state_.freehand) return put_freehand(out_, path, state_.transform, state_.origin);
  put_exact(out_, path, Transform::place(-state_.origin) * state_.transform);
}

void Content::use(const Font& font, std::size_t map) {
  if (std::exchange(state_.font, {&font, map}) == std::pair(&font, map)) return;
  std::string& name = font_names_[state_.font];
  if (name.empty()) name = "/" + resource_name(font, map) + " 1 Tf";
  put(out_, name);
}

void Content::use(Color color, bool stroking) {
  if (std::exchange(stroking ? state_.stroke : state_.fill, color) == color) return;
  put_color(out_, color, host_.cmyk, stroking);
  out_.push_back('\n');
}

void Content::put_matrix(const Transform& matrix) {
  for (const double number : {matrix.x.x, matrix.x.y, matrix.y.x, matrix.y.y})
    put_number(out_, number, 4);
  put_number(out_, matrix.origin.x - state_.origin.x, 2);
  put_number(out_, matrix.origin.y - state_.origin.y, 2);
}

}  // namespace goblinpress
