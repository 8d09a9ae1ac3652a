#include "generators/overland/map.hpp"

#include <algorithm>
#include <map>

#include "base/budget.hpp"
#include "generators/overland/cover.hpp"
#include "generators/overland/paces.hpp"

namespace goblinpress {
namespace {

// How far across the map each sort of site is drawn to, and how strongly. The choosiest go first.
struct SitePreference {
  std::string_view lies;
  double across;
  double pull;
};
const std::vector<SitePreference> preferences{{"late", .7, 7},   {"start", 0, 13},
                                              {"end", 1, 8},     {"aside", .5, 4},
                                              {"early", .25, 6}, {"middle", .45, 2}};

std::size_t preference_of(const Value& site) {
  const Value lies = site.get("lies", "middle");
  const auto found = std::ranges::find(preferences, lies.text(), &SitePreference::lies);
  if (found == preferences.end()) {
    throw Error(site.place(), "a site cannot lie '" + lies.text() + "'",
                "choose start, early, middle, late, end or aside");
  }
  return found - preferences.begin();
}

class SitePlacer {
 public:
  SitePlacer(Terrain& terrain, Stream stream)
      : terrain_(terrain), stream_(stream), flipped_(stream_.chance(.5)) {}

  // Every inland square is scored and the best is taken, so there is always an answer.
  Cell settle(const SitePreference& preference) {
    Grid& grid = terrain_.grid;
    std::map<double, Cell> scored;
    for (const Cell cell : grid.cells()) {
      if (grid.steps(cell).size() != 4 || grid.at(cell) == land::water) continue;
      const double worth = score(cell, preference);
      if (std::ranges::count(taken_, cell) == 0) scored.emplace(worth, cell);
    }
    if (scored.empty())
      throw Error("the map has no dry land left for a site", "give it more rows and columns");
    const Cell best = scored.rbegin()->second;
    for (int row = -1; row <= 1; ++row) {
      for (int column = -1; column <= 1; ++column) {
        const Cell near = best + Cell{row, column};
        if (grid.at(near) != land::water && (row < 1 || column == 0)) grid.set(near, land::open);
      }
    }
    taken_.push_back(best);
    return best;
  }

 private:
  double score(Cell cell, const SitePreference& preference) {
    constexpr double elbow_room = 4.2;
    const Grid& grid = terrain_.grid;
    double room = elbow_room;
    for (const Cell other : taken_) room = std::min(room, distance(cell, other));
    const double across = cell.column / (grid.columns() - 1.0);
    double total = room * 1.3 - (room < 2.9 ? 30 * (3 - room) : 0) + stream_.real(0, 1.1) -
                   preference.pull * std::abs((flipped_ ? 1 - across : across) - preference.across);
    // The way out is a short dash from the goal, which was the first to be placed.
    if (preference.lies == "end" && !taken_.empty())
      total -= std::max(distance(cell, taken_.front()) - 5, 0.0);
    // The building stands in its own square and the one above, and spreads to the sides.
    for (int row = -1; row <= 1; ++row) {
      for (int column = -1; column <= 1; ++column) {
        const Cell near = cell + Cell{row, column};
        if (grid.at(near) == land::water) total -= row < 1 ? 5 : 1.2;
        if (grid.at(near) == land::heights) total -= .15;
        if (std::ranges::count(terrain_.banner, near) > 0) total -= 20;
      }
    }
    return total;
  }

  Terrain& terrain_;
  Stream stream_;
  bool flipped_;
  Walk taken_;
};

// One way of settling a terrain.
struct Draft {
  Terrain terrain;
  Itinerary itinerary{};
  Trails trails{};
  Paces paces{};

  double faults() const { return paces.faults + 1000 * trails.tangles; }
};

Draft draft_on(const Terrain& terrain, const List& sites, const Stream& stream) {
  constexpr std::size_t steps_a_square = 50;
  Budget::spend_steps(steps_a_square * terrain.grid.rows() * terrain.grid.columns());
  Draft draft{terrain};
  Itinerary& plan = draft.itinerary;
  plan.sites.resize(sites.size());
  plan.aside.resize(sites.size());
  SitePlacer placer(draft.terrain, stream.fork("sites"));
  for (std::size_t turn = 0; turn < preferences.size(); ++turn) {
    const std::string_view lies = preferences[turn].lies;
    for (std::size_t i = 0; i < sites.size(); ++i) {
      if (preference_of(sites[i]) != turn) continue;
      plan.sites[i] = placer.settle(preferences[turn]);
      plan.aside[i] = lies == "aside";
      if (lies == "start" && !plan.start) plan.start = i;
      if (lies == "late" && !plan.goal) plan.goal = i;
      if (lies == "end" && !plan.end) plan.end = i;
    }
  }
  draft.trails = lay_trails(draft.terrain, plan, stream.fork("trails"));
  draft.paces = set_paces(draft.trails.all, plan, stream.fork("paces"));
  return draft;
}

// Any draft can be played. More are tried while the best is a poor journey, and more still while
// its trails are tangled.
Draft best_draft(const Terrain& terrain, const List& sites, const Stream& stream) {
  constexpr double good_enough = 10;
  Draft best = draft_on(terrain, sites, stream.fork(0));
  for (int i = 1; i < (best.trails.tangles > 0 ? 24 : 8) && best.faults() >= good_enough; ++i) {
    Draft next = draft_on(terrain, sites, stream.fork(i));
    if (next.faults() < best.faults()) best = std::move(next);
  }
  return best;
}

List placed_sites(List sites, const Walk& squares) {
  for (std::size_t i = 0; i < sites.size(); ++i) {
    Record site = sites[i].record();
    set_field(site, "row", squares[i].row);
    set_field(site, "column", squares[i].column);
    set_field(site, "square", reference(squares[i]));
    sites[i] = std::move(site);
  }
  return sites;
}

Record saved(const Draft& draft, const List& sites) {
  List trails;
  List spurs;
  List legs;
  for (const Trail& trail : draft.trails.all) {
    const Pace pace = draft.paces.of_trails[legs.size()];
    (trail.spur ? spurs : trails).emplace_back(walk_text(trail.walk));
    legs.emplace_back(Record{{"from", trail.from + 1},
                             {"to", trail.to + 1},
                             {"ticks", ticks_of(pace)},
                             {"risky", pace == Pace::risky}});
  }
  const Terrain& terrain = draft.terrain;
  List tributaries;
  for (std::size_t i = 1; i < terrain.rivers.size(); ++i)
    tributaries.emplace_back(walk_text(terrain.rivers[i]));
  return {{"shape", std::string(terrain.kind.name)},
          {"rows", terrain.grid.as_list()},
          {"blocked", std::string{land::water, land::heights}},
          {"sites", placed_sites(sites, draft.itinerary.sites)},
          {"legs", std::move(legs)},
          {"trails", std::move(trails)},
          {"spurs", std::move(spurs)},
          {"river", terrain.rivers.empty() ? "" : walk_text(terrain.rivers.front())},
          {"tributaries", std::move(tributaries)},
          {"sea", walk_text(terrain.sea)},
          {"banner", reference(terrain.banner.front())}};
}

}  // namespace

Value roll_map(const Value& look, const Value& sites, Stream stream, MapSize size) {
  constexpr std::size_t most_on_ring = 9;
  constexpr std::size_t most_aside = 3;
  const Terrain terrain = roll_terrain(look, size, stream.fork("terrain"));
  const List& all = sites.list();
  const auto set_aside = static_cast<std::size_t>(std::ranges::count_if(
      all, [](const Value& site) { return preferences[preference_of(site)].lies == "aside"; }));
  if (set_aside > most_aside || all.size() - set_aside < 2 ||
      all.size() - set_aside > most_on_ring) {
    throw Error(sites.place(), "a map takes 2 to 9 sites on its ring, and up to 3 aside");
  }

  Draft draft = best_draft(terrain, all, stream.fork("drafts"));
  cover_land(draft.terrain, look, draft.itinerary.sites, draft.trails.all, stream.fork("cover"));
  Record map = saved(draft, all);
  set_field(map, "look", look);
  set_field(map, "pen", stream.between(1, 1'000'000));
  return map;
}

}  // namespace goblinpress
