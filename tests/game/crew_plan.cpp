#include "crew_plan.hpp"

#include <algorithm>
#include <limits>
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

Cost cost_in(const std::string& text) {
  const auto says = [&](const char* word) { return text.find(word) != std::string::npos; };
  if (says(" tick")) return Cost::tick;
  if (says(" Grit")) return Cost::grit;
  return says(" a guard") ? Cost::guard : Cost::unstated;
}

class Planner {
 public:
  Planner(const Value& realm, const Value& rules)
      : realm_(realm), rules_(rules), sites_(realm.at("map").at("sites").list()) {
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
  }

  Plan plan(const Value& way) const {
    Plan plan{way.at("way").text(), {},           0, whole(realm_.at("job").at("deadline")),
              local("human"),       local("boss")};
    const int start = site_with("way", plan.way);
    int here = site_with("kind", "portal in");
    for (const int stop : best_order(start, plan.way == "deal")) {
      add_trip(plan, std::exchange(here, stop), stop);
      if (stop == site_with("step", true))
        plan.steps.push_back(
            {Step::Kind::obstacle, 0, {realm_.at("job").at("stat").text(), {}, {}}});
      if (stop == start && plan.way == "trick") plan.steps.push_back({Step::Kind::obstacle, 0, {}});
      if (stop == start && plan.way == "force")
        plan.steps.push_back({Step::Kind::lair, 0, {"", {}, {plan.boss}}});
    }
    plan.steps.push_back({Step::Kind::go_inside, 1 + whole(way.get("ticks", 0)), {}});
    plan.steps.push_back(
        {Step::Kind::obstacle, 0, {way.at("stat").text(), cost_in(way.at("catch").text()), {}}});
    add_rooms(plan, whole(way.at("room")) - 1);
    plan.steps.push_back({Step::Kind::getaway, 0, {}});
    add_trip(plan, here, site_with("kind", "portal out"));
    for (const Step& step : plan.steps) plan.ticks += step.ticks;
    return plan;
  }

 private:
  Local local(const std::string& role) const {
    for (const Value& foe : realm_.at("foes").list()) {
      if (foe.at("role").text() == role) return {foe_from(foe.at("stats")), whole(foe.at("bribe"))};
    }
    throw std::runtime_error("the realm has no " + role);
  }

  int site_with(const std::string& key, const Value& value) const {
    for (int i = 0; i < std::ssize(sites_); ++i) {
      if (sites_[i].get(key, {}) == value) return i;
    }
    throw std::runtime_error("no site has " + key + " = " + value.shown());
  }

  Walk trip(int from, int to) const {
    return easiest_walk(trips_, static_cast<int>(sites_.size()), from, to);
  }

  // The sites to call at, ending with the seat. A deal needs the clue before the camp.
  std::vector<int> best_order(int start, bool needs_clue) const {
    const int clue = needs_clue ? site_with("clue", true) : start;
    std::vector stops{start, clue, site_with("step", true)};
    std::ranges::sort(stops);
    stops.erase(std::unique(stops.begin(), stops.end()), stops.end());
    std::pair<double, std::vector<int>> best{Walk{}.bother, {}};
    do {
      if (std::ranges::find(stops, clue) > std::ranges::find(stops, start)) continue;
      std::vector order = stops;
      order.push_back(site_with("kind", "seat"));
      double bother = 0;
      int here = site_with("kind", "portal in");
      for (const int stop : order) bother += trip(std::exchange(here, stop), stop).bother;
      if (bother < best.first) best = {bother, order};
    } while (std::ranges::next_permutation(stops).found);
    return best.second;
  }

  void add_trip(Plan& plan, int from, int to) const {
    for (const Move& move : trip(from, to).moves) {
      plan.steps.push_back({Step::Kind::travel, move.ticks, {}});
      if (move.risky) plan.steps.push_back({Step::Kind::obstacle, 0, {}});
    }
  }

  Obstacle obstacle_in(const Value& room) const {
    Obstacle obstacle{room.at("stat").text(), cost_in(room.at("text").text()), {}};
    const auto add = [&](const char* key, const Local& foe) {
      obstacle.foes.insert(obstacle.foes.end(), whole(room.get(key, 0)), foe);
    };
    add("guards", local("human"));
    add("monsters", local("monster"));
    add("rivals", {foe_from(rules_.at("foes").at("goblin")), std::nullopt});
    return obstacle;
  }

  void add_rooms(Plan& plan, int door) const {
    std::vector<Obstacle> rooms;
    for (const Value& room : realm_.at("inside").at("rooms").list())
      rooms.push_back(obstacle_in(room));
    std::vector<Move> doors;
    for (const Value& link : realm_.at("inside").at("links").list()) {
      const int a = whole(link.list().at(0)) - 1;
      const int b = whole(link.list().at(1)) - 1;
      for (const auto& [from, to] : {std::pair(a, b), std::pair(b, a)})
        doors.push_back({from, to, 1.0 + static_cast<double>(rooms.at(to).foes.size())});
    }
    const int count = static_cast<int>(rooms.size());
    plan.steps.push_back({Step::Kind::room, 0, rooms.at(door)});
    for (const Move& move : easiest_walk(doors, count, door, count - 1).moves)
      plan.steps.push_back({Step::Kind::room, 0, rooms[move.to]});
  }

  const Value& realm_;
  const Value& rules_;
  const List& sites_;
  std::vector<Move> trips_;
};

}  // namespace

std::vector<Plan> plans_for(const Value& realm, const Value& rules) {
  const Planner planner(realm, rules);
  std::vector<Plan> plans;
  for (const Value& way : realm.at("inside").at("ways").list()) plans.push_back(planner.plan(way));
  return plans;
}

}  // namespace goblinpress::crew
