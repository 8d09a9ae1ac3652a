#include "generators/all.hpp"

#include <algorithm>
#include "base/field_path.hpp"
#include "generators/overland/map.hpp"
#include "generators/overland/map_drawing.hpp"
#include "roll/roll.hpp"

namespace goblinpress {
namespace {

List arrangement_of(const Value& sites) {
  List lies;
  for (const Value& site : sites.list()) lies.push_back(site.get("lies", "middle"));
  return lies;
}

// Legs name sites by their places in the list, so they suit only a list that lies the same way.
bool legs_suit(const Value& map, const Value& sites) {
  return map.find("legs") == nullptr || arrangement_of(map.at("sites")) == arrangement_of(sites);
}

class MapRule : public Rule {
 public:
  MapRule(const Value& source, const RuleReader& reader)
      : look_(source.at("survey")),
        sites_(reader.read(source.at("sites"))),
        place_(source.place()),
        size_{source.get("rows", MapSize{}.rows).integer_between(8, 25),
              source.get("columns", MapSize{}.columns).integer_between(8, 40)} {}

  Value roll(Roll& roll, Stream stream, const Scope& scope) const override {
    roll.note_ground();
    roll.read(look_);
    const Value look = look_.evaluate(scope);
    const Value sites =
        roll.step("sites", [&] { return sites_->roll(roll, stream.fork("sites"), scope); })
            .located(place_);
    const Value* map =
        roll.standing(*this, List{look, size_.rows, size_.columns, arrangement_of(sites)});
    // A saved site keeps its square as it keeps any key of the user's own.
    const auto placed = [](const Value& site) { return site.find("row") != nullptr; };
    if (map != nullptr && std::ranges::all_of(sites.list(), placed) && legs_suit(*map, sites))
      return replaced(*map, FieldPath{"sites"}, sites);
    return roll_map(look, sites, roll.salted(stream).fork("land"), size_);
  }

 private:
  Expression look_;
  RulePointer sites_;
  Place place_;
  MapSize size_;
};

}  // namespace

void add_overland(Generators& to) {
  to.rules.push_back(
      {"overland", "survey", {"survey", "sites"}, {"rows", "columns"}, make_rule<MapRule>});
  to.boxes.push_back({"map", "furniture", draw_map, {usual_furniture}});
}

}  // namespace goblinpress
