#include "crew.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace goblinpress::crew {
namespace {

constexpr std::size_t strength = 0;
constexpr std::size_t dexterity = 1;
constexpr std::size_t charisma = 5;
constexpr int element_damage = 2;  // already counted in a weapon's Damage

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

// Foes in the way must be got past. From any others it is enough to get away.
enum class Standing { in_the_way, avoidable };
enum class Temper { calm, roused };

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

  Homecoming play_through() {
    const Result result = play();
    return {result, {crew_.begin(), crew_.end()}, fallen_, gold_};
  }

 private:
  bool going() const { return !wiped_out_ && result_.ticks <= numbers_.ticks; }

  void take(const Step& step) {
    const Obstacle& obstacle = step.obstacle;
    switch (step.kind) {
      case Step::Kind::trip:
        if (const auto& met = plan_.encounters[dice_.below(plan_.encounters.size())])
          attempt(*met, Standing::avoidable, Verdict::with_catch);
        break;
      case Step::Kind::obstacle:
        get_past(obstacle);
        break;
      case Step::Kind::lair:
        if (!shout(Scroll::invisible)) get_past(obstacle);
        break;
      case Step::Kind::door:
        overcome(blasted(obstacle.foes), Temper::calm);
        break;
      case Step::Kind::go_inside:
        if (result_.ticks >= plan_.deadline) get_past({});
        break;
      case Step::Kind::room:
        enter(obstacle);
        break;
      case Step::Kind::forfeit:
        overcome(obstacle.cost.guard ? Locals{plan_.guard} : obstacle.foes, Temper::roused);
        break;
      case Step::Kind::boss:
        if (!boss_settled_ && !pay(obstacle.foes, Temper::calm)) get_past_boss(obstacle);
        break;
    }
  }

  // An invisible goblin needs only an ordinary Try, but helpers would be seen.
  void get_past_boss(const Obstacle& boss) {
    if (shout(Scroll::invisible)) {
      const std::size_t stat = stat_for(boss);
      if (try_it(next_to_roll(stat), stat, 0, true) != Verdict::trouble) return;
      overcome(boss.foes, Temper::roused);
    } else {
      get_past(boss, Verdict::done);
    }
  }

  std::size_t stat_for(const Obstacle& obstacle) {
    return obstacle.stat.empty() ? dice_.below(stat_names.size())
                                 : place_in(stat_names, obstacle.stat);
  }

  // A Fireball goes in from the doorway. A crowd is paid, if the gold is there.
  void enter(const Obstacle& room) {
    const bool crowd = room.foes.size() > 1;
    const int usual_blast = numbers_.fireball_dice * 7 / 2;
    const bool frail = !room.foes.empty() && room.foes[0].stats.grit <= usual_blast;
    if (frail && holder_of(Scroll::fireball) != nullptr) {
      overcome(blasted(room.foes), Temper::roused);
    } else if (!crowd || !pay(room.foes, Temper::calm)) {
      get_past(room);
    }
  }

  // A crew that is chased off comes back.
  void get_past(const Obstacle& obstacle, Verdict needed = Verdict::with_catch) {
    while (going() && !attempt(obstacle, Standing::in_the_way, needed))
      lose_ticks(numbers_.coming_back);
  }

  void overcome(const Locals& foes, Temper temper) {
    while (going() && !meet(foes, Standing::in_the_way, std::exchange(temper, Temper::roused)))
      lose_ticks(numbers_.coming_back);
  }

  // Whether the crew is past it afterward.
  bool attempt(const Obstacle& obstacle, Standing standing, Verdict needed) {
    if (boss_settled_ && !obstacle.foes.empty() && obstacle.foes[0].boss) return true;
    const std::size_t stat = stat_for(obstacle);
    Cost cost = obstacle.cost;
    const bool fight = !obstacle.foes.empty() && (cost == Cost{} || cost.guard);
    if (!fight && cost == Cost{}) cost = {.grit = numbers_.trouble_harm, .ticks = 1};
    Player& roller = next_to_roll(stat);
    const bool dire = fight || cost.guard || cost.ticks > spare_ticks_ || cost.grit >= roller.grit;
    Players at_risk = helpers_for(roller, cost.grit + (dire || cost.ticks > 0 ? 1 : 3));
    const Verdict verdict = try_it(roller, stat, static_cast<int>(at_risk.size()), dire, needed);
    at_risk.push_back(&roller);
    if (verdict == Verdict::with_catch) {
      for (Player* player : at_risk) scratch(*player, numbers_.catch_harm);
    }
    if (verdict != Verdict::trouble) return true;
    if (fight) return meet(obstacle.foes, standing, Temper::roused);
    suffer(cost, at_risk);
    if (cost.guard) overcome({plan_.guard}, Temper::roused);
    return true;
  }

  // A lost item is the roller's armor or shield, if it has one.
  void suffer(const Cost& cost, const Players& at_risk) {
    for (Player& player : crew_) {
      if (!cost.each && std::ranges::find(at_risk, &player) == at_risk.end()) continue;
      player.grit -= cost.grit;
    }
    gold_ = std::max(0, gold_ - cost.gold * (cost.each ? crew_size : 1));
    if (cost.item) at_risk.back()->defense = 0;
    lose_ticks(cost.ticks);
    let_dust_settle();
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

  Verdict try_it(Player& roller, std::size_t stat, int helpers, bool dire,
                 Verdict needed = Verdict::with_catch) {
    ++result_.tries;
    const int bonus = roller.stats[stat] + helpers;
    const int least = needed == Verdict::done ? numbers_.done : numbers_.with_catch;
    const int total = roll(roller, least - bonus, dire) + bonus;
    if (total >= numbers_.done) return Verdict::done;
    if (total >= least) return Verdict::with_catch;
    ++result_.troubles;
    if (roller.stats[stat] < 0) {
      ++luck_;
      ++result_.luck_earned;
    }
    return Verdict::trouble;
  }

  // Whether the foes end up down, asleep or paid. If not, the crew has legged it.
  bool meet(Locals foes, Standing standing, Temper temper) {
    if (foes.empty()) return true;
    const bool boss = foes[0].boss;
    const std::size_t pockets = foes.size();
    if (shout(Scroll::sleep)) {
      std::erase_if(foes, [&](const Local& foe) {
        return dice_.between(1, numbers_.sleep_die) > foe.stats.threat;
      });
    }
    const bool settled =
        foes.empty() || pay(foes, temper) || haggle(foes, temper) || clash(foes, standing);
    if (!settled) leg_it(foes.back().stats);
    boss_settled_ = boss_settled_ || (boss && settled);
    let_dust_settle();
    for (std::size_t i = 0; settled && i < pockets; ++i) pick_pocket();
    return settled;
  }

  // What a Fireball leaves of them, if anybody has one.
  Locals blasted(Locals foes) {
    if (!shout(Scroll::fireball)) return foes;
    const int harm = total_of(numbers_.fireball_dice);
    for (Local& foe : foes) foe.stats.grit -= harm;
    std::erase_if(foes, [](const Local& foe) { return foe.stats.grit <= 0; });
    return foes;
  }

  std::optional<int> price_of(const Locals& foes, Temper temper) const {
    int total = 0;
    for (const Local& foe : foes) {
      if (!foe.price) return std::nullopt;
      total += *foe.price;
    }
    return total * (temper == Temper::roused ? numbers_.late_price : 1);
  }

  bool spend(int gold) {
    if (gold > gold_) return false;
    gold_ -= gold;
    return true;
  }

  bool pay(const Locals& foes, Temper temper) {
    const std::optional<int> price = price_of(foes, temper);
    return price && spend(*price);
  }

  // Half price, for a Try.
  bool haggle(const Locals& foes, Temper temper) {
    const std::optional<int> price = price_of(foes, temper);
    if (!price || !spend((*price + 1) / 2)) return false;
    return try_it(next_to_roll(charisma), charisma, 0, true) != Verdict::trouble;
  }

  // By the die, in the order of the rules page. The first is fluff.
  void pick_pocket() {
    Player& finder = *std::ranges::min_element(crew_, {}, &Player::grit);
    const int find = dice_.between(1, 6);
    if (find == 2) finder.grit = std::min(finder.full_grit, finder.grit + 2);
    if (find == 3) gold_ += total_of(2);
    if (find == 4 && finder.scroll == Scroll::none)
      finder.scroll = static_cast<Scroll>(1 + dice_.below(scroll_names.size() - 1));
    if (find == 5) ++finder.defense;
    if (find == 6) ++finder.damage;
  }

  int total_of(int dice) {
    int total = 0;
    for (int i = 0; i < dice; ++i) total += dice_.between(1, 6);
    return total;
  }

  // The crew fights while the roll is in its favor, or while running would lose the job and the
  // leader can take another blow.
  bool clash(Locals& foes, Standing standing) {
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
      const int usual_blow = 3 + foes.back().stats.damage - leader.defense;
      const bool cornered = spare_ticks_ < numbers_.coming_back && leader.grit > usual_blow;
      if (standing != Standing::in_the_way || !(hopeful || cornered)) return false;
      if (round == 0) ++result_.clashes;
      trade_blows(leader, helpers, foes.back(), to_tie);
      if (foes.back().stats.grit <= 0) foes.pop_back();
    }
    return true;
  }

  void trade_blows(Player& leader, const Players& helpers, Local& local, int to_tie) {
    Foe& foe = local.stats;
    const bool weak =
        !local.weakness.empty() && leader.weapon.find(local.weakness) != std::string::npos;
    const int damage = leader.damage + (weak ? numbers_.weakness_bonus : 0);
    const int total = roll(leader, to_tie, true);
    int margin = total - to_tie;
    if (total == 12) margin = std::max(margin, 1);
    if (total == 2) margin = std::min(margin, -1);
    if (margin > 0) foe.grit -= std::max(1, margin + damage - foe.defense);
    if (margin < 0) {
      strike(leader, foe, -margin);
      for (Player* helper : helpers) scratch(*helper, numbers_.helper_harm);
      heal_the_fallen();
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
      if (verdict == Verdict::trouble) strike(*runner, foe, 0);
    }
  }

  void strike(Player& player, const Foe& foe, int margin) const {
    player.grit -=
        std::max(1, margin + foe.damage - std::min(player.defense, numbers_.most_defense));
  }

  static void scratch(Player& player, int harm) { player.grit = std::max(1, player.grit - harm); }

  void lose_ticks(int ticks) {
    result_.ticks += ticks;
    spare_ticks_ -= ticks;
  }

  Player* holder_of(Scroll scroll) {
    const auto found = std::ranges::find_if(
        crew_, [&](const Player& player) { return player.grit > 0 && player.scroll == scroll; });
    return found == crew_.end() ? nullptr : &*found;
  }

  bool shout(Scroll scroll) {
    Player* holder = holder_of(scroll);
    if (holder != nullptr) holder->scroll = Scroll::none;
    return holder != nullptr;
  }

  void heal_the_fallen() {
    for (Player& player : crew_) {
      if (player.grit <= 0 && shout(Scroll::heal)) player.grit = (player.full_grit + 1) / 2;
    }
  }

  // The dead take the next sheets. If nobody is left to tell them the plan, the job is off.
  void let_dust_settle() {
    heal_the_fallen();
    wiped_out_ = wiped_out_ ||
                 std::ranges::all_of(crew_, [](const Player& player) { return player.grit <= 0; });
    for (Player& player : crew_) {
      if (player.grit > 0) continue;
      gold_ -= gold_ / crew_size;
      fallen_.at(&player - crew_.data()) = true;
      player = Player(stack_[(crew_size + result_.dead++) % stack_.size()]);
    }
  }

  const Numbers& numbers_;
  const Plan& plan_;
  const std::vector<Member>& stack_;
  Stream dice_;
  std::vector<Player> crew_;
  std::array<bool, crew_size> fallen_{};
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
    if (item.at("kind").text() == "weapon") member.weapon = item.at("name").text();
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
      weakness_bonus(number_in(rules.at("weakness_damage")) - element_damage),
      coming_back(number_in(rules.at("coming_back"))),
      fireball_dice(number_in(rules.at("fireball_dice"))),
      sleep_die(number_in(rules.at("sleep_die"))),
      ticks(number_in(rules.at("ticks"))) {}

Result play(const Numbers& numbers, const Plan& plan, const std::vector<Member>& stack,
            Stream dice) {
  return Evening(numbers, plan, stack, dice).play();
}

Homecoming play_through(const Numbers& numbers, const Plan& plan, const std::vector<Member>& stack,
                        Stream dice) {
  return Evening(numbers, plan, stack, dice).play_through();
}

}  // namespace goblinpress::crew
