#include "crew_season.hpp"

#include <algorithm>

namespace goblinpress::crew {
namespace {

int number_at(const Value& record, const char* key) {
  return record.get(key, 0).integer_between(-100'000, 100'000);
}

int at_wrath(const Value& finale, const char* track, int wrath) {
  return finale.at("wrath").at(track).list().at(wrath - 1).integer_between(-100, 100'000);
}

std::size_t stat_of(const Value& obstacle) {
  return std::ranges::find(stat_names, obstacle.at("stat").text()) - stat_names.begin();
}

const Member& best_at(const std::vector<Member>& members, std::size_t stat) {
  return *std::ranges::max_element(members, {},
                                   [&](const Member& member) { return member.stats.at(stat); });
}

}  // namespace

Company::Company(const Value& rules, std::span<const Recruit> recruits, Purse purse, Stream dice)
    : numbers_(rules), recruits_(recruits), purse_(purse), dice_(dice) {
  for (int i = 0; i < crew_size; ++i) {
    const Recruit& first = recruit();
    members_.push_back(first.member);
    gold_ += first.member.gold;
    for (const Value& item : first.loot) {
      if (item.at("kind").text() != "scroll") take(item);
    }
  }
  // Until the first prize, each holds what it was dealt.
  std::ranges::stable_sort(members_, std::greater{}, [](const Member& member) {
    return std::pair(member.stats[0], member.damage + member.defense);
  });
}

const Recruit& Company::recruit() {
  return recruits_[dice_.below(recruits_.size())];
}

// A scroll goes to whoever has none. Anything else must beat the worst of its kind.
bool Company::wants(const Value& item) const {
  const std::string& kind = item.at("kind").text();
  if (kind == "scroll") return std::ranges::count(members_, Scroll::none, &Member::scroll) > 0;
  const Value& numbers = item.at("modifiers");
  const int worst = things_.contains(kind) ? things_.at(kind).back().merit() : 0;
  return number_at(numbers, "damage") + number_at(numbers, "defense") > worst;
}

void Company::take(const Value& item) {
  if (!wants(item)) return;
  if (item.at("kind").text() == "scroll") {
    const auto spell = std::ranges::find(scroll_names, item.at("base").text());
    std::ranges::find(members_, Scroll::none, &Member::scroll)->scroll =
        static_cast<Scroll>(spell - scroll_names.begin());
    return;
  }
  const Value& numbers = item.at("modifiers");
  auto& things = things_[item.at("kind").text()];
  things.back() = {number_at(numbers, "damage"), number_at(numbers, "defense"),
                   item.at("name").text()};
  std::ranges::stable_sort(things, std::greater{}, &Thing::merit);
}

// The stronger get the better weapons and armor, and the weaker the better shields and trinkets.
void Company::share_out() {
  std::ranges::stable_sort(members_, std::greater{},
                           [](const Member& member) { return member.stats[0]; });
  for (std::size_t seat = 0; seat < members_.size(); ++seat) {
    Member& member = members_[seat];
    member.damage = member.defense = 0;
    for (auto& [kind, things] : things_) {
      std::ranges::stable_sort(things, std::greater{}, &Thing::merit);
      const Thing& held = things[kind == "weapon" || kind == "armor" ? seat : crew_size - 1 - seat];
      member.damage += held.damage;
      member.defense += held.defense;
      if (kind == "weapon") member.weapon = held.name;
    }
  }
}

// Gear that it found in pockets stays, and armor that it lost is gone. The portal restores the
// rest.
void Company::come_home(std::size_t seat, const Member& after) {
  const Member& before = members_[seat];
  things_["weapon"][seat].damage += after.damage - before.damage;
  Thing& armor = things_["armor"][seat];
  armor.defense = std::max(0, armor.defense + after.defense - before.defense);
}

Result Company::raid(const Value& realm, const Plan& plan, int stage) {
  // What four goblins start with, risen as bribes have.
  const int pocket_money = 14 * (stage + 1);
  const int carried = purse_ == Purse::open ? gold_ : std::min(gold_, pocket_money);
  std::vector<Member> stack = members_;
  for (Member& member : stack) member.gold = 0;
  stack.front().gold = carried;
  for (int i = 0; i < crew_size; ++i) stack.push_back(recruit().member);

  const Homecoming home = play_through(numbers_, plan, stack, dice_.fork(dice_.next()));
  gold_ += home.gold - carried;
  for (std::size_t seat = 0; seat < members_.size(); ++seat) {
    if (home.fallen.at(seat)) {
      gold_ -= (gold_ - home.gold) / crew_size;
      const Scroll inherited = members_[seat].scroll;
      members_[seat] = stack.at(crew_size + seat);
      if (inherited != Scroll::none) members_[seat].scroll = inherited;
    } else {
      come_home(seat, home.crew[seat]);
    }
  }
  if (home.result.prize_out) {
    gold_ += number_at(realm.at("prize"), "gold");
    take(realm.at("prize").at("item"));
  }
  share_out();
  return home.result;
}

void Company::shop(const Value& market) {
  for (const Value& ware : market.at("wares").list()) {
    const int price = number_at(ware, "price");
    if (price > gold_ || !wants(ware.at("item"))) continue;
    gold_ -= price;
    spent_ += price;
    take(ware.at("item"));
  }
  share_out();
}

double Company::chance_against(const Foe& foe) const {
  std::vector<GangMember> gang;
  gang.reserve(members_.size());
  for (const Member& member : members_)
    gang.push_back({member.stats[0], member.full_grit, member.damage, member.defense});
  return chances_to_win({numbers_.clash_base, numbers_.most_helpers, numbers_.most_defense,
                         numbers_.helper_harm},
                        gang, foe)
      .front();
}

int Company::try_it(const Member& roller, std::size_t stat, int helpers) {
  const int first = dice_.between(1, 6);
  return first + dice_.between(1, 6) + roller.stats.at(stat) + helpers;
}

// The best at each hazard rolls with helpers, and each question gets another goblin's best stat.
int Company::wrath_after_chase(const Value& finale) {
  const auto most = static_cast<int>(finale.at("wrath").at("threats").list().size());
  int wrath = number_at(finale.at("wrath"), "start");
  for (const Value& hazard : finale.at("scene").at("chase").list()) {
    const std::size_t stat = stat_of(hazard);
    if (try_it(best_at(members_, stat), stat, numbers_.most_helpers) < numbers_.with_catch)
      wrath = std::min(wrath + 1, most);
  }
  for (std::size_t i = 0; i < finale.at("scene").at("questions").list().size(); ++i) {
    const Member& teller = members_[i % members_.size()];
    const std::size_t stat = std::ranges::max_element(teller.stats) - teller.stats.begin();
    wrath = std::clamp(wrath + (try_it(teller, stat, 0) < numbers_.with_catch ? 1 : -1), 1, most);
  }
  return wrath;
}

// It fights at better than even odds, else pays if the map is worth it, else tries the trick.
Ending Company::face(const Value& finale) {
  int wrath = wrath_after_chase(finale);
  const Value& stats = finale.at("stats");
  const auto chance = [&] {
    return chance_against({at_wrath(finale, "threats", wrath), number_at(stats, "grit"),
                           number_at(stats, "damage"), number_at(stats, "defense")});
  };
  const auto fight = [&] { return dice_.chance(chance()) ? Ending::won : Ending::lost; };
  if (chance() > .5) return fight();
  if (at_wrath(finale, "bribes", wrath) < std::min(gold_, number_at(finale, "map_worth")))
    return Ending::paid;
  for (const Value& step : finale.at("scene").at("trick").list()) {
    const std::size_t stat = stat_of(step);
    if (try_it(best_at(members_, stat), stat, at_wrath(finale, "tricks", wrath)) >=
        numbers_.with_catch)
      continue;
    wrath = std::min(wrath + 1, static_cast<int>(finale.at("wrath").at("threats").list().size()));
    return fight();
  }
  return Ending::tricked;
}

}  // namespace goblinpress::crew
