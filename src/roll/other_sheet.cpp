#include "roll/other_sheet.hpp"

#include <fmt/format.h>

#include "roll/roll.hpp"

namespace goblinpress {
namespace {

class OtherSheet : public Rule {
 public:
  OtherSheet(const Value& source, const RuleReader& reader)
      : kind_(source.at("kind")), last_(source.get("until", "")), start_(source.get("start", 1)) {
    if (const Value* count = source.find("count")) count_ = Expression(*count);
    if (const Value* gives = source.find("gives")) gives_ = reader.read(*gives);
  }

  Value roll(Roll& roll, Stream stream, const Scope& scope) const override {
    constexpr int last_number = 1'000'000'000;
    constexpr int most_sheets = 1000;
    refuse_unknown_names(roll.game());
    roll.read(start_);
    const int start = start_.evaluate(scope).integer_between(1, last_number);
    if (!count_) return one(roll, start, stream, scope);
    roll.read(*count_);
    const int count = count_->evaluate(scope).integer_between(0, most_sheets);
    List sheets;
    for (int i = 0; i < count; ++i) {
      sheets.push_back(roll.step(std::to_string(i + 1),
                                 [&] { return one(roll, start + i, stream.fork(i), scope); }));
    }
    return sheets;
  }

 private:
  void refuse_unknown_names(const Game& game) const {
    const Value& recipe = game.recipes().at(kind_.text(), kind_.place()).source;
    if (last_.text().empty() || recipe.find(last_.text()) != nullptr) return;
    throw Error(last_.place(),
                fmt::format("a '{}' sheet has no field '{}'", kind_.text(), last_.text()),
                suggest(last_.text(), names_in(recipe.record())));
  }

  Value one(Roll& roll, int number, const Stream& stream, const Scope& scope) const {
    const Budget::Level level;
    Value sheet = at_place(kind_.place(),
                           [&] { return roll.other_sheet(kind_.text(), number, last_.text()); });
    if (!gives_) return sheet;
    const Record in_reach{{"it", std::move(sheet)}};
    return roll.in_turn_of(number, [&] { return gives_->roll(roll, stream, {&in_reach, &scope}); });
  }

  Value kind_;
  Value last_;
  Expression start_;
  std::optional<Expression> count_;
  RulePointer gives_;
};

}  // namespace

RuleType sheet_rule() {
  return {"sheet", "", {"kind"}, {"start", "count", "until", "gives"}, make_rule<OtherSheet>};
}

}  // namespace goblinpress
