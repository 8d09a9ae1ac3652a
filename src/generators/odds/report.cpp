#include "generators/odds/report.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/words.hpp"
#include "generators/odds/fight_odds.hpp"
#include "generators/odds/portalworlds.hpp"
#include "pack/json.hpp"

namespace goblinpress {
namespace {

constexpr int usual_gang = 4;

struct OddsQuestion {
  bool portalworlds = false;
  bool json = false;
  std::optional<int> gang;
  KnownStats stated;

  std::optional<std::string> foe;
  std::optional<int> foes;
  Record foe_stats;  // laid over the named foe's
};

OddsQuestion question_from(const Game& game, const Value& options) {
  const auto number = [&](const char* name, int least, int most) {
    return options.find(name) == nullptr
               ? std::nullopt
               : std::optional(options.at(name).integer_between(least, most));
  };
  OddsQuestion question{
      options.get("combat", "") == "portalworlds",
      options.get("format", "") == "json",
      number("goblins", 1, 12),
      {number("strength", -100, 100), number("grit", 1, 50), number("damage", -100, 1000),
       number("defense", -100, 100), texts_of(options.get("carry", List{})),
       ItemOptions::from(game, options.record())},
      std::nullopt,
      number("foes", 1, most_foes),
      {}};
  if (const Value* foe = options.find("foe")) question.foe = foe->text();
  for (const auto& [option, stat] :
       {std::pair("threat", "threat"), std::pair("foe-grit", "grit"),
        std::pair("foe-damage", "damage"), std::pair("foe-defense", "defense")}) {
    if (const Value* value = options.find(option)) question.foe_stats.emplace_back(stat, *value);
  }
  return question;
}

Record chosen_foes(const Value& known, const OddsQuestion& question) {
  if (!question.foe && question.foe_stats.empty()) return known.record();
  const std::string name = lower(question.foe.value_or("human"));
  const Value* found = known.find(name);
  if (found == nullptr)
    throw UsageError("no foe '" + name + "'", suggest(name, names_in(known.record())));
  Record stats = found->record();
  for (const auto& [key, value] : question.foe_stats) set_field(stats, key, value);
  return {{question.foe ? name : "foe", std::move(stats)}};
}

void refuse_what_portalworlds_lacks(const OddsQuestion& question) {
  const KnownStats& stated = question.stated;
  const bool other_foe_stats = std::ranges::any_of(
      question.foe_stats, [](const auto& stat) { return stat.first != "grit"; });
  if (stated.grit || !stated.carries.empty() || stated.items != ItemOptions{} || question.foes ||
      other_foe_stats) {
    throw UsageError(
        "PortalWorlds combat has only strengths and two percentages",
        fmt::format("use {}, {}, {}, {}, and {} or {}", option_name("goblins"),
                    option_name("strength"), option_name("damage"), option_name("defense"),
                    option_name("foe"), option_name("foe-strength")));
  }
  if (stated.strength.value_or(1) < 1 || stated.damage.value_or(0) < 0 ||
      stated.defense.value_or(0) < 0) {
    throw UsageError("in PortalWorlds combat strength is at least 1, and no percentage is below 0");
  }
}

Record fight(const FightOdds& fight_odds, const OddsQuestion& question,
             const FighterChances& fighter_chances, const Foe& foe, int gang) {
  if (!question.portalworlds) {
    return {{"win", chances_to_win(fight_odds.clash_rules(), fighter_chances, gang, foe,
                                   question.foes.value_or(1))
                        .back()}};
  }
  const KnownStats& stated = question.stated;
  const DuelOdds odds = portalworlds_odds(
      {stated.strength.value_or(fight_odds.rules().at("grit").integer_between(1, 100)), foe.grit,
       stated.damage.value_or(0), stated.defense.value_or(0), gang});
  return {{"win", odds.win}, {"lose", odds.lose}, {"stall", odds.stall}};
}

// Rounding never makes a fight look certain or hopeless when it is not.
std::string percent(double chance) {
  constexpr double exact = 1e-12;
  if (chance > exact && chance < .0005) return "<0.1%";
  if (chance < 1 - exact && chance >= .9995) return ">99.9%";
  return fmt::format("{:.1f}%", chance * 100);
}

std::string table(const List& fights, std::size_t columns, bool portalworlds) {
  std::string out = portalworlds ? "Foe       Strength" : "Foe       Threat  Grit  Damage  Defense";
  for (std::size_t i = 0; i < columns; ++i) {
    const auto gang = fights[i].at("goblins").integer();
    out += fmt::format("{:>11}", fmt::format("{} goblin{}", gang, gang == 1 ? "" : "s"));
  }
  std::string stalls;
  for (std::size_t i = 0; i < fights.size(); ++i) {
    const auto field = [&](const char* key) { return fights[i].at(key).shown(); };
    if (fights[i].at("goblins") == fights[0].at("goblins")) {
      const std::string name =
          field("foes") == "1" ? field("foe") : field("foes") + " " + field("foe");
      out += portalworlds ? fmt::format("\n{:<10}{:>8}", name, field("grit"))
                          : fmt::format("\n{:<10}{:>6}{:>6}{:>8}{:>9}", name, field("threat"),
                                        field("grit"), field("damage"), field("defense"));
    }
    out += fmt::format("{:>11}", percent(fights[i].at("win").number()));
    if (const double stall = fights[i].get("stall", 0).number(); stall > 0) {
      stalls += fmt::format("Stalemate, {} against {}: {}\n", field("goblins"), field("foe"),
                            percent(stall));
    }
  }
  return "The chance that the goblins win:\n\n" + out + "\n" +
         (stalls.empty() ? "" : "\n" + stalls);
}

}  // namespace

std::string odds_report(const Game& game, const Record& options) {
  const OddsQuestion question = question_from(game, options);
  if (question.portalworlds) refuse_what_portalworlds_lacks(question);
  const FightOdds& fight_odds = game.state<FightOdds>();
  const FighterChances fighter_chances = fight_odds.fighter_chances(question.stated);
  List fights;
  for (const auto& [name, stats] : chosen_foes(fight_odds.rules().at("foes"), question)) {
    for (int gang = question.gang.value_or(1); gang <= question.gang.value_or(usual_gang); ++gang) {
      Record row{{"goblins", gang}, {"foe", name}, {"foes", question.foes.value_or(1)}};
      std::ranges::copy(stats.record(), std::back_inserter(row));
      std::ranges::copy(fight(fight_odds, question, fighter_chances, foe_from(stats), gang),
                        std::back_inserter(row));
      fights.emplace_back(std::move(row));
    }
  }
  if (question.json)
    return json_text(Record{{"combat", question.portalworlds ? "portalworlds" : "clash"},
                            {"fights", fights}}) +
           "\n";
  return table(fights, question.gang ? 1 : usual_gang, question.portalworlds);
}

}  // namespace goblinpress
