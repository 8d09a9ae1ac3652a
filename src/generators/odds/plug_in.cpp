#include "generators/all.hpp"

#include <cmath>

#include "generators/odds/fight_odds.hpp"
#include "generators/odds/report.hpp"
#include "roll/roll.hpp"

namespace goblinpress {
namespace {

// The percentage of fights with a foe that a freshly rolled gang wins. With `up_to`, a list of
// them: against one such foe, against two, and so on.
class OddsRule : public Rule {
 public:
  OddsRule(const Value& source, const RuleReader& /*reader*/)
      : foe_(source.at("against")),
        foes_(source.get("up_to", 1)),
        lists_(source.find("up_to") != nullptr),
        gang_(source.at("gang").integer_between(1, 20)) {}

  Value roll(Roll& roll, Stream /*stream*/, const Scope& scope) const override {
    roll.read(foe_);
    roll.read(foes_);
    const Foe foe = foe_from(foe_.evaluate(scope));
    const int foes = foes_.evaluate(scope).integer_between(1, most_foes);
    List percentages;
    for (const double chance : roll.game().state<FightOdds>().usual_chances(foe, gang_, foes))
      percentages.emplace_back(std::round(chance * 1000) / 10);
    return lists_ ? Value(percentages) : percentages.front();
  }

 private:
  Expression foe_;
  Expression foes_;
  bool lists_;
  int gang_;
};

}  // namespace

void add_odds(Generators& to) {
  to.rules.push_back({"odds", "against", {"against", "gang"}, {"up_to"}, make_rule<OddsRule>});
  to.reports.push_back({"odds", odds_report});
}

}  // namespace goblinpress
