#include "generators/all.hpp"

#include <cmath>

#include "generators/odds/fight_odds.hpp"
#include "generators/odds/report.hpp"
#include "roll/roll.hpp"

namespace goblinpress {
namespace {

// The percentage of fights with one or more foes of a kind that a freshly rolled gang wins.
class OddsRule : public Rule {
 public:
  OddsRule(const Value& source, const RuleReader& /*reader*/)
      : foe_(source.at("against")),
        foes_(source.get("foes", 1)),
        gang_(source.at("gang").integer_between(1, 20)) {}

  Value roll(Roll& roll, Stream /*stream*/, const Scope& scope) const override {
    roll.read(foe_);
    roll.read(foes_);
    const Foe foe = foe_from(foe_.evaluate(scope));
    const int foes = foes_.evaluate(scope).integer_between(1, most_foes);
    return std::round(roll.game().state<FightOdds>().usual_chance(foe, gang_, foes) * 1000) / 10;
  }

 private:
  Expression foe_;
  Expression foes_;
  int gang_;
};

}  // namespace

void add_odds(Generators& to) {
  to.rules.push_back({"odds", "against", {"against", "gang"}, {"foes"}, make_rule<OddsRule>});
  to.reports.push_back({"odds", odds_report});
}

}  // namespace goblinpress
