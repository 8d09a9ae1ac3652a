#include "generators/overland/cover.hpp"

#include <algorithm>

#include "base/budget.hpp"

namespace goblinpress {
namespace {

// What a square is needed for.
constexpr char spare = ' ';
constexpr char trodden = 't';
constexpr char built_on = 'b';

double distance_to(const Walk& cells, Cell cell) {
  double least = 99;
  for (const Cell other : cells) least = std::min(least, distance(cell, other));
  return least;
}

class CoverPlacer {
 public:
  CoverPlacer(Terrain& terrain, const Walk& sites, const std::vector<Trail>& trails, Stream stream)
      : terrain_(terrain),
        grid_(terrain.grid),
        sites_(sites),
        trails_(trails),
        uses_(grid_.rows(), grid_.columns(), spare),
        stream_(stream) {
    for (const Trail& trail : trails) {
      for (const Cell cell : trail.walk) uses_.set(cell, trodden);
    }
    for (const Cell site : sites) {
      for (int i = 0; i < 6; ++i) uses_.set(site + Cell{i / 3 - 1, i % 3 - 1}, built_on);
    }
  }

  // Each starts well away from the others, and spreads from there.
  void dig_pools(int count) {
    const auto diggable = [&](Cell cell) {
      return !wet(cell) &&
             (uses_.at(cell) == spare || (uses_.at(cell) == trodden && terrain_.kind.sodden));
    };
    for (; count > 0; --count) {
      Walk free = grid_.cells();
      std::erase_if(free, [&](Cell cell) { return !diggable(cell) || hidden(cell); });
      if (free.empty()) return;
      Walk pool{roomiest(free)};
      flood(pool.front());
      const auto size = static_cast<std::size_t>(stream_.between(3, terrain_.kind.sodden ? 5 : 4));
      for (int tries = 0; tries < 20 && pool.size() < size; ++tries) {
        const Walk near = grid_.steps(pool[stream_.below(pool.size())]);
        const Cell next = near[stream_.below(near.size())];
        if (!diggable(next)) continue;
        flood(next);
        pool.push_back(next);
      }
    }
  }

  // A square stays dry if it is near one island's heart and plainly further from every other's.
  void raise_sea() {
    constexpr double strait = 1.25;
    const std::vector<Walk> hearts = island_hearts();
    for (const Cell cell : grid_.cells()) {
      std::vector<double> away{99};
      for (const Walk& heart : hearts) away.push_back(distance_to(heart, cell));
      std::ranges::sort(away);
      const double reach = stream_.real(1.25, 2.15) - (grid_.steps(cell).size() < 4 ? .7 : 0);
      if (uses_.at(cell) != built_on && (away[0] > reach || away[1] - away[0] < strait))
        flood(cell);
    }
    raise_islets();
  }

  // Leaves a chamber around each site and each pool, and a tunnel for each trail.
  void fill_with_rock() {
    for (const Cell cell : grid_.cells()) {
      const double reach = stream_.real(1.1, 1.9);
      const bool shore = distance_to(terrain_.sea, cell) < 1.1 && stream_.chance(.6);
      if (is_spare(cell) && distance_to(sites_, cell) > reach && !shore)
        grid_.set(cell, land::heights);
    }
  }

  // The woods are left, as parks.
  void build_blocks() {
    for (const Cell cell : grid_.cells()) {
      if (is_spare(cell) && grid_.at(cell) == land::open) grid_.set(cell, land::heights);
      if (uses_.at(cell) != spare && !wet(cell)) grid_.set(cell, land::open);
    }
  }

 private:
  bool wet(Cell cell) const { return land::is_wet(grid_.at(cell)); }
  bool is_spare(Cell cell) const { return uses_.at(cell) == spare && !wet(cell); }
  bool hidden(Cell cell) const { return std::ranges::count(terrain_.banner, cell) > 0; }

  void flood(Cell cell) {
    if (std::ranges::count(terrain_.sea, cell) == 0) terrain_.sea.push_back(cell);
    grid_.set(cell, uses_.at(cell) == spare ? land::water : land::crossing);
  }

  // The best of a few tries.
  Cell roomiest(const Walk& free) {
    Cell best;
    double most = -99;
    for (int i = 0; i < 10; ++i) {
      const Cell cell = free[stream_.below(free.size())];
      const auto elbow_room =
          std::ranges::count_if(grid_.steps(cell), [&](Cell near) { return is_spare(near); });
      const double room = std::min(distance_to(terrain_.sea, cell), 5.0) +
                          (terrain_.kind.sodden ? 0 : static_cast<double>(elbow_room));
      if (room <= most) continue;
      best = cell;
      most = room;
    }
    return best;
  }

  // The shortest trails stay on land, and the sites that they join share an island.
  std::vector<Walk> island_hearts() {
    std::vector<Walk> hearts;
    for (const Cell site : sites_) hearts.push_back({site});
    const auto heart_of = [&](Cell site) {
      return std::ranges::find_if(
          hearts, [&](const Walk& heart) { return std::ranges::count(heart, site) > 0; });
    };
    std::vector<Trail> shortest = trails_;
    std::ranges::stable_sort(shortest, {}, [](const Trail& trail) { return trail.walk.size(); });
    const auto islands = static_cast<std::size_t>(stream_.between(5, 6));
    for (const Trail& trail : shortest) {
      const auto one = heart_of(trail.walk.front());
      const auto other = heart_of(trail.walk.back());
      if (hearts.size() <= islands) break;
      if (one == other) continue;
      one->insert(one->end(), other->begin(), other->end());
      one->insert(one->end(), trail.walk.begin(), trail.walk.end());
      hearts.erase(other);
    }
    return hearts;
  }

  // Out in the open sea, so that an island with no site on the players' copy gives nothing away.
  void raise_islets() {
    const Walk cells = grid_.cells();
    int left = 3;
    for (const std::size_t i : shuffled(cells.size(), stream_)) {
      bool open_sea =
          grid_.steps(cells[i] + Cell{0, 1}).size() == 4 && grid_.steps(cells[i]).size() == 4;
      for (int near = 0; near < 12; ++near)
        open_sea = open_sea && grid_.at(cells[i] + Cell{near / 4 - 1, near % 4 - 1}) == land::water;
      if (!open_sea || left-- <= 0) continue;
      for (const Cell cell : {cells[i], cells[i] + Cell{0, 1}}) {
        grid_.set(cell, land::woods);
        std::erase(terrain_.sea, cell);
      }
    }
  }

  Terrain& terrain_;
  Grid& grid_;
  const Walk& sites_;
  const std::vector<Trail>& trails_;
  Grid uses_;
  Stream stream_;
};

}  // namespace

void cover_land(Terrain& terrain, const Value& look, const Walk& sites,
                const std::vector<Trail>& trails, Stream stream) {
  const int squares = terrain.grid.rows() * terrain.grid.columns();
  const int usual = terrain.kind.pools * squares / (MapSize{}.rows * MapSize{}.columns);
  const int pools = look.get("pools", usual).integer_between(0, 100);
  Budget::spend_steps(std::size_t{1} * squares * (pools + 20));
  CoverPlacer coverer(terrain, sites, trails, stream);
  coverer.dig_pools(pools);
  if (terrain.kind.cover == Cover::sea) coverer.raise_sea();
  if (terrain.kind.cover == Cover::rock) coverer.fill_with_rock();
  if (terrain.kind.cover == Cover::blocks) coverer.build_blocks();
}

}  // namespace goblinpress
