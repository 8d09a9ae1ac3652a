#include "generators/all.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/field_path.hpp"
#include "generators/interior/plan_drawing.hpp"
#include "generators/interior/saved_plan.hpp"
#include "generators/interior/search.hpp"
#include "roll/roll.hpp"

namespace goblinpress {
namespace interior {
namespace {

// All of the rooms that the plan depends on. Their words are no part of it.
List needs_of(const PlanOrder& order) {
  List needs{order.rows, order.columns, order.ways};
  for (const Contents& room : order.rooms) {
    needs.emplace_back(List(room.foes.begin(), room.foes.end()));
    for (const Furnishing& piece : room.furniture) needs.emplace_back(piece.name);
  }
  return needs;
}

// A saved room or way keeps its square as it keeps any key of the user's own.
bool are_placed(const Value& entries, const Value& plan, const char* key) {
  const Value* saved = plan.find(key);
  return saved != nullptr && saved->list().size() == entries.list().size() &&
         std::ranges::all_of(entries.list(),
                             [](const Value& entry) { return entry.find("row") != nullptr; });
}

class PlanRule : public Rule {
 public:
  PlanRule(const Value& source, const RuleReader& reader)
      : look_(source.at("look")),
        rooms_(reader.read(source.at("rooms"))),
        ways_(reader.read(source.at("ways"))),
        place_(source.place()),
        rows_(source.get("rows", PlanOrder{}.rows).integer_between(4, longest_side)),
        columns_(source.get("columns", PlanOrder{}.columns).integer_between(4, longest_side)) {}

  Value roll(Roll& roll, Stream stream, const Scope& scope) const override {
    roll.note_ground();
    roll.read(look_);
    const Value look = look_.evaluate(scope);
    const auto entries = [&](const char* key, const Rule& rule, int least, int most) {
      Value list = roll.step(key, [&] { return rule.roll(roll, stream.fork(key), scope); });
      const auto count = at_place(place_, [&] { return std::ssize(list.list()); });
      if (count < least || count > most)
        throw Error(place_,
                    fmt::format("a plan takes {} to {} {}, not {}", least, most, key, count));
      return list;
    };
    const Value rooms = entries("rooms", *rooms_, 2, most_rooms);
    const Value ways = entries("ways", *ways_, 1, most_ways);
    return at_place(place_, [&]() -> Value {
      PlanOrder order{rows_, columns_, {}, static_cast<int>(ways.list().size())};
      for (const Value& room : rooms.list()) {
        const bool has_ruler = order.rooms.size() + 2 == rooms.list().size();
        order.rooms.push_back(contents_of(room, has_ruler, roll.game().pack()));
      }
      const Value* saved = roll.standing(*this, List{look, needs_of(order)});
      if (saved != nullptr && are_placed(rooms, *saved, "rooms") &&
          are_placed(ways, *saved, "ways")) {
        return replaced(replaced(*saved, FieldPath{"rooms"}, rooms), FieldPath{"ways"}, ways);
      }
      Stream chance = roll.salted(stream).fork("plan");
      Record plan = saved_plan(find_plan(order, chance), rooms.list(), ways.list());
      set_field(plan, "look", look.record());
      set_field(plan, "pen", chance.between(1, 1'000'000));
      return plan;
    });
  }

 private:
  Expression look_;
  RulePointer rooms_;
  RulePointer ways_;
  Place place_;
  int rows_;
  int columns_;
};

}  // namespace
}  // namespace interior

void add_interior(Generators& to) {
  using namespace interior;
  to.rules.push_back(
      {"interior", "", {"rooms", "ways", "look"}, {"rows", "columns"}, make_rule<PlanRule>});
  // The second tells `check` that rooms name their furniture without its group.
  to.boxes.push_back({"plan", "fittings square", draw_plan, {usual_fittings, "furniture.{name}"}});
}

}  // namespace goblinpress
