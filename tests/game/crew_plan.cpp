#include "crew_plan.hpp"

#include <algorithm>
#include <limits>
#include <regex>
#include <stdexcept>
#include <utility>

#include "generators/odds/fight_odds.hpp"

namespace goblinpress::crew {
namespace {

int whole(const Value& value) {
  return value.integer_between(0, 1000);
}

// A move to a site or a room, and how much the crew minds it.
struct Move {
  int from = 0;
  int to = 0;
  double bother = 0;
  int ticks = 0;
  bool risky = false;
};

struct Walk {
  double bother = std::numeric_limits<double>::infinity();
  std::vector<Move> moves;
};

Walk easiest_walk(const std::vector<Move>& moves, int places, int from, int to) {
  std::vector<Walk> best(places);
  best.at(from).bother = 0;
  for (int round = 1; round < places; ++round) {
    for (const Move& move : moves) {
      if (best[move.from].bother + move.bother >= best[move.to].bother) continue;
      best[move.to] = best[move.from];
      best[move.to].bother += move.bother;
      best[move.to].moves.push_back(move);
    }
  }
  return best.at(to);
}

// The pattern's first group, or nothing.
std::string found_in(const std::string& text, const std::regex& pattern) {
  std::smatch match;
  return std::regex_search(text, match, pattern) ? match.str(1) : "";
}

Cost cost_of(const std::string& clause) {
  static const std::regex grit(R"((\d) Grit)");
  static const std::regex ticks(R"(\b(a|one|two) ticks?\b)");
  static const std::regex gold(R"((\d+) gold)");
  static const std::regex each(R"(\b(each|all lose)\b)");
  static const std::regex item(R"(\b(item|armor|weapon|trinket)\b)");
  static const std::regex guard(R"(\b(guards?|alarm)\b)");
  const std::string time = found_in(clause, ticks);
  return {.grit = std::stoi("0" + found_in(clause, grit)),
          .ticks = (time.empty() ? 0 : 1) + (time == "two" ? 1 : 0),
          .gold = std::stoi("0" + found_in(clause, gold)),
          .each = std::regex_search(clause, each),
          .item = std::regex_search(clause, item),
          .guard = std::regex_search(clause, guard)};
}

class Planner {
 public:
  Planner(const Value& realm, const Value& rules)
      : realm_(realm),
        rules_(rules),
        job_(realm.at("job")),
        sites_(realm.at("map").at("sites").list()),
        ways_(realm.at("inside").at("ways").list()) {
    // The crew would rather take a shortcut than spend a tick.
    constexpr double shortcut_bother = .6;
    for (const Value& leg : realm.at("map").at("legs").list()) {
      const int a = whole(leg.at("from")) - 1;
      const int b = whole(leg.at("to")) - 1;
      const int ticks = whole(leg.at("ticks"));
      const bool risky = leg.at("risky").boolean();
      const double bother = ticks + (risky ? shortcut_bother : 0);
      trips_.push_back({a, b, bother, ticks, risky});
      trips_.push_back({b, a, bother, ticks, risky});
    }
    const int across = whole(rules.at("across_country"));
    for (int a = 0; a < std::ssize(sites_); ++a) {
      for (int b = 0; b < std::ssize(sites_); ++b) trips_.push_back({a, b, 1.0 * across, across});
    }
    for (const Value& room : realm.at("inside").at("rooms").list())
      rooms_.push_back(obstacle_in(room));
    const std::string& risk = realm.at("map").at("look").at("risk").text();
    shortcut_ = {found_in(risk, std::regex("Try (\\w+)")), cost_in(risk), {}};
    read_encounters();
  }

  std::vector<Plan> plans() const {
    std::vector<Plan> all;
    for (const bool does_step : {true, false}) {
      for (const Value& way : ways_) {
        // A ruse starts at the job's own site, so it cannot miss the step.
        if (does_step || !sites_.at(site_with("way", way.at("way"))).get("step", false).boolean())
          all.push_back(plan(&way, does_step));
      }
      all.push_back(plan(nullptr, does_step));
    }
    return all;
  }

 private:
  // With no way, it is by the first door.
  Plan plan(const Value* way, bool does_step) const {
    Plan plan;
    plan.way = way != nullptr ? way->at("way").text() : front_door;
    plan.does_step = does_step;
    plan.deadline = whole(job_.at("deadline"));
    plan.guard = local("human");
    plan.encounters = encounters_;
    add_errands(plan);

    const Value& door = way != nullptr ? *way : ways_.front();
    if (way == nullptr) {
      const std::vector guards(whole(realm_.at("guards")), plan.guard);
      plan.steps.push_back({Step::Kind::door, whole(rules_.at("front_door")), {"", {}, guards}});
    }
    const int delay = way != nullptr ? whole(way->get("ticks", 0)) : 0;
    plan.steps.push_back({Step::Kind::go_inside, 1 + delay, {}});
    if (way != nullptr) add_catch(plan, door);
    add_rooms(plan, whole(door.at("room")) - 1);
    if (!does_step) add_forfeit(plan);
    add_getaway(plan);
    add_trip(plan, site_with("kind", "seat"), site_with("kind", "portal out"));
    for (const Step& step : plan.steps) plan.ticks += step.ticks;
    return plan;
  }

  Local local(const std::string& role) const {
    for (const Value& foe : realm_.at("foes").list()) {
      if (foe.at("role").text() == role)
        return {foe_from(foe.at("stats")), whole(foe.at("bribe")), foe.at("weakness").text(),
                role == "boss"};
    }
    throw std::runtime_error("the realm has no " + role);
  }

  int site_with(const std::string& key, const Value& value) const {
    for (int i = 0; i < std::ssize(sites_); ++i) {
      if (sites_[i].get(key, {}) == value) return i;
    }
    throw std::runtime_error("no site has " + key + " = " + value.shown());
  }

  // The last is the boss. Of the others, only those that threaten Grit or time take a Try.
  void read_encounters() {
    for (const Value& encounter : realm_.at("encounters").list()) {
      const std::string& text = encounter.at("text").text();
      const Cost cost = text.find(", or ") == std::string::npos ? Cost{} : cost_in(text);
      encounters_.emplace_back();
      if (cost.grit > 0 || cost.ticks > 0) encounters_.back() = Obstacle{"", cost, {}};
    }
    encounters_.back() = Obstacle{"", {}, {local("boss")}};
  }

  Walk trip(int from, int to) const {
    return easiest_walk(trips_, static_cast<int>(sites_.size()), from, to);
  }

  // The sites to call at, ending with the seat. A deal comes last, since it needs the clue and the
  // monsters then carry the crew to the door.
  std::vector<int> best_order(const Plan& plan) const {
    const bool deal = plan.way == "deal";
    std::vector<int> stops;
    if (plan.does_step) stops.push_back(site_with("step", true));
    if (plan.way != front_door)
      stops.push_back(deal ? site_with("clue", true) : site_with("way", plan.way));
    std::ranges::sort(stops);
    stops.erase(std::unique(stops.begin(), stops.end()), stops.end());
    std::pair<double, std::vector<int>> best{Walk{}.bother, {}};
    do {
      std::vector order = stops;
      order.push_back(deal ? site_with("way", plan.way) : site_with("kind", "seat"));
      double bother = 0;
      int here = site_with("kind", "portal in");
      for (const int stop : order) bother += trip(std::exchange(here, stop), stop).bother;
      if (bother < best.first) best = {bother, order};
    } while (std::ranges::next_permutation(stops).found);
    return best.second;
  }

  // Each tagged site that the plan relies on takes one Try.
  void add_errands(Plan& plan) const {
    int here = site_with("kind", "portal in");
    for (const int stop : best_order(plan)) {
      add_trip(plan, std::exchange(here, stop), stop);
      const Value& site = sites_.at(stop);
      if (plan.does_step && site.get("step", false).boolean()) {
        plan.steps.push_back({Step::Kind::obstacle, 0, {job_.at("stat").text(), {}, {}}});
      } else if (site.get("way", "").text() != plan.way) {
        continue;
      } else if (plan.way == "force") {
        plan.steps.push_back({Step::Kind::lair, 0, {"", {}, {local("boss")}}});
      } else if (plan.way == "deal") {
        plan.steps.push_back({Step::Kind::obstacle, 0, {"", {}, {local("monster")}}});
      } else {
        plan.steps.push_back({Step::Kind::obstacle, 0, {}});
      }
    }
  }

  void add_trip(Plan& plan, int from, int to) const {
    for (const Move& move : trip(from, to).moves) {
      plan.steps.push_back({Step::Kind::trip, move.ticks, {}});
      if (move.risky) plan.steps.push_back({Step::Kind::obstacle, 0, shortcut_});
    }
  }

  static void add_catch(Plan& plan, const Value& way) {
    plan.steps.push_back(
        {Step::Kind::obstacle, 0, {way.at("stat").text(), cost_in(way.at("catch").text()), {}}});
  }

  std::vector<Local> rivals() const {
    return {job_.at("crew").list().size(),
            Local{foe_from(rules_.at("foes").at("goblin")), std::nullopt, "", false}};
  }

  Obstacle obstacle_in(const Value& room) const {
    Obstacle obstacle{room.at("stat").text(), cost_in(room.at("text").text()), {}};
    if (whole(room.get("rivals", 0)) > 0) obstacle.foes = rivals();
    obstacle.foes.insert(obstacle.foes.end(), whole(room.get("guards", 0)), local("human"));
    obstacle.foes.insert(obstacle.foes.end(), whole(room.get("monsters", 0)), local("monster"));
    return obstacle;
  }

  void add_rooms(Plan& plan, int first) const {
    std::vector<Move> doors;
    for (const Value& link : realm_.at("inside").at("links").list()) {
      const int a = whole(link.list().at(0)) - 1;
      const int b = whole(link.list().at(1)) - 1;
      for (const auto& [from, to] : {std::pair(a, b), std::pair(b, a)})
        doors.push_back({from, to, 1.0 + static_cast<double>(rooms_.at(to).foes.size())});
    }
    const int count = static_cast<int>(rooms_.size());
    plan.steps.push_back({Step::Kind::room, 0, rooms_.at(first)});
    for (const Move& move : easiest_walk(doors, count, first, count - 1).moves)
      plan.steps.push_back({Step::Kind::room, 0, rooms_[move.to]});
  }

  // What the job's step says of doing without. One that names no cost means facing the boss.
  void add_forfeit(Plan& plan) const {
    const std::string& step = job_.at("step").text();
    Cost cost = cost_of(step.substr(step.find("Without")));
    const std::vector foes(cost == Cost{} ? 1 : 0, local("boss"));
    const int ticks = std::exchange(cost.ticks, 0);
    plan.steps.push_back({Step::Kind::forfeit, ticks, {"", cost, foes}});
  }

  // One Try, and then the boss.
  void add_getaway(Plan& plan) const {
    plan.steps.push_back({Step::Kind::obstacle, 0, {}});
    plan.steps.push_back({Step::Kind::boss, 0, {"", {}, {local("boss")}}});
  }

  const Value& realm_;
  const Value& rules_;
  const Value& job_;
  const List& sites_;
  const List& ways_;
  std::vector<Move> trips_;
  std::vector<Obstacle> rooms_;
  std::vector<std::optional<Obstacle>> encounters_;
  Obstacle shortcut_;
};

}  // namespace

Cost cost_in(const std::string& text) {
  std::size_t start = text.rfind(" or ");
  if (start == std::string::npos) start = text.rfind(". ");
  return cost_of(text.substr(start == std::string::npos ? 0 : start));
}

std::vector<Plan> plans_for(const Value& realm, const Value& rules) {
  return Planner(realm, rules).plans();
}

}  // namespace goblinpress::crew
