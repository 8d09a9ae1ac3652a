#include "generators/overland/terrain.hpp"

#include <algorithm>
#include <map>

namespace goblinpress {
namespace {

constexpr int banner_columns = 8;

// Water is shaped with the river running down the rows, and then turned to face any way.
struct Valley {
  MapSize size;
  bool sideways = false;
  bool reversed = false;

  int length() const { return sideways ? size.columns : size.rows; }
  int breadth() const { return sideways ? size.rows : size.columns; }
  Cell on_map(Cell cell) const {
    const int along = reversed ? length() - 1 - cell.row : cell.row;
    return sideways ? Cell{cell.column, along} : Cell{along, cell.column};
  }
};

// Every reach is at least three cells long, so that there is somewhere straight to cross.
Walk meander(const Valley& valley, Stream& stream) {
  const int leeway = std::max(valley.breadth() / 2 - 5, 0);
  const int middle = valley.breadth() / 2 + stream.between(-leeway, leeway);
  Walk river{{0, middle + stream.between(-2, 1)}};
  int swing = stream.chance(.5) ? 1 : -1;
  int reach = stream.between(1, 2);
  while (river.back().row < valley.length() - 1) {
    river.push_back(river.back() + Cell{1, 0});
    if (--reach > 0 || river.back().row == valley.length() - 1) continue;
    if (std::abs(river.back().column + 2 * swing - middle) > std::min(3, valley.breadth() / 2 - 2))
      swing = -swing;
    for (int steps = stream.between(1, 2); steps > 0; --steps)
      river.push_back(river.back() + Cell{0, swing});
    if (stream.chance(.75)) swing = -swing;
    reach = stream.between(2, 3);
  }
  return river;
}

// An oval, slanted so that its cells never make a square.
void add_pool(Walk& sea, Cell centre, double half_length, double half_breadth) {
  const double slant = centre.column % 2 == 0 ? .6 : -.6;
  for (int row = -3; row <= 3; ++row) {
    for (int column = -4; column <= 4; ++column) {
      const double down = row / half_length;
      const double over = (column - row * slant) / half_breadth;
      if (down * down + over * over <= 1) sea.push_back(centre + Cell{row, column});
    }
  }
}

void add_shore(Walk& sea, const Valley& valley, int deepest, Stream& stream) {
  int depth = stream.between(1, deepest);
  for (int column = 0; column < valley.breadth(); ++column) {
    if (column % 3 == 2) depth = stream.between(1, deepest);
    for (int i = 1; i <= depth; ++i) sea.push_back({valley.length() - i, column});
  }
}

Walk coast_of(const Value& coast, const Valley& valley, const Walk& river, Stream& stream) {
  const Cell mouth = river.back();
  Walk sea;
  if (coast.text() == "bay") {
    // One draw a statement: compilers evaluate a call's arguments in different orders.
    const double half_breadth = stream.real(2.6, 3.6);
    add_pool(sea, mouth, stream.real(1.6, 2.3), half_breadth);
  } else if (coast.text() == "lake") {
    const double half_breadth = stream.real(1.5, 2.2);
    const double half_length = stream.real(1.2, 1.7);
    add_pool(sea, river[river.size() * stream.between(3, 7) / 10], half_length, half_breadth);
  } else if (coast.text() == "side") {
    add_shore(sea, valley, 2, stream);
  } else if (coast.text() == "fjord") {
    add_shore(sea, valley, 1, stream);
    for (const int side : {-1, 1}) {
      Cell tip = mouth + Cell{0, side * stream.between(3, 4)};
      for (int steps = stream.between(3, 4); steps > 0; --steps) {
        sea.push_back(tip = tip + (steps == 2 && stream.chance(.5) ? Cell{0, side} : Cell{-1, 0}));
      }
    }
    sea.insert(sea.end(), river.end() - 4, river.end());
  } else if (coast.text() != "none") {
    throw Error(coast.place(), "no coast '" + coast.text() + "'",
                "choose bay, side, fjord, lake or none");
  }
  return sea;
}

// From the map's side to the first water that it meets. It is left out if that is close by.
void add_tributary(Terrain& terrain, const Valley& valley, Stream& stream) {
  constexpr std::size_t shortest = 5;
  Walk course;
  for (const Cell cell : meander(valley, stream)) {
    const Cell here = valley.on_map(cell);
    course.push_back(here);
    const Walk near = terrain.grid.steps(here);
    const auto mouth =
        std::ranges::find(near, land::water, [&](Cell other) { return terrain.grid.at(other); });
    if (mouth == near.end()) continue;
    course.push_back(*mouth);
    if (course.size() < shortest) return;
    for (const Cell wet : course) terrain.grid.set(wet, land::water);
    terrain.rivers.push_back(course);
    return;
  }
}

// Blurs noise, and covers the open cells where it is highest.
void grow_patches(Grid& grid, char what, int percent, Stream stream) {
  Walk open = grid.cells();
  const auto index = [&](Cell cell) { return cell.row * grid.columns() + cell.column; };
  std::vector<int> level(open.size());
  for (int& each : level) each = stream.between(0, 1000);
  for (int pass = 0; pass < 4; ++pass) {
    std::vector<int> blurred = level;
    for (const Cell cell : open) {
      const Walk near = grid.steps(cell);
      int& sum = blurred[index(cell)];
      for (const Cell other : near) sum += level[index(other)];
      sum /= static_cast<int>(near.size() + 1);
    }
    level = std::move(blurred);
  }
  std::erase_if(open, [&](Cell cell) { return grid.at(cell) != land::open; });
  std::ranges::stable_sort(open, [&](Cell a, Cell b) { return level[index(a)] > level[index(b)]; });
  open.resize(std::min<std::size_t>(open.size(), grid.rows() * grid.columns() * percent / 100));
  for (const Cell cell : open) grid.set(cell, what);
}

// The name goes over the sea if it can, and never hides the river if it need not.
Walk banner_strip(const Terrain& terrain, Stream& stream) {
  Walk best;
  int most = 0;
  for (const std::size_t corner : shuffled(4, stream)) {
    Walk strip;
    int score = 0;
    for (int i = 0; i < banner_columns; ++i) {
      strip.push_back({corner < 2 ? 0 : terrain.grid.rows() - 1,
                       corner % 2 == 0 ? i : terrain.grid.columns() - 1 - i});
      const bool sea = std::ranges::count(terrain.sea, strip.back()) > 0;
      const bool river = !sea && terrain.grid.at(strip.back()) == land::water;
      score += (sea ? 1 : 0) - (river ? 3 : 0);
    }
    if (best.empty() || score > most) {
      best = strip;
      most = score;
    }
  }
  return best;
}

}  // namespace

Terrain roll_terrain(const Value& look, MapSize size, Stream stream) {
  const Valley valley{size, stream.chance(.5), stream.chance(.5)};
  const Walk river = meander(valley, stream);
  const LandKind& kind = land_kind_of(look);
  const int rivers = look.get("rivers", stream.between(kind.fewest_rivers, kind.most_rivers))
                         .integer_between(0, 3);
  Terrain terrain{kind, Grid(size.rows, size.columns, land::open), {}, {}, {}};
  for (const Cell cell : coast_of(look.at("coast"), valley, river, stream)) {
    const Cell placed = valley.on_map(cell);
    if (terrain.grid.holds(placed) && terrain.grid.at(placed) != land::water)
      terrain.sea.push_back(placed);
    terrain.grid.set(placed, land::water);
  }
  if (rivers > 0) {
    Walk& course = terrain.rivers.emplace_back();
    for (const Cell cell : river) {
      course.push_back(valley.on_map(cell));
      terrain.grid.set(course.back(), land::water);
    }
  }
  const bool first_side = stream.chance(.5);
  for (int i = 1; i < rivers; ++i)
    add_tributary(terrain, {size, !valley.sideways, first_side == (i == 1)}, stream);
  grow_patches(terrain.grid, land::heights, look.at("heights").integer_between(0, 100),
               stream.fork("heights"));
  grow_patches(terrain.grid, land::woods, look.at("woods").integer_between(0, 100),
               stream.fork("woods"));
  terrain.banner = banner_strip(terrain, stream);
  return terrain;
}

}  // namespace goblinpress
