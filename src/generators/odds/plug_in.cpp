#include "generators/all.hpp"

#include <algorithm>
#include <cmath>

#include "generators/odds/fight_odds.hpp"
#include "generators/odds/report.hpp"
#include "roll/roll.hpp"

namespace goblinpress {
namespace {

// The strongest, best first. Among equals the better armed leads.
std::vector<GangMember> fighters_from(const Value& written, int gang) {
  std::vector<GangMember> fighters;
  for (const Value& each : written.list()) {
    fighters.push_back({each.at("strength").integer_between(-100, 100),
                        each.at("grit").integer_between(0, 100),
                        each.at("damage").integer_between(-1000, 1000),
                        each.at("defense").integer_between(-1000, 1000)});
  }
  std::ranges::stable_sort(fighters, std::greater{}, [](const GangMember& fighter) {
    return std::pair(fighter.strength, fighter.damage + fighter.defense);
  });
  if (std::ssize(fighters) > gang) fighters.resize(gang);
  return fighters;
}

// The percentage of fights with a foe that a gang wins. With `up_to`, a list of them: against one
// such foe, against two, and so on. The gang is freshly rolled, unless `by` gives a list of
// fighters, or a record of the Damage and Defense that all have.
class OddsRule : public Rule {
 public:
  OddsRule(const Value& source, const RuleReader& /*reader*/)
      : foe_(source.at("against")),
        foes_(source.get("up_to", 1)),
        gang_(source.at("gang")),
        by_(source.get("by", false)),
        lists_(source.find("up_to") != nullptr) {}

  Value roll(Roll& roll, Stream /*stream*/, const Scope& scope) const override {
    for (const Expression* input : {&foe_, &foes_, &gang_, &by_}) roll.read(*input);
    List percentages;
    for (const double chance : chances(roll.game().state<FightOdds>(), scope))
      percentages.emplace_back(std::round(chance * 1000) / 10);
    return lists_ ? Value(percentages) : percentages.front();
  }

 private:
  std::vector<double> chances(const FightOdds& odds, const Scope& scope) const {
    const Foe foe = foe_from(foe_.evaluate(scope));
    const int foes = foes_.evaluate(scope).integer_between(lists_ ? 0 : 1, most_foes);
    if (foes == 0) return {};
    const Value by = by_.evaluate(scope);
    const bool known = by.is_list() && by.truthy();
    const int gang = gang_.evaluate(scope).integer_between(1, known ? 100 : 20);
    if (known) return chances_to_win(odds.clash_rules(), fighters_from(by, gang), foe, foes);
    if (!by.truthy()) return odds.usual_chances(foe, gang, foes);
    return odds.usual_chances(foe, gang, foes,
                              std::pair(by.at("damage").integer_between(-1000, 1000),
                                        by.at("defense").integer_between(-1000, 1000)));
  }

  Expression foe_;
  Expression foes_;
  Expression gang_;
  Expression by_;
  bool lists_;
};

}  // namespace

void add_odds(Generators& to) {
  to.rules.push_back(
      {"odds", "against", {"against", "gang"}, {"up_to", "by"}, make_rule<OddsRule>});
  to.reports.push_back({"odds", odds_report});
}

}  // namespace goblinpress
