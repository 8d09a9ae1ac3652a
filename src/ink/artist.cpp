#include "ink/artist.hpp"

#include <utility>

#include "base/budget.hpp"

namespace goblinpress {

// A step's keys, evaluated as they are asked for.
class Artist::Settings {
 public:
  Settings(const Step& step, const Scope& scope, RollSource& rolls)
      : step_(step), scope_(scope), rolls_(rolls) {}

  bool has(StepKey key) const { return step_.settings.find(key) != nullptr; }
  // Of a key that it has.
  Value at(StepKey key) const {
    return step_.settings.find(key)->expression->evaluate(scope_, rolls_);
  }
  Value get(StepKey key, const Value& otherwise) const { return has(key) ? at(key) : otherwise; }
  double number(StepKey key, double otherwise) const {
    const auto* entry = step_.settings.find(key);
    if (entry == nullptr) return otherwise;
    return entry->number ? *entry->number : at(key).number();
  }
  // One number stands for both.
  Point pair(StepKey key, Point otherwise) const {
    const auto* entry = step_.settings.find(key);
    if (entry == nullptr) return otherwise;
    if (entry->point) return *entry->point;
    const Value value = at(key);
    return value.is_number() ? Point{value.number(), value.number()} : point_from(value);
  }
  // A width or a depth, which the pen's own check of a shape's size does not see.
  double size(StepKey key, double otherwise, double weight = 1) const {
    const double size = weight * number(key, otherwise);
    if (!(std::abs(size) < farthest_drawn)) throw Error(too_large_to_draw);
    return size;
  }
  Color color(StepKey key) const {
    return has(key) ? Color::from(at(key)) : Color::from(scope_.at("ink"));
  }
  bool allows(StepKey key) const { return !has(key) || at(key).truthy(); }

 private:
  const Step& step_;
  const Scope& scope_;
  RollSource& rolls_;
};

void Artist::draw(const Part& part, const Scope& scope, std::string_view layer) {
  const auto steps = part.layers.find(layer);
  if (steps == part.layers.end()) return;
  const Budget budget;
  Budget::spend_steps(5);
  const Record defaults = part.defaults.evaluate(scope, *this, true);
  follow(steps->second, {&defaults, &scope});
}

void Artist::draw_with_effects(const Part& part, const List& effects, const Scope& scope,
                               std::string_view layer) {
  const Scope anchors{&part.anchors.record(), &scope};
  if (layer != "behind") draw(part, scope, layer);
  for (std::size_t i = 0; i < effects.size(); ++i) {
    const Record place{{"effect", i + 1}, {"effects", effects.size()}};
    draw(parts_.at(effects[i].text(), effects[i].place()), {&place, &anchors}, layer);
  }
  if (layer == "behind") draw(part, scope, layer);
}

Form* Artist::form(std::string_view id) const {
  if (id.empty()) return nullptr;
  const auto found = forms_.find(id);
  return found == forms_.end() ? nullptr : found->second.get();
}

void Artist::follow(const std::vector<Step>& steps, const Scope& scope) {
  for (const Step& step : steps) {
    if (++depth_ > deepest_nesting) {
      throw Error(step.place, "art parts nest more than 64 deep", "does one use itself?");
    }
    at_place(step.place, [&] {
      Budget::spend_steps(1);
      if (step.into.empty()) {
        repeat(step, scope);
      } else if (Form* host = form(step.into)) {  // absent when a part is shown alone
        within(*host, [&] { repeat(step, scope); });
      }
    });
    --depth_;
  }
}

void Artist::within(Form& form, const std::function<void()>& work) {
  const auto layer = pen_.onto(form.marks);
  Form* before = std::exchange(inside_, &form);
  work();
  inside_ = before;
}

void Artist::repeat(const Step& step, const Scope& scope) {
  const Settings settings(step, scope, *this);
  if (step.each.empty() && !step.along && !settings.has(StepKey::count)) return place(step, scope);
  const int count = step.each.empty() ? settings.get(StepKey::count, 1).integer_between(0, 1000)
                                      : static_cast<int>(step.each.size());
  const Curve route = step.along ? step.along->first(scope, *this) : Curve{};
  const Point stretch = settings.pair(StepKey::span, {0, 1});
  const double following = settings.number(StepKey::follow, 0);
  for (int i = 0; i < count; ++i) {
    Sample stop{step.each.empty() ? Point{} : step.each[i].at, {1, 0}};
    if (step.along)
      stop = along(route, std::lerp(stretch.x, stretch.y, count > 1 ? i / (count - 1.0) : .5));
    const auto moved_there = pen_.at(stop.at, angle_of(stop.tangent) * following);
    const Record counter{{"i", i + 1}};
    place(step, {&counter, &scope});
  }
}

void Artist::place(const Step& step, const Scope& outer) {
  Budget::spend_steps(10);
  const Record own = step.let.evaluate(outer, *this);
  const Scope scope{&own, &outer};
  const Settings settings(step, scope, *this);
  if (!settings.allows(StepKey::condition)) return;
  if (settings.has(StepKey::chance) && !stream_.chance(settings.number(StepKey::chance, 1))) return;
  const Point at = settings.pair(StepKey::at, {});
  const double turn = settings.number(StepKey::turn, 0);
  const auto placed = pen_.at(at, turn, settings.pair(StepKey::scale, {1, 1}));
  const double before = std::exchange(weight_, weight_ * settings.number(StepKey::weight, 1));
  if (step.bend) {
    const Value given = settings.get(StepKey::girth, List{10});
    std::vector<double> girths;
    for (const Value& girth : given.list()) girths.push_back(girth.number());
    if (girths.empty()) throw Error("a girth is a list of one or more numbers");
    const Curve spine = step.bend->first(scope, *this);
    const auto warped = pen_.warp([&](Point point) { return bent(point, spine, girths); });
    perform(step, settings, scope);
  } else {
    perform(step, settings, scope);
  }
  weight_ = before;
}

void Artist::perform(const Step& step, const Settings& settings, const Scope& scope) {
  if (step.kind == Step::Kind::group) return follow(step.children, scope);
  if (step.kind == Step::Kind::use) {
    return draw(parts_.at(step.part.evaluate(scope).shown(), step.place), scope);
  }
  std::vector<Curve> rolled;
  for (const Curve& curve : step.outline.curves(scope, *this, rolled)) {
    const std::optional<Curve> ragged = roughened(step, settings, curve);
    add_shape(step, settings, scope, pen_.trace(ragged ? *ragged : curve));
  }
}

// Nothing, if the step leaves the curve as it is.
std::optional<Curve> Artist::roughened(const Step& step, const Settings& settings,
                                       const Curve& curve) {
  std::optional<Curve> ragged;
  if (const Value tufts = settings.get(StepKey::tufts, {}); tufts.truthy()) {
    const List& numbers = tufts.list();
    if (numbers.size() != 4 || numbers[1].number() < 1) {
      throw Error(step.place, "tufts is [depth, spacing of at least 1, sweep x, sweep y]");
    }
    ragged = tufted(curve, numbers[0].number(), numbers[1].number(),
                    {numbers[2].number(), numbers[3].number()}, stream_);
  }
  if (settings.has(StepKey::lobes)) {
    const Point lobes = settings.pair(StepKey::lobes, {});
    if (lobes.y < 1) throw Error(step.place, "lobes is [depth, spacing of at least 1]");
    ragged = lobed(ragged ? *ragged : curve, lobes.x, lobes.y, stream_);
  }
  return ragged;
}

void Artist::add_shape(const Step& step, const Settings& settings, const Scope& scope,
                       Curve curve) {
  if (step.kind == Step::Kind::form) return add_form(step, settings, scope, std::move(curve));
  const Color color = settings.color(StepKey::color);
  if (step.kind == Step::Kind::line) {
    pen_.add(Line{std::move(curve), color, settings.size(StepKey::w, 2, weight_),
                  settings.size(StepKey::ends, .15)});
  } else if (step.kind == Step::Kind::blob) {
    pen_.add(Blob{std::move(curve), color});
  } else if (step.kind == Step::Kind::dots) {
    pen_.add(Dots{std::move(curve), color, settings.size(StepKey::w, 1.3),
                  settings.number(StepKey::gap, 5)});
  } else if (inside_ == nullptr) {
    throw Error(step.place, "a tint or a shadow needs a form",
                "put it inside one, or give it into");
  } else if (step.kind == Step::Kind::tint) {
    inside_->tints.push_back({std::move(curve), color});
  } else {
    inside_->shadows.push_back(std::move(curve));
  }
}

void Artist::add_form(const Step& step, const Settings& settings, const Scope& scope, Curve curve) {
  const auto added = pen_.add_form({std::move(curve),
                                    settings.color(StepKey::fill),
                                    settings.size(StepKey::w, 2.5, weight_),
                                    settings.size(StepKey::rim, 0),
                                    settings.size(StepKey::hatch, 0),
                                    step.open,
                                    settings.allows(StepKey::bold),
                                    {},
                                    {},
                                    {}});
  // With `into`, forms can nest however flat the steps are.
  if (inside_ != nullptr) added->depth = inside_->depth + 1;
  if (added->depth > deepest_nesting) throw Error("forms may nest at most 64 deep");
  if (Form* below = form(step.cast)) {
    below->shadows.push_back(moved(added->curve, settings.pair(StepKey::drop, {-3, 9})));
    if (settings.has(StepKey::fringe))
      below->marks.emplace_back(Fringe{added->curve, settings.size(StepKey::fringe, 0)});
  }
  if (!step.id.empty()) forms_[step.id] = added;
  if (!step.children.empty()) within(*added, [&] { follow(step.children, scope); });
}

}  // namespace goblinpress
