// The scripted crew through a whole season: it keeps its loot, goes to market, buries its dead and
// meets the god. docs/campaign.md says how it decides.
#pragma once

#include "crew_tally.hpp"

namespace goblinpress::crew {

// A goblin as it is dealt.
struct Recruit {
  Member member;
  List loot;
};

enum class Purse {
  open,  // every coin may go on bribes
  shut,  // only pocket money does
};

enum class Ending { won, paid, tricked, lost };

class Company {
 public:
  Company(const Value& rules, std::span<const Recruit> recruits, Purse purse, Stream dice);

  Result raid(const Value& realm, const Plan& plan, int stage);
  void shop(const Value& market);
  Ending face(const Value& finale);

  // The exact chance, at full Grit.
  double chance_against(const Foe& foe) const;
  // With what they now hold, strongest first.
  const std::vector<Member>& members() const { return members_; }
  int gold() const { return gold_; }
  int spent_at_market() const { return spent_; }

 private:
  struct Thing {
    int damage = 0;
    int defense = 0;
    std::string name{};

    int merit() const { return damage + defense; }
  };

  const Recruit& recruit();
  bool wants(const Value& item) const;
  void take(const Value& item);
  void share_out();
  void come_home(std::size_t seat, const Member& after);
  int try_it(const Member& roller, std::size_t stat, int helpers);
  int wrath_after_chase(const Value& finale);

  Numbers numbers_;
  std::span<const Recruit> recruits_;
  Purse purse_;
  Stream dice_;
  std::vector<Member> members_;
  std::map<std::string, std::array<Thing, crew_size>> things_;  // by kind, best first
  int gold_ = 0;
  int spent_ = 0;
};

}  // namespace goblinpress::crew
