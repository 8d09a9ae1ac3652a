#include "generators/overland/trails.hpp"

#include <algorithm>
#include <cmath>
#include <queue>

namespace goblinpress {
namespace {

using Places = std::vector<std::size_t>;

bool joins(std::size_t a, std::size_t b, std::optional<std::size_t> one,
           std::optional<std::size_t> other) {
  return (a == one && b == other) || (a == other && b == one);
}

// The shortest that keeps the start from the goal and has the end next to it.
Places shortest_tour(Places stops, const Itinerary& plan) {
  const std::size_t count = plan.sites.size();
  std::vector<double> lengths(count * count);
  for (const std::size_t a : stops) {
    for (const std::size_t b : stops) {
      lengths[a * count + b] = distance(plan.sites[a], plan.sites[b]) +
                               (joins(a, b, plan.start, plan.goal) ? 1000 : 0) -
                               (joins(a, b, plan.goal, plan.end) ? 100 : 0);
    }
  }
  Places best;
  double least = 0;
  do {
    double total = lengths[stops.back() * count + stops.front()];
    for (std::size_t i = 1; i < stops.size(); ++i)
      total += lengths[stops[i - 1] * count + stops[i]];
    if (best.empty() || total < least - 1e-6) {
      best = stops;
      least = total;
    }
  } while (std::next_permutation(stops.begin() + 1, stops.end()));
  return best;
}

// Finds the cheapest walk between two sites, by a toll on every square.
class TrailFinder {
 public:
  // So dear that it is paid only where there is no other way.
  static constexpr int tangle = 100'000;

  struct Route {
    Walk walk;
    int toll = 0;
  };

  TrailFinder(Terrain& terrain, const Walk& sites, Stream& stream)
      : terrain_(terrain), sites_(sites), tolls_(terrain.grid.cells().size()) {
    const Grid& grid = terrain.grid;
    for (const Cell cell : grid.cells()) {
      const Walk near = grid.steps(cell);
      const bool shore =
          std::ranges::any_of(near, [&](Cell other) { return grid.at(other) == land::water; });
      charge(cell, stream.between(10, 17) + (near.size() < 4 ? 25 : 0) + (shore ? 8 : 0) +
                       (grid.at(cell) == land::heights ? 30 : 0));
    }
    for (const Cell cell : terrain.sea) charge(cell, 900);
    for (const Cell cell : terrain.banner) charge(cell, tangle);
    for (const Walk& river : terrain.rivers) {
      for (std::size_t i = 0; i < river.size(); ++i) {
        const bool straight =
            i > 0 && i + 1 < river.size() &&
            (river[i - 1].row == river[i + 1].row || river[i - 1].column == river[i + 1].column);
        charge(river[i], straight ? 20 : 500);
      }
    }
    for (const Cell site : sites) {
      charge(site, 10 * tangle);
      // A trail behind a building looks like smoke.
      charge(site + Cell{-1, 0}, 45);
    }
  }

  Route survey(Cell from, Cell to) const {
    std::vector<int> tolls = tolls_;
    for (const Cell site : sites_) {
      if (site != from && site != to) around(site, [&](Cell near) { tolls[index(near)] += 150; });
    }
    tolls[index(to)] = 0;
    std::vector<std::optional<Cell>> came_from(tolls.size());
    using Step = std::tuple<int, Cell, Cell>;
    std::priority_queue<Step, std::vector<Step>, std::greater<>> frontier;
    frontier.emplace(0, from, from);
    Route route{{to}};
    while (!came_from[index(to)]) {
      const auto [toll, cell, before] = frontier.top();
      frontier.pop();
      if (came_from[index(cell)]) continue;
      came_from[index(cell)] = before;
      route.toll = toll;
      for (const Cell by : {Cell{-1, 0}, Cell{1, 0}, Cell{0, 1}, Cell{0, -1}}) {
        const Cell next = cell + by;
        if (!terrain_.grid.holds(next) || came_from[index(next)]) continue;
        const bool turns = before != cell && before + by != cell;
        frontier.emplace(toll + tolls[index(next)] + (wet(cell) && wet(next) ? 600 : 0) +
                             style_toll(next, turns, from, to),
                         next, cell);
      }
    }
    while (route.walk.back() != from)
      route.walk.push_back(came_from[index(route.walk.back())].value_or(from));
    std::ranges::reverse(route.walk);
    return route;
  }

  void build(const Walk& walk) {
    for (std::size_t i = 1; i + 1 < walk.size(); ++i) {
      const Cell cell = walk[i];
      charge(cell, tangle);
      // Trails that run side by side are hard to tell apart.
      around(cell, [&](Cell near) { charge(near, 9); });
      if (terrain_.grid.at(cell) == land::water) terrain_.grid.set(cell, land::crossing);
      if (terrain_.grid.at(cell) == land::heights) terrain_.grid.set(cell, land::open);
    }
  }

 private:
  std::size_t index(Cell cell) const {
    return std::size_t{1} * cell.row * terrain_.grid.columns() + cell.column;
  }

  void charge(Cell cell, int toll) {
    if (terrain_.grid.holds(cell)) tolls_[index(cell)] += toll;
  }

  void around(Cell cell, const auto& visit) const {
    for (int i = 0; i < 9; ++i) {
      const Cell near = cell + Cell{i / 3 - 1, i % 3 - 1};
      if (terrain_.grid.holds(near)) visit(near);
    }
  }

  bool wet(Cell cell) const { return land::is_wet(terrain_.grid.at(cell)); }

  // Streets turn seldom, and other trails keep near the straight line.
  int style_toll(Cell cell, bool turns, Cell from, Cell to) const {
    if (terrain_.kind.cover == Cover::blocks) return turns ? 22 : 0;
    const int down = to.row - from.row;
    const int over = to.column - from.column;
    return 4 * std::abs((cell.row - from.row) * over - (cell.column - from.column) * down) /
           (std::abs(down) + std::abs(over));
  }

  Terrain& terrain_;
  const Walk& sites_;
  std::vector<int> tolls_;
};

class TrailBuilder {
 public:
  TrailBuilder(Terrain& terrain, const Itinerary& plan, Stream stream)
      : plan_(plan), stream_(stream), surveyor_(terrain, plan.sites, stream_) {
    for (std::size_t i = 0; i < plan.sites.size(); ++i) {
      if (!plan.aside[i]) ring_.push_back(i);
    }
  }

  void lay_ring() {
    const Places tour = shortest_tour(ring_, plan_);
    for (std::size_t i = 0; i < tour.size(); ++i) {
      const std::size_t next = tour[(i + 1) % tour.size()];
      build(tour[i], next, survey(tour[i], next));
    }
  }

  void lay_spurs(std::size_t site) {
    Places ends = ring_;
    for (int spur = 0; spur < 2; ++spur) {
      std::vector<TrailFinder::Route> routes;
      std::vector<int> tolls;
      for (const std::size_t end : ends) {
        routes.push_back(survey(site, end));
        tolls.push_back(routes.back().toll + (end == plan_.end ? 120 : 0) -
                        (end == plan_.goal ? 30 : 0));
      }
      const auto best = std::ranges::min_element(tolls) - tolls.begin();
      build(site, ends[best], routes[best]);
      ends.erase(ends.begin() + best);
    }
  }

  // The most promising that can go nearly straight, and clear of every other trail.
  void lay_chord() {
    constexpr int dearest = 560;
    std::vector<std::tuple<double, std::size_t, std::size_t>> pairs;
    for (const std::size_t a : ring_) {
      for (const std::size_t b : ring_) {
        if (a >= b || !is_wanted(a, b)) continue;
        pairs.emplace_back(apart(a, b) + reluctance(a) + reluctance(b) + stream_.real(0, 2.5), a,
                           b);
      }
    }
    std::ranges::sort(pairs);
    for (const auto& [order, a, b] : pairs) {
      const TrailFinder::Route route = survey(a, b);
      const auto steps = static_cast<double>(route.walk.size() - 1);
      if (route.toll > dearest || steps > apart(a, b) * 1.42 + 1.5) continue;
      build(a, b, route);
      return;
    }
  }

  Trails trails;

 private:
  double apart(std::size_t a, std::size_t b) const {
    return distance(plan_.sites[a], plan_.sites[b]);
  }

  TrailFinder::Route survey(std::size_t from, std::size_t to) const {
    return surveyor_.survey(plan_.sites[from], plan_.sites[to]);
  }

  void build(std::size_t from, std::size_t to, const TrailFinder::Route& route) {
    surveyor_.build(route.walk);
    trails.all.push_back({from, to, route.walk, plan_.aside[from]});
    trails.tangles += route.toll / TrailFinder::tangle;
  }

  // A trail is no new choice if it doubles another, or goes right past a third site.
  bool is_wanted(std::size_t a, std::size_t b) const {
    const auto doubles = [&](const Trail& trail) { return joins(a, b, trail.from, trail.to); };
    const auto passed = [&](std::size_t c) {
      return c != a && c != b && apart(a, c) + apart(c, b) < 1.1 * apart(a, b);
    };
    return !joins(a, b, plan_.start, plan_.goal) && !joins(a, b, plan_.start, plan_.end) &&
           std::ranges::none_of(trails.all, doubles) && std::ranges::none_of(ring_, passed);
  }

  // In squares: how much further a trail had better go than end here.
  double reluctance(std::size_t site) const {
    const auto ends = std::ranges::count_if(
        trails.all, [&](const Trail& trail) { return trail.from == site || trail.to == site; });
    return (ends > 2 ? 2.5 : 0) + (site == plan_.end ? 4 : 0) - (site == plan_.goal ? 3 : 0);
  }

  const Itinerary& plan_;
  Stream stream_;
  TrailFinder surveyor_;
  Places ring_;
};

}  // namespace

double distance(Cell a, Cell b) {
  const int down = a.row - b.row;
  const int over = a.column - b.column;
  return std::sqrt(down * down + over * over);
}

Trails lay_trails(Terrain& terrain, const Itinerary& itinerary, Stream stream) {
  TrailBuilder builder(terrain, itinerary, stream);
  builder.lay_ring();
  auto chords = std::ssize(itinerary.sites) / 2 - 1;
  for (std::size_t site = 0; site < itinerary.sites.size(); ++site) {
    if (!itinerary.aside[site]) continue;
    builder.lay_spurs(site);
    --chords;
  }
  for (; chords > 0; --chords) builder.lay_chord();
  std::ranges::stable_sort(builder.trails.all, {}, &Trail::spur);
  return std::move(builder.trails);
}

}  // namespace goblinpress
