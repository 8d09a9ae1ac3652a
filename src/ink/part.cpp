#include "ink/part.hpp"

#include <algorithm>

#include "base/budget.hpp"
#include "base/words.hpp"

namespace goblinpress {
namespace {

struct StepRules {
  std::string_view key;
  Step::Kind kind;
  std::string_view own_keys;
};

const std::vector<StepRules> step_rules{
    {"form", Step::Kind::form, "fill w rim hatch open bold tufts lobes id inside cast drop fringe"},
    {"line", Step::Kind::line, "color w ends"},
    {"blob", Step::Kind::blob, "color tufts lobes"},
    {"dots", Step::Kind::dots, "color w gap"},
    {"tint", Step::Kind::tint, "color"},
    {"shadow", Step::Kind::shadow, ""},
    {"use", Step::Kind::use, ""},
    {"group", Step::Kind::group, ""},
};
constexpr std::string_view shared_keys =
    "at turn scale weight if chance let into each along count span follow bend girth";

std::vector<Curve> curves_at(const std::string& text, bool closed, const Place& place) {
  return at_place(place, [&] { return parse_curves(text, closed); });
}

const StepRules& rules_for(const Value& source) {
  static const auto keys = [] {
    std::vector<std::vector<std::string_view>> all;
    for (const StepRules& rules : step_rules) {
      std::vector<std::string_view>& own = all.emplace_back(split(shared_keys, " "));
      std::ranges::copy(split(rules.own_keys, " "), std::back_inserter(own));
      own.push_back(rules.key);
    }
    return all;
  }();
  for (std::size_t i = 0; i < step_rules.size(); ++i) {
    if (source.find(step_rules[i].key) == nullptr) continue;
    source.allow_only(keys[i]);
    return step_rules[i];
  }
  throw Error(source.place(), "this step draws nothing",
              "give it form, line, blob, dots, tint, shadow, use or group");
}

std::vector<Step> read_steps(const Value& source);

void read_key(Step& step, const std::string& key, const Value& value) {
  if (key == "use") {
    step.part = Pattern(value);
  } else if (key == "group" || key == "inside") {
    step.children = read_steps(value);
  } else if (key == "id") {
    step.id = value.text();
  } else if (key == "into") {
    step.into = value.text();
  } else if (key == "cast") {
    step.cast = value.text();
  } else if (key == "each") {
    curves_at(value.text(), false, value.place());
    step.each = parse_knots(value.text());
  } else if (key == "along") {
    step.along = std::make_shared<const Outline>(value, false);
  } else if (key == "bend") {
    step.bend = std::make_shared<const Outline>(value, false);
  } else if (key == "let") {
    step.let = Bindings(value);
  } else if (key != "open") {
    step.settings.add(key, value);
  }
}

Step read_step(const Value& source) {
  const StepRules& rules = rules_for(source);
  Step step;
  step.kind = rules.kind;
  step.place = source.place();
  step.open = source.get("open", false).boolean();
  const bool shaped = step.kind != Step::Kind::use && step.kind != Step::Kind::group;
  for (const auto& [key, value] : source.record()) {
    if (shaped && key == rules.key) {
      step.outline = Outline(
          value, !step.open && step.kind != Step::Kind::line && step.kind != Step::Kind::dots);
    } else {
      read_key(step, key, value);
    }
  }
  if (!step.bend && step.settings.find(StepKey::girth) != nullptr)
    throw Error(step.place, "a girth needs a bend");
  return step;
}

std::vector<Step> read_steps(const Value& source) {
  std::vector<Step> steps;
  steps.reserve(source.list().size());
  for (const Value& step : source.list()) steps.push_back(read_step(step));
  return steps;
}

Part read_part(const Value& source) {
  source.allow_only({"draw", "behind", "sleeve", "anchors", "defaults", "tilt", "steady"});
  Part part;
  for (const char* layer : {"draw", "behind", "sleeve"}) {
    if (const Value* steps = source.find(layer)) part.layers[layer] = read_steps(*steps);
  }
  part.anchors = Value(source.get("anchors", Record{}).record()).located(source.place());
  part.defaults = Bindings(source.get("defaults", Record{}));
  part.tilt = source.get("tilt", 0).number();
  part.steady = source.get("steady", false).boolean();
  return part;
}

}  // namespace

void StepSettings::add(std::string_view name, const Value& source) {
  static const auto names = split(
      "at turn scale weight if chance count span follow girth color fill w ends gap "
      "rim hatch bold tufts lobes drop fringe",
      " ");
  const auto index = std::ranges::find(names, name) - names.begin();
  Entry entry{{}, {}, std::make_shared<const Expression>(source)};
  if (source.is_number()) {
    entry.number = source.number();
  } else if (source.is_list() && source.list().size() == 2 &&
             std::ranges::all_of(source.list(), &Value::is_number)) {
    entry.point = point_from(source);
  }
  entries_.insert(entries_.begin() + std::popcount(given_ & ((1U << index) - 1)), std::move(entry));
  given_ |= 1U << index;
}

Outline::Outline(const Value& source, bool closed) : closed_(closed) {
  if (source.text().find('{') == std::string::npos) {
    fixed_ = curves_at(source.text(), closed, source.place());
  } else {
    pattern_ = Pattern(source);
  }
}

const std::vector<Curve>& Outline::curves(const Scope& scope, RollSource& rolls,
                                          std::vector<Curve>& rolled) const {
  for (const Curve& curve : fixed_) Budget::spend_steps(1 + curve.size() / 8);
  if (!fixed_.empty()) return fixed_;
  return rolled = curves_at(pattern_.evaluate(scope, rolls).shown(), closed_, pattern_.place());
}

Curve Outline::first(const Scope& scope, RollSource& rolls) const {
  std::vector<Curve> rolled;
  return curves(scope, rolls, rolled).front();
}

Parts parts_in(const Pack& pack) {
  return {"art part", pack.definitions("part"),
          [](const std::string& /*name*/, const Value& source, Problems& /*problems*/) {
            return read_part(source);
          }};
}

Point point_from(const Value& value) {
  if (value.list().size() != 2) throw Error(value.place(), "expected a point, as [x, y]");
  return {value.list()[0].number(), value.list()[1].number()};
}

}  // namespace goblinpress
