#include <fmt/format.h>

#include "generators/odds/fight_odds.hpp"
#include "generators/odds/portalworlds.hpp"
#include "support.hpp"

using namespace goblinpress;

BOOST_AUTO_TEST_SUITE(odds_suite)

namespace {

constexpr int fights = 40'000;

struct Goblin {
  int strength = 0;
  int grit = 0;
  int damage = 0;
  int defense = 0;
};

Goblin read_sheet(const Value& sheet) {
  Goblin goblin;
  goblin.grit = static_cast<int>(sheet.at("grit").integer());
  for (const Value& stat : sheet.at("stats").list()) {
    if (stat.at("category").text() == "strength")
      goblin.strength = static_cast<int>(stat.at("value").integer());
  }
  for (const Value& item : sheet.at("loot").list()) {
    goblin.damage += static_cast<int>(item.at("modifiers").get("damage", 0).integer());
    goblin.defense += static_cast<int>(item.at("modifiers").get("defense", 0).integer());
  }
  return goblin;
}

// Plays the printed rules with dice.
bool gang_wins(std::vector<Goblin> gang, const Foe& foe, int foes, Stream& dice) {
  std::ranges::stable_sort(gang, {}, &Goblin::strength);
  int grit = foe.grit;
  while (!gang.empty() && foes > 0) {
    Goblin& leader = gang.back();
    const int first = dice.between(1, 6);
    const int total = first + dice.between(1, 6);
    const int helpers = std::min(2, static_cast<int>(gang.size()) - 1);
    int margin = total + leader.strength + helpers - (7 + foe.threat + foes - 1);
    if (total == 12) margin = std::max(margin, 1);
    if (total == 2) margin = std::min(margin, -1);
    if (margin > 0) grit -= std::max(1, margin + leader.damage - foe.defense);
    if (margin < 0) {
      leader.grit -= std::max(1, foe.damage - margin - std::min(leader.defense, 4));
      for (int i = 0; i < helpers; ++i) gang[i].grit = std::max(1, gang[i].grit - 1);
    }
    if (leader.grit <= 0) gang.pop_back();
    if (grit <= 0) {
      --foes;
      grit = foe.grit;
    }
  }
  return foes == 0;
}

// Follows each roll of the dice, with every fighter's Grit kept apart.
class EveryRoll {
 public:
  EveryRoll(const ClashRules& rules, std::vector<GangMember> gang, const Foe& foe)
      : rules_(rules), gang_(std::move(gang)), foe_(foe) {}

  double chance(int foes) {
    std::vector<int> grits;
    std::ranges::transform(gang_, std::back_inserter(grits), &GangMember::grit);
    return from(grits, foes * foe_.grit);
  }

 private:
  // The leader is the first of those still standing.
  double from(const std::vector<int>& grits, int left) {
    if (left == 0 || grits.empty()) return left == 0 ? 1 : 0;
    if (const auto known = known_.find({grits, left}); known != known_.end()) return known->second;
    const GangMember& leader = gang_[gang_.size() - grits.size()];
    const int helpers = std::min(rules_.most_helpers, static_cast<int>(grits.size()) - 1);
    const int behind = (left - 1) / foe_.grit;
    double sum = 0;
    int decisive = 0;
    for (int roll = 0; roll < 36; ++roll) {
      const int total = 2 + roll / 6 + roll % 6;
      int margin = total + leader.strength + helpers - rules_.base - foe_.threat - behind;
      if (total == 12) margin = std::max(margin, 1);
      if (total == 2) margin = std::min(margin, -1);
      if (margin == 0) continue;
      ++decisive;
      const int dealt = std::max(1, margin + leader.damage - foe_.defense);
      sum += margin > 0 ? from(grits, std::max(left - dealt, behind * foe_.grit))
                        : from(hurt(grits, foe_.damage - margin - leader.defense, helpers), left);
    }
    return known_[{grits, left}] = sum / decisive;
  }

  std::vector<int> hurt(std::vector<int> grits, int damage, int helpers) const {
    for (int& grit : std::span(grits).last(helpers)) grit = std::max(1, grit - rules_.helper_harm);
    if ((grits.front() -= std::max(1, damage)) <= 0) grits.erase(grits.begin());
    return grits;
  }

  ClashRules rules_;
  std::vector<GangMember> gang_;
  Foe foe_;
  std::map<std::pair<std::vector<int>, int>, double> known_;
};

Foe foe_named(const std::string& name) {
  return foe_from(engine().game().state<FightOdds>().rules().at("foes").at(name));
}

double exact(const KnownStats& stated, int gang, const std::string& foe, int foes = 1) {
  const FightOdds& fight_odds = engine().game().state<FightOdds>();
  return chances_to_win(fight_odds.clash_rules(), fight_odds.fighter_chances(stated), gang,
                        foe_named(foe), foes)
      .back();
}

std::string bout_ends(const Duel& duel, Stream& dice) {
  int foe = duel.foe_strength;
  for (int fighter = 0; fighter < duel.gang; ++fighter) {
    int own = duel.strength;
    for (int round = 0; own > 0 && foe > 0; ++round) {
      if (round == 400) return "stall";
      const int first = dice.between(1, own + foe);
      const int roll = (first + dice.between(1, own + foe)) / 2;
      if (roll <= own) {
        foe -= (own - roll) * (100 + duel.damage_percent) / 100;
      } else {
        own -= (roll - own) * (100 - duel.defense_percent) / 100;
      }
    }
  }
  return foe <= 0 ? "win" : "lose";
}

}  // namespace

BOOST_AUTO_TEST_CASE(exact_odds_agree_with_rolled_goblins_and_dice) {
  std::vector<Goblin> pool(fights);
  for (int i = 0; i < fights; ++i) pool[i] = read_sheet(roll("goblin", std::to_string(i)));
  Stream dice("clashes");
  for (const auto& [size, foe, foes] :
       std::vector<std::tuple<int, std::string, int>>{{1, "rat", 1},
                                                      {1, "human", 1},
                                                      {2, "zombie", 1},
                                                      {4, "human", 1},
                                                      {4, "human", 2},
                                                      {4, "boss", 1},
                                                      {6, "boss", 1},
                                                      {3, "goblin", 3}}) {
    std::map<std::string, int> counts;
    for (int i = 0; i < fights; ++i) {
      std::vector<Goblin> gang(size);
      for (int k = 0; k < size; ++k) gang[k] = pool[(i + k * 9973) % fights];
      ++counts[gang_wins(gang, foe_named(foe), foes, dice) ? "win" : "lose"];
    }
    const double win = exact({}, size, foe, foes);
    BOOST_TEST_CONTEXT(size << " against " << foe) {
      BOOST_TEST(fits(counts, {{"win", win}, {"lose", 1 - win}}));
    }
  }
}

BOOST_AUTO_TEST_CASE(one_blow_each_can_be_worked_by_hand, *boost::unit_test::tolerance(1e-12)) {
  const FighterChances frail{{{{0, 1}, 1}}, {{{0, 0}, 1}}};
  // Against 9: six rolls win and 26 lose. Against 27 only double six wins.
  BOOST_TEST(chances_to_win({7, 2, 4}, frail, 1, {2, 1, 0, 0}).back() == 6.0 / 32);
  BOOST_TEST(chances_to_win({7, 2, 4}, frail, 1, {20, 1, 0, 0}).back() == 1.0 / 36);
  BOOST_TEST(chances_to_win({7, 2, 4}, frail, 1, {-20, 1, 0, 0}).back() == 35.0 / 36);
}

BOOST_AUTO_TEST_CASE(a_lost_roll_costs_a_helper_grit_but_never_its_last,
                     *boost::unit_test::tolerance(1e-12)) {
  const FighterChances pair{{{{0, 2}, 1}}, {{{0, 0}, 1}}};
  // Only double six wins, and every lost roll fells a leader, harmed or not.
  BOOST_TEST(chances_to_win({7, 2, 4, 9}, pair, 2, {20, 1, 0, 0}).back() ==
             1 - 35.0 / 36 * 35 / 36);
  // Only double one loses, by 1. The leader falls after two such rolls, and its helper after one.
  BOOST_TEST(chances_to_win({7, 2, 4, 1}, pair, 2, {-20, 1, 0, 0}).back() ==
             1 - 1.0 / 36 / 36 / 36);
}

BOOST_AUTO_TEST_CASE(any_rules_for_helpers_give_the_chance_that_every_roll_does,
                     *boost::unit_test::tolerance(1e-10)) {
  Stream stream("gangs");
  for (int i = 0; i < 48; ++i) {
    const ClashRules rules{7, i % 4, 4, i / 4 % 4};
    const Foe foe{stream.between(0, 3), stream.between(2, 4), stream.between(-1, 2), 1};
    std::vector<GangMember> gang(2 + i / 16);
    for (GangMember& each : gang)
      each = {stream.between(-2, 2), stream.between(1, 15), stream.between(0, 2),
              stream.between(0, 3)};
    BOOST_TEST(chances_to_win(rules, gang, foe, 2).back() == EveryRoll(rules, gang, foe).chance(2));
  }
}

BOOST_AUTO_TEST_CASE(a_rule_counts_its_foes) {
  const Sandbox sandbox;
  const auto roll_ambush = [&](int foes) {
    sandbox.write(
        "pack/tables/ambush.toml",
        fmt::format("[recipe.ambush]\nguards = {}\n"
                    "odds = {{ against = 'rules.foes.human', gang = 4, up_to = 'guards' }}",
                    foes));
    sandbox.write("pack/templates/ambush.toml", "[layout.ambush.page]\nbody = { text = '{odds}' }");
    return sandbox.run(
        "goblinpress make ambush --pack pack --format json -o - | jq .sheets[0].odds[2]");
  };
  BOOST_TEST(std::abs(std::stod(roll_ambush(3).out) - 100 * exact({}, 4, "human", 3)) <= .05);
  BOOST_TEST(mentions(roll_ambush(9).err, "0 to 8"));
}

BOOST_AUTO_TEST_CASE(the_four_balance_targets_hold) {
  BOOST_TEST(exact({}, 1, "human") <= .15);
  BOOST_TEST((exact({}, 4, "human") >= .70 && exact({}, 4, "human") <= .95));
  BOOST_TEST((exact({}, 4, "boss") >= .15 && exact({}, 4, "boss") <= .35));
  KnownStats hero;
  hero.carries = {"weapon", "armor", "shield"};
  hero.items.tier = 6;
  hero.items.power = 3;
  BOOST_TEST(exact(hero, 1, "human") >= .40);
}

BOOST_AUTO_TEST_CASE(a_realm_prints_these_odds) {
  const Value human = roll("realm", "danger").at("foes").list()[1];
  BOOST_TEST(std::abs(human.at("lone").number() - 100 * exact({}, 1, "human")) <= .05);
  BOOST_TEST(std::abs(human.at("gang").number() - 100 * exact({}, 4, "human")) <= .05);
}

BOOST_AUTO_TEST_CASE(portalworlds_odds_agree_with_dice_stalls_included) {
  Stream dice("bouts");
  for (const Duel& duel : {Duel{6, 9, 0, 0, 1}, Duel{5, 7, 50, 30, 2}, Duel{3, 2, 0, 50, 1}}) {
    std::map<std::string, int> counts;
    for (int i = 0; i < fights; ++i) ++counts[bout_ends(duel, dice)];
    const DuelOdds odds = portalworlds_odds(duel);
    std::map<std::string, double> shares{
        {"win", odds.win}, {"lose", odds.lose}, {"stall", odds.stall}};
    std::erase_if(shares, [](const auto& share) { return share.second == 0; });
    BOOST_TEST(fits(counts, shares));
  }
  BOOST_TEST(portalworlds_odds({1, 1, 0, 0, 1}).lose == 1);
  BOOST_TEST(portalworlds_odds({1, 1, 0, 10, 1}).stall == 1);
}

BOOST_AUTO_TEST_SUITE_END()
