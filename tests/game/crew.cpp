#include "crew.hpp"

#include <algorithm>
#include <stdexcept>

namespace goblinpress::crew {
namespace {

constexpr std::size_t strength = 0;
constexpr std::size_t dexterity = 1;

template <std::size_t Count>
std::size_t place_in(const std::array<std::string_view, Count>& names, const std::string& name) {
  const auto found = std::ranges::find(names, name);
  if (found == names.end()) throw std::runtime_error("the crew does not know " + name);
  return found - names.begin();
}

int number_in(const Value& value) {
  return value.integer_between(-1000, 1000);
}

struct Player : Member {
  explicit Player(const Member& member) : Member(member), grit(full_grit) {}

  int grit;
  bool milked = false;
  bool had_a_go = false;
};

using Players = std::vector<Player*>;
using Locals = std::vector<Local>;

enum class Verdict { done, with_catch, trouble };

class Evening {
 public:
  Evening(const Numbers& numbers, const Plan& plan, const std::vector<Member>& stack, Stream dice)
      : numbers_(numbers),
        plan_(plan),
        stack_(stack),
        dice_(dice),
        crew_(stack.begin(), stack.begin() + crew_size),
        spare_ticks_(numbers.ticks - plan.ticks) {
    for (const Player& player : crew_) gold_ += player.gold;
  }

  Result play() {
    for (const Step& step : plan_.steps) {
      result_.ticks += step.ticks;
      if (going()) take(step);
    }
    result_.prize_out = going();
    result_.ticks = std::min(result_.ticks, numbers_.ticks);
    return result_;
  }

 private:
  bool going() const { return !wiped_out_ && result_.ticks <= numbers_.ticks; }

  void take(const Step& step) {
    switch (step.kind) {
      case Step::Kind::travel:
        break;
      case Step::Kind::obstacle:
        get_past(step.obstacle);
        break;
      case Step::Kind::lair:
        if (!shout(Scroll::invisible)) get_past(step.obstacle);
        break;
      case Step::Kind::go_inside:
        if (result_.ticks > plan_.deadline) get_past({});
        break;
      case Step::Kind::room:
        enter(step.obstacle);
        break;
      case Step::Kind::getaway:
        get_past({});
        if (going() && !boss_settled_) meet({plan_.boss}, false);
        break;
    }
  }

  // A Fireball goes in from the doorway. A crowd is paid, if the gold is there.
  void enter(Obstacle room) {
    const bool crowd = room.foes.size() > 1;
    const int usual_blast = numbers_.fireball_dice * 7 / 2;
    if ((crowd || (!room.foes.empty() && room.foes[0].stats.grit <= usual_blast)) &&
        shout(Scroll::fireball)) {
      int blast = 0;
      for (int i = 0; i < numbers_.fireball_dice; ++i) blast += dice_.between(1, 6);
      for (Local& foe : room.foes) foe.stats.grit -= blast;
      std::erase_if(room.foes, [](const Local& foe) { return foe.stats.grit <= 0; });
      if (room.foes.empty() || meet(room.foes, true)) return;
      lose_tick();
    } else if (crowd && pay(room.foes, 1)) {
      return;
    }
    get_past(room);
  }

  // A crew that is chased off comes back, for a tick, and Tries again.
  void get_past(const Obstacle& obstacle) {
    while (going() && !attempt(obstacle)) lose_tick();
  }

  bool attempt(const Obstacle& obstacle) {
    const std::size_t stat = obstacle.stat.empty() ? dice_.below(stat_names.size())
                                                   : place_in(stat_names, obstacle.stat);
    Player& roller = next_to_roll(stat);
    const bool dire = !obstacle.foes.empty() || obstacle.cost == Cost::guard ||
                      (spare_ticks_ == 0 && obstacle.cost != Cost::grit) ||
                      roller.grit <= numbers_.trouble_harm;
    Players at_risk = helpers_for(roller, numbers_.trouble_harm + (dire ? 1 : 3));
    const Verdict verdict = try_it(roller, stat, static_cast<int>(at_risk.size()), dire);
    at_risk.push_back(&roller);
    if (verdict == Verdict::with_catch) {
      for (Player* player : at_risk) scratch(*player, numbers_.catch_harm);
    }
    const bool past = verdict != Verdict::trouble || suffer(obstacle, at_risk);
    let_dust_settle();
    return past;
  }

  // Whether the crew is past it afterward.
  bool suffer(const Obstacle& obstacle, const Players& at_risk) {
    if (!obstacle.foes.empty()) return meet(obstacle.foes, true);
    if (obstacle.cost == Cost::guard) return meet({plan_.guard}, true);
    if (obstacle.cost == Cost::tick || (obstacle.cost == Cost::unstated && dice_.chance(.5))) {
      lose_tick();
    } else {
      for (Player* player : at_risk) player->grit -= numbers_.trouble_harm;
    }
    return true;
  }

  // The best at it, of those who have not had their go.
  Player& next_to_roll(std::size_t stat) {
    if (std::ranges::all_of(crew_, &Player::had_a_go)) {
      for (Player& player : crew_) player.had_a_go = false;
    }
    Player& roller = *std::ranges::max_element(crew_, {}, [&](const Player& player) {
      return std::pair(!player.had_a_go, player.stats[stat]);
    });
    roller.had_a_go = true;
    return roller;
  }

  // The healthiest of those with that much Grit.
  Players helpers_for(const Player& roller, int least_grit) {
    Players helpers;
    for (Player& player : crew_) {
      if (&player != &roller && player.grit >= least_grit) helpers.push_back(&player);
    }
    std::ranges::stable_sort(helpers, std::greater{}, &Player::grit);
    if (std::ssize(helpers) > numbers_.most_helpers) helpers.resize(numbers_.most_helpers);
    return helpers;
  }

  // The total of two dice, after any lore and Dumb Luck that would help it to reach `needed`.
  int roll(Player& roller, int needed, bool dire) {
    int low = dice_.between(1, 6);
    int high = dice_.between(1, 6);
    if (low > high) std::swap(low, high);
    if (dire && !roller.milked) {
      roller.milked = true;
      low = std::max(low, dice_.between(1, 6));
      if (low > high) std::swap(low, high);
    }
    if (luck_ > 0 && low + high < needed && 6 + high >= needed) {
      --luck_;
      low = 6;
    }
    return low + high;
  }

  Verdict try_it(Player& roller, std::size_t stat, int helpers, bool dire) {
    ++result_.tries;
    const int bonus = roller.stats[stat] + helpers;
    const int total = roll(roller, numbers_.with_catch - bonus, dire) + bonus;
    if (total >= numbers_.done) return Verdict::done;
    if (total >= numbers_.with_catch) return Verdict::with_catch;
    ++result_.troubles;
    if (roller.stats[stat] < 0) {
      ++luck_;
      ++result_.luck_earned;
    }
    return Verdict::trouble;
  }

  // Whether the foes end up down, asleep or paid. If not, the crew has legged it.
  bool meet(Locals foes, bool in_the_way) {
    const bool boss = foes[0].stats == plan_.boss.stats;
    if (shout(Scroll::sleep)) {
      std::erase_if(foes, [&](const Local& foe) {
        return dice_.between(1, numbers_.sleep_die) > foe.stats.threat;
      });
      if (foes.empty()) return true;
    }
    const bool settled = pay(foes, in_the_way ? numbers_.late_price : 1) || clash(foes, in_the_way);
    if (!settled) leg_it(foes.back().stats);
    boss_settled_ = boss_settled_ || (boss && settled);
    let_dust_settle();
    return settled;
  }

  bool pay(const Locals& foes, int times) {
    int total = 0;
    for (const Local& foe : foes) {
      if (!foe.price) return false;
      total += *foe.price * times;
    }
    if (total > gold_) return false;
    gold_ -= total;
    return true;
  }

  // The crew fights while the roll is in its favor, or while running would lose the job.
  bool clash(Locals& foes, bool in_the_way) {
    for (int round = 0; !foes.empty(); ++round) {
      Player& leader = *std::ranges::max_element(crew_, {}, [](const Player& player) {
        return std::pair(player.grit > 0,
                         2 * player.stats[strength] + player.grit + player.defense);
      });
      if (leader.grit <= 0) return false;
      const Players helpers = helpers_for(leader, 1);
      const int to_tie = numbers_.clash_base + foes.back().stats.threat +
                         static_cast<int>(std::ssize(foes) - 1 - std::ssize(helpers)) -
                         leader.stats[strength];
      const bool hopeful = to_tie <= 7 && leader.grit > 2;
      const bool cornered = spare_ticks_ == 0;
      if (!in_the_way || !(hopeful || cornered)) return false;
      if (round == 0) ++result_.clashes;
      trade_blows(leader, helpers, foes.back().stats, to_tie);
      if (foes.back().stats.grit <= 0) foes.pop_back();
    }
    return true;
  }

  void trade_blows(Player& leader, const Players& helpers, Foe& foe, int to_tie) {
    const int total = roll(leader, to_tie, true);
    int margin = total - to_tie;
    if (total == 12) margin = std::max(margin, 1);
    if (total == 2) margin = std::min(margin, -1);
    if (margin > 0) foe.grit -= std::max(1, margin + leader.damage - foe.defense);
    if (margin < 0) {
      strike(leader, foe, -margin);
      for (Player* helper : helpers) scratch(*helper, numbers_.helper_harm);
      heal_the_worst();
    }
  }

  // The frailest goes unseen, if anybody has the scroll.
  void leg_it(const Foe& foe) {
    Players runners;
    for (Player& player : crew_) {
      if (player.grit > 0) runners.push_back(&player);
    }
    std::ranges::stable_sort(runners, std::greater{}, &Player::grit);
    if (shout(Scroll::invisible)) runners.pop_back();
    for (Player* runner : runners) {
      const Verdict verdict = try_it(*runner, dexterity, 0, true);
      if (verdict == Verdict::with_catch) gold_ -= gold_ / (2 * crew_size);
      if (verdict == Verdict::trouble) strike(*runner, foe, numbers_.caught_by);
    }
  }

  void strike(Player& player, const Foe& foe, int margin) const {
    player.grit -=
        std::max(1, margin + foe.damage - std::min(player.defense, numbers_.most_defense));
  }

  static void scratch(Player& player, int harm) { player.grit = std::max(1, player.grit - harm); }

  void lose_tick() {
    ++result_.ticks;
    --spare_ticks_;
  }

  bool shout(Scroll scroll) {
    for (Player& player : crew_) {
      if (player.grit <= 0 || player.scroll != scroll) continue;
      player.scroll = Scroll::none;
      return true;
    }
    return false;
  }

  void heal_the_worst() {
    for (Player& player : crew_) {
      if (player.grit > 0 && player.grit <= 2 && 2 * player.grit <= player.full_grit &&
          shout(Scroll::heal))
        player.grit += (player.full_grit + 1) / 2;
    }
  }

  // The dead take the next sheets. If nobody is left to tell them the plan, the job is off.
  void let_dust_settle() {
    heal_the_worst();
    wiped_out_ = wiped_out_ ||
                 std::ranges::all_of(crew_, [](const Player& player) { return player.grit <= 0; });
    for (Player& player : crew_) {
      if (player.grit <= 0) player = Player(stack_[(crew_size + result_.dead++) % stack_.size()]);
    }
  }

  const Numbers& numbers_;
  const Plan& plan_;
  const std::vector<Member>& stack_;
  Stream dice_;
  std::vector<Player> crew_;
  int spare_ticks_;
  int gold_ = 0;  // pooled
  int luck_ = 0;
  bool boss_settled_ = false;
  bool wiped_out_ = false;
  Result result_;
};

}  // namespace

Member Member::from(const Value& sheet) {
  Member member;
  member.full_grit = number_in(sheet.at("grit"));
  member.gold = number_in(sheet.at("gold"));
  for (const Value& stat : sheet.at("stats").list())
    member.stats[place_in(stat_names, stat.at("category").text())] = number_in(stat.at("value"));
  for (const Value& item : sheet.at("loot").list()) {
    member.damage += number_in(item.at("modifiers").get("damage", 0));
    member.defense += number_in(item.at("modifiers").get("defense", 0));
    if (item.at("kind").text() == "scroll")
      member.scroll = static_cast<Scroll>(place_in(scroll_names, item.at("base").text()));
  }
  return member;
}

Numbers::Numbers(const Value& rules)
    : done(number_in(rules.at("try").at("done"))),
      with_catch(number_in(rules.at("try").at("catch"))),
      catch_harm(number_in(rules.at("harm").at("catch"))),
      trouble_harm(number_in(rules.at("harm").at("trouble"))),
      clash_base(number_in(rules.at("clash").at("base"))),
      most_helpers(number_in(rules.at("most_helpers"))),
      helper_harm(number_in(rules.at("helper_harm"))),
      most_defense(number_in(rules.at("most_defense"))),
      late_price(number_in(rules.at("late_price"))),
      caught_by(number_in(rules.at("caught_by"))),
      fireball_dice(number_in(rules.at("fireball_dice"))),
      sleep_die(number_in(rules.at("sleep_die"))),
      ticks(number_in(rules.at("ticks"))) {}

Result play(const Numbers& numbers, const Plan& plan, const std::vector<Member>& stack,
            Stream dice) {
  return Evening(numbers, plan, stack, dice).play();
}

}  // namespace goblinpress::crew
