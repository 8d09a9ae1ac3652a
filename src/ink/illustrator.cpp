#include "ink/illustrator.hpp"

#include <bit>

#include "ink/artist.hpp"
#include "ink/ink.hpp"

namespace goblinpress {
namespace {

constexpr double steady_wobble = .35;

// A theme may have page furniture ruled dead straight, and evenly.
bool is_ruled(const Part& part, const Scope& palette) {
  const Value* straight = palette.find("straight");
  return part.steady && straight != nullptr && straight->truthy();
}

double wobble_of(const Part& part, const Scope& palette) {
  if (is_ruled(part, palette)) return 0;
  return part.steady ? steady_wobble : loose_wobble;
}

double unevenness_of(const Part& part, const Scope& palette, double loose) {
  if (is_ruled(part, palette)) return 0;
  return part.steady ? .4 : loose;
}

void spell(std::string& out, const Value& value);

void spell(std::string& out, const List& list) {
  out += '[';
  for (const Value& item : list) {
    spell(out, item);
    out += ',';
  }
  out += ']';
}

void spell(std::string& out, const Record& record) {
  out += '[';
  for (const auto& [name, field] : record) {
    out.append(name) += '=';
    spell(out, field);
    out += ',';
  }
  out += ']';
}

void spell(std::string& out, const Value& value) {
  if (value.is_list()) return spell(out, value.list());
  if (value.is_record()) return spell(out, value.record());
  value.is_text() ? out += value.text() : out += value.shown();
}

// It also seeds the drawing.
std::string key_of(std::string_view sort, const auto&... details) {
  std::string key;
  key.reserve(120);
  key.append("[").append(sort) += ',';
  ((spell(key, details), key += ','), ...);
  key += ']';
  return key;
}

// Lines thin out more slowly than the picture shrinks, as an artist's would.
double weight_at(double scale) {
  return std::clamp(std::pow(.72 / scale, .5), .8, 1.8);
}

Group moved_to(Group group, const Rect& box) {
  group.transform.origin = group.transform.origin + box.corner();
  return group;
}

}  // namespace

Group fitted(const Sketch& sketch, const Rect& extent, const Rect& box, double sink, Inking inking,
             const Stream& stream) {
  const double scale = std::min(box.width() / extent.width(), box.height() / extent.height());
  if (sketch.empty() || scale <= 0) return {{}, {}, std::make_shared<const Drawing>()};
  const Point spare{(box.width() - extent.width() * scale) / 2,
                    (box.height() - extent.height() * scale) * sink};
  inking.weight = weight_at(scale);
  inking.scale = scale;
  return {Transform::place(spare - extent.corner() * scale + box.corner(), 0, {scale, scale}),
          {},
          std::make_shared<const Drawing>(ink(sketch, inking, stream))};
}

template <class Make>
Group Illustrator::remembered(std::string key, const Rect& box, Make make) {
  constexpr std::size_t most_remembered = 600;
  const Budget budget;
  Budget::spend_steps(key.size() / 4);
  const std::size_t unsized = key.size();
  for (const double side : {box.width(), box.height()})
    key.append(std::bit_cast<std::array<char, sizeof side>>(side).data(), sizeof side);
  const auto weighed = [&](const std::string& whole) {
    const std::int64_t before = Budget::left().bytes;
    Budget::spend_bytes(whole.size());
    Group made = make(Stream(whole.substr(0, unsized)));
    made.recurs = true;
    return std::pair(std::move(made), std::max<std::size_t>(before - Budget::left().bytes,
                                                            most_bytes / most_remembered));
  };
  return moved_to(made_->get(std::move(key), weighed), box);
}

Group Illustrator::picture(const Value& part, const Record& names, const List& effects,
                           const Rect& box) {
  return remembered(key_of("picture", part, names, effects), box, [&](const Stream& stream) {
    const Part& drawn = parts_.at(part.shown(), part.place());
    Sketch sketch;
    Pen pen(sketch, wobble_of(drawn, palette_));
    const auto tilted = pen.at({}, drawn.tilt);
    Artist artist(parts_, pen, stream);
    for (const char* layer : {"behind", "draw"})
      artist.draw_with_effects(drawn, effects, {&names, &palette_}, layer);
    const Inking inking =
        Inking::in(palette_, unevenness_of(drawn, palette_, .8), drawn.steady ? 0 : 2.4);
    return fitted(sketch, bounds(sketch).grown(3), Rect::at({}, {box.width(), box.height()}), .5,
                  inking, stream);
  });
}

Group Illustrator::backdrop(const Value& part, const Record& given, const Rect& box) {
  return remembered(key_of("backdrop", part, given), box, [&](const Stream& stream) {
    const Part& drawn = parts_.at(part.shown(), part.place());
    Record names = given;
    set_field(names, "w", box.width() / points_per_unit);
    set_field(names, "h", box.height() / points_per_unit);
    Sketch sketch;
    Pen pen(sketch, wobble_of(drawn, palette_));
    Artist(parts_, pen, stream).draw(drawn, {&names, &palette_});
    Inking inking = Inking::in(palette_, unevenness_of(drawn, palette_, 1));
    inking.scale = points_per_unit;
    inking.steady = drawn.steady;
    return Group{Transform::place({}, 0, {points_per_unit, points_per_unit}),
                 {},
                 std::make_shared<const Drawing>(ink(sketch, inking, stream))};
  });
}

}  // namespace goblinpress
