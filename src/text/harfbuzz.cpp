// The members of Font that ask HarfBuzz.
#include <hb-ot.h>
#include <hb-subset.h>
#include <hb.h>

#include "text/font.hpp"

namespace goblinpress {
namespace {

template <class Object>
using Owned = std::unique_ptr<Object, void (*)(Object*)>;

struct Tracing {
  Path path;
  double em;

  static Tracing& of(void* data) { return *static_cast<Tracing*>(data); }
  Point point(float x, float y) const { return {x / em, -y / em}; }
};

// HarfBuzz raises quadratic curves to cubic ones where only cubics are taken.
Owned<hb_draw_funcs_t> make_tracer() {
  Owned<hb_draw_funcs_t> funcs(hb_draw_funcs_create(), hb_draw_funcs_destroy);
  hb_draw_funcs_set_move_to_func(
      funcs.get(),
      [](auto*, void* data, auto*, float x, float y, auto*) {
        Tracing::of(data).path.move(Tracing::of(data).point(x, y));
      },
      nullptr, nullptr);
  hb_draw_funcs_set_line_to_func(
      funcs.get(),
      [](auto*, void* data, auto*, float x, float y, auto*) {
        Tracing::of(data).path.line(Tracing::of(data).point(x, y));
      },
      nullptr, nullptr);
  hb_draw_funcs_set_cubic_to_func(
      funcs.get(),
      [](auto*, void* data, auto*, float x1, float y1, float x2, float y2, float x, float y,
         auto*) {
        Tracing& to = Tracing::of(data);
        to.path.curve(to.point(x1, y1), to.point(x2, y2), to.point(x, y));
      },
      nullptr, nullptr);
  hb_draw_funcs_make_immutable(funcs.get());
  return funcs;
}

constexpr hb_feature_t feature(hb_tag_t tag, bool on) {
  return {tag, on ? 1U : 0U, HB_FEATURE_GLOBAL_START, HB_FEATURE_GLOBAL_END};
}

std::string bytes_of(hb_face_t* face) {
  const Owned<hb_blob_t> blob(hb_face_reference_blob(face), hb_blob_destroy);
  unsigned size = 0;
  const char* data = hb_blob_get_data(blob.get(), &size);
  return {data, size};
}

Owned<hb_face_t> unmapped(hb_face_t* face) {
  unsigned count = hb_face_get_table_tags(face, 0, nullptr, nullptr);
  std::vector<hb_tag_t> tags(count);
  hb_face_get_table_tags(face, 0, &count, tags.data());
  std::erase(tags, HB_TAG('c', 'm', 'a', 'p'));
  Owned<hb_face_t> copy(hb_face_builder_create(), hb_face_destroy);
  for (const hb_tag_t tag : tags) {
    const Owned<hb_blob_t> table(hb_face_reference_table(face, tag), hb_blob_destroy);
    hb_face_builder_add_table(copy.get(), tag, table.get());
  }
  return copy;
}

}  // namespace

Script script_of(char32_t character) {
  const hb_script_t found = hb_unicode_script(hb_unicode_funcs_get_default(), character);
  Script script = no_script;
  if (found != HB_SCRIPT_COMMON && found != HB_SCRIPT_INHERITED && found != HB_SCRIPT_UNKNOWN)
    hb_tag_to_string(hb_script_to_iso15924_tag(found), script.data());
  return script;
}

void Font::open() {
  const Owned<hb_blob_t> blob(
      hb_blob_create(bytes_.data(), bytes_.size(), HB_MEMORY_MODE_READONLY, nullptr, nullptr),
      hb_blob_destroy);
  const Owned<hb_face_t> face(hb_face_create(blob.get(), 0), hb_face_destroy);
  font_ = {hb_font_create(face.get()), hb_font_destroy};
  hb_font_make_immutable(font_.get());
  em_ = hb_face_get_upem(face.get());
  hb_position_t cap = 0;
  hb_ot_metrics_get_position_with_fallback(font_.get(), HB_OT_METRICS_TAG_CAP_HEIGHT, &cap);
  cap_height_ = cap / em_;
}

std::u32string Font::characters() const {
  const Owned<hb_set_t> set(hb_set_create(), hb_set_destroy);
  hb_face_collect_unicodes(hb_font_get_face(font_.get()), set.get());
  std::u32string all;
  for (hb_codepoint_t each = HB_SET_VALUE_INVALID; hb_set_next(set.get(), &each) != 0;)
    all += static_cast<char32_t>(each);
  return all;
}

std::uint32_t Font::glyph_for(char32_t character) const {
  hb_codepoint_t glyph = 0;
  return hb_font_get_nominal_glyph(font_.get(), character, &glyph) != 0 ? glyph : 0;
}

double Font::read_advance(std::uint32_t glyph) const {
  return hb_font_get_glyph_h_advance(font_.get(), glyph) / em_;
}

std::string Font::postscript_name() const {
  std::array<char, 64> text{};
  unsigned size = text.size();
  hb_ot_name_get_utf8(hb_font_get_face(font_.get()), HB_OT_NAME_ID_POSTSCRIPT_NAME,
                      HB_LANGUAGE_INVALID, &size, text.data());
  return size == 0 ? "Font" : text.data();
}

std::string Font::subset(const std::vector<std::uint32_t>& glyphs,
                         std::u32string_view characters) const {
  const Owned<hb_subset_input_t> input(hb_subset_input_create_or_fail(), hb_subset_input_destroy);
  for (const std::uint32_t glyph : glyphs)
    hb_set_add(hb_subset_input_glyph_set(input.get()), glyph);
  for (const char32_t character : characters)
    hb_set_add(hb_subset_input_unicode_set(input.get()), character);
  // The text is already shaped, and working through these tables is most of a subset's cost.
  for (const char* table : {"GSUB", "GPOS", "GDEF"}) {
    hb_set_add(hb_subset_input_set(input.get(), HB_SUBSET_SETS_DROP_TABLE_TAG),
               hb_tag_from_string(table, -1));
  }
  hb_subset_input_set_flags(input.get(), HB_SUBSET_FLAGS_RETAIN_GIDS | HB_SUBSET_FLAGS_NO_HINTING |
                                             HB_SUBSET_FLAGS_NOTDEF_OUTLINE);
  // Glyphs that go by number need no map, and reading one is half of what is left.
  hb_face_t* whole = hb_font_get_face(font_.get());
  const Owned<hb_face_t> face(
      hb_subset_or_fail(characters.empty() ? unmapped(whole).get() : whole, input.get()),
      hb_face_destroy);
  if (!face)
    throw Error("cannot embed the font '" + name_ + "'",
                "try " + option_name("backend") + " cairo");
  return bytes_of(face.get());
}

std::string Font::without_character_map() const {
  return bytes_of(unmapped(hb_font_get_face(font_.get())).get());
}

std::vector<ShapedGlyph> Font::shaped_as_seen(std::span<const Letter> letters, Script script,
                                              bool right_to_left, bool ligatures) const {
  const Owned<hb_buffer_t> buffer(hb_buffer_create(), hb_buffer_destroy);
  hb_buffer_set_content_type(buffer.get(), HB_BUFFER_CONTENT_TYPE_UNICODE);
  hb_buffer_pre_allocate(buffer.get(), letters.size());
  for (const Letter& letter : letters)
    hb_buffer_add(buffer.get(), letter.character, letter.cluster);
  hb_buffer_set_flags(buffer.get(), HB_BUFFER_FLAG_REMOVE_DEFAULT_IGNORABLES);
  hb_buffer_set_direction(buffer.get(), right_to_left ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
  if (script != no_script)
    hb_buffer_set_script(buffer.get(), hb_script_from_string(script.data(), int{sizeof script}));
  // Left unset, the language would come from the locale, and pages would differ between machines.
  hb_buffer_set_language(buffer.get(), hb_language_from_string("en", -1));
  hb_buffer_guess_segment_properties(buffer.get());
  const std::array features{feature(HB_TAG('l', 'n', 'u', 'm'), true),
                            feature(HB_TAG('t', 'n', 'u', 'm'), true),
                            feature(HB_TAG('l', 'i', 'g', 'a'), ligatures)};
  hb_shape(font_.get(), buffer.get(), features.data(), features.size());

  unsigned count = 0;
  const hb_glyph_info_t* infos = hb_buffer_get_glyph_infos(buffer.get(), &count);
  const hb_glyph_position_t* positions = hb_buffer_get_glyph_positions(buffer.get(), nullptr);
  std::vector<ShapedGlyph> glyphs(count);
  for (unsigned i = 0; i < count; ++i) {
    glyphs[i] = {infos[i].codepoint,
                 infos[i].cluster,
                 positions[i].x_advance / em_,
                 {positions[i].x_offset / em_, -positions[i].y_offset / em_}};
  }
  return glyphs;
}

Path Font::outline(std::uint32_t glyph) const {
  static const Owned<hb_draw_funcs_t> tracer = make_tracer();
  Tracing tracing{{}, em_};
  hb_font_get_glyph_shape(font_.get(), glyph, tracer.get(), &tracing);
  return std::move(tracing.path);
}

}  // namespace goblinpress
