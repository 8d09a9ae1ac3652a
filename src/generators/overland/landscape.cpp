#include "generators/overland/landscape.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "base/budget.hpp"

namespace goblinpress {
namespace {

// Straight from point to point, with only the corners rounded.
Curve squarely(const std::vector<Point>& points) {
  constexpr double radius = 20;
  std::vector<Knot> knots{{points.front(), true}};
  for (std::size_t i = 1; i + 1 < points.size(); ++i) {
    const Point in = unit(points[i] - points[i - 1]);
    const Point out = unit(points[i + 1] - points[i]);
    if (dot(in, out) > .99) continue;
    knots.insert(knots.end(), {{points[i] - in * radius, true},
                               {points[i] + (out - in) * (radius * .29)},
                               {points[i] + out * radius, true}});
  }
  knots.push_back({points.back(), true});
  return spline(knots, false);
}

Curve river_course(const Value& squares, const Landscape& landscape, bool leaves_the_map,
                   Stream stream) {
  const bool canal = landscape.kind.cover == Cover::blocks;
  const double stray = canal ? 0 : 13;
  std::vector<Point> points;
  for (const Cell cell : walk_from(squares, landscape.grid))
    points.push_back(centre_on_map(cell) +
                     Point{stream.real(-stray, stray), stream.real(-stray, stray)});
  if (points.size() < 2) throw Error(squares.place(), "a river runs through at least two squares");
  // The ends run on, out of the frame.
  points.insert(points.begin(), lerp(points[1], points[0], 2.5));
  if (leaves_the_map) points.push_back(lerp(points[points.size() - 2], points.back(), 2.5));
  return canal ? squarely(points) : through_points(relaxed(points, 1, false), 1, false);
}

std::vector<Course> rivers_of(const Value& map, const Landscape& landscape, const Stream& stream) {
  if (landscape.has_legs && map.at("river").text().empty()) return {};
  const double source = landscape.kind.cover == Cover::blocks ? 18 : 10;
  std::vector<Course> rivers{{river_course(map.at("river"), landscape, true, stream), source, 18}};
  const Value tributaries = map.get("tributaries", List{});
  for (const Value& squares : tributaries.list())
    rivers.push_back({river_course(squares, landscape, false, stream.fork(rivers.size())), 8, 11});
  return rivers;
}

Walk sites_of(const Value& map, const Grid& grid, bool with_secrets) {
  Walk sites;
  for (const Value& site : map.at("sites").list()) {
    // An empty yard would give a hidden site away.
    if (with_secrets || site.get("lies", "").text() != "aside")
      sites.push_back(Landscape::square_of(site, grid));
  }
  // For the yard that is kept around each.
  Budget::spend_steps(sites.size() * grid.rows() * grid.columns() * 4);
  return sites;
}

// Roughly how far a point is outside the ground that the buildings need.
double outside_yards(const Walk& sites, Point point) {
  double least = 1e6;
  for (const Cell site : sites) {
    const Point off = point - Landscape::foot_of(site) + Point{0, 16};
    least = std::min(least, off.x * off.x * .46 + off.y * off.y);
  }
  return std::sqrt(least) - 60;
}

DistanceField sea_of(const Value& map, const Grid& grid, const Stream& stream) {
  const Walk sea = walk_from(map.at("sea"), grid);
  Budget::spend_steps(sea.size() * grid.rows() * grid.columns() / 64);
  return DistanceField::melted(
      grid, [&](Cell cell) { return std::ranges::count(sea, cell) > 0; }, stream);
}

DistanceField of_kind(const Landscape& landscape, char kind, const Stream& stream) {
  const Grid& grid = landscape.grid;
  if (landscape.kind.cover != Cover::blocks) {
    return DistanceField::melted(
        grid, [&](Cell cell) { return grid.at(cell) == kind; }, stream);
  }
  return {landscape.size, [&](Point p) {
            const Cell cell{static_cast<int>(p.y / cell_size), static_cast<int>(p.x / cell_size)};
            return grid.at(cell) == kind ? 20 : -20;
          }};
}

// A smooth union, so that the river's mouth flares.
DistanceField water_of(const Landscape& landscape, Stream stream) {
  const Noise rough(70, stream);
  const Noise inlets(165, stream);
  const bool sodden = landscape.kind.sodden;
  const bool indented = sodden || landscape.kind.cover == Cover::sea;
  return {landscape.size, [&](Point p) {
            double sea = landscape.deep(p) + rough(p) * (sodden ? 11 : 5);
            // No island runs off the map.
            if (landscape.kind.cover == Cover::sea)
              sea = std::max(sea, 24 - landscape.from_the_edge(p) + rough(p) * 4);
            if (indented) {
              sea = std::min(sea + inlets(p) * (sodden ? 17 : 8) + (sodden ? 6 : 0),
                             outside_yards(landscape.sites, p) + rough(p) * 4);
            }
            const double river = landscape.streams(p);
            const double apart = std::abs(sea - river);
            return std::max(sea, river) + (apart > 50 ? 0 : 8 * std::log1p(std::exp(-apart / 8)));
          }};
}

// The woods, and with `banks` the land by a river or a pool, or all of an island but its beach.
DistanceField green_of(const Landscape& landscape, bool banks, Stream stream) {
  DistanceField woods = of_kind(landscape, land::woods, stream);
  if (!banks || landscape.kind.cover == Cover::blocks) return woods;
  const Noise ragged(210, stream);
  return {landscape.size, [&](Point p) {
            if (landscape.kind.cover == Cover::sea) return -landscape.water(p) - 22 + ragged(p) * 5;
            const double bank = landscape.rivers.empty()
                                    ? (landscape.deep(p) + 35) * 2.5 + ragged(p) * 4
                                    : landscape.streams(p) + 44 + ragged(p) * 18;
            return std::max(woods(p), bank);
          }};
}

DistanceField rough_of(const Landscape& landscape, Stream stream) {
  const double half = landscape.kind.cover == Cover::blocks ? 33 : 44;
  std::vector<Course> patches;
  for (const DrawnTrail& way : landscape.trails) {
    if (way.ticks < 2) continue;
    std::vector<Point> middle;
    for (const double share : {.3, .4, .5, .6, .7}) middle.push_back(along(way.curve, share).at);
    patches.push_back({through_points(middle, 1, false), half, half});
  }
  DistanceField bands = DistanceField::around(landscape.size, patches);
  if (patches.empty()) return bands;
  const Noise ragged(110, stream);
  return {landscape.size, [&](Point p) { return bands(p) + ragged(p) * 9; }};
}

// The rock gives way wherever a trail or a building is drawn, whatever its squares say.
DistanceField hollowed(const Landscape& landscape, Stream stream) {
  std::vector<Course> tunnels;
  for (const DrawnTrail& way : landscape.trails) tunnels.push_back({way.curve, 27, 27});
  const DistanceField bored = DistanceField::around(landscape.size, tunnels);
  const Noise craggy(62, stream);
  return {landscape.size, [&](Point p) {
            return std::min({landscape.high(p) + 9, -bored(p), -landscape.rough(p),
                             outside_yards(landscape.sites, p), -landscape.water(p) - 10}) +
                   craggy(p) * 5.5;
          }};
}

// Each is as large as will fit, up to a size that chance picks.
std::vector<CityBlock> blocks_of(Grid left, Stream stream) {
  constexpr double alley = 6;
  std::vector<CityBlock> blocks;
  for (const Cell corner : left.cells()) {
    const char kind = left.at(corner);
    if (kind != land::heights && kind != land::woods) continue;
    const auto fits = [&](int row, int column) {
      return left.holds(corner + Cell{row, column}) && left.at(corner + Cell{row, column}) == kind;
    };
    const int widest = stream.between(2, 4);
    int wide = 1;
    while (wide < widest && fits(0, wide)) ++wide;
    int tall = 2;
    for (int column = 0; column < wide; ++column) tall = fits(1, column) ? tall : 1;
    for (int i = 0; i < wide * tall; ++i) left.set(corner + Cell{i / wide, i % wide}, land::open);
    blocks.push_back({Rect::at({corner.column * cell_size, corner.row * cell_size},
                               {wide * cell_size, tall * cell_size})
                          .grown(-alley),
                      kind == land::woods});
  }
  return blocks;
}

// The whole network is relaxed at once, with sites and crossings pinned: junctions stay joined
// and staircases vanish.
class Network {
 public:
  void add(const Walk& walk) {
    for (std::size_t i = 1; i < walk.size(); ++i) {
      links_[walk[i]].insert(walk[i - 1]);
      links_[walk[i - 1]].insert(walk[i]);
    }
  }

  void settle(Landscape& landscape, const Stream& stream) {
    for (const auto& [cell, links] : links_) {
      Stream own = stream.fork(reference(cell));
      places_[cell] = centre_on_map(cell) + Point{own.real(-11, 11), own.real(-2, 20)};
    }
    for (const auto& [cell, links] : links_) {
      const bool open_water = landscape.has_legs && (landscape.deep(centre_on_map(cell)) > -10 ||
                                                     landscape.rivers.empty());
      if (landscape.grid.at(cell) == land::crossing && !open_water)
        landscape.crossings.push_back(cross_at(cell, landscape));
    }
    for (const Cell site : landscape.sites) {
      places_[site] = Landscape::foot_of(site) + Point{0, 8};
      pinned_.insert(site);
      stops_.insert(site);
    }
    for (int pass = 0; pass < (landscape.has_legs ? 3 : 2); ++pass) relax(landscape);
  }

  Curve curve_of(const Walk& walk) const {
    std::vector<Point> points;
    for (const Cell cell : walk) points.push_back(places_.at(cell));
    return through_points(points, 1, false);
  }

  std::vector<Curve> curves() const {
    const auto stop = [&](Cell cell) {
      return links_.at(cell).size() != 2 || stops_.contains(cell);
    };
    std::vector<Curve> found;
    std::set<std::pair<Cell, Cell>> done;
    for (const auto& [start, links] : links_) {
      for (Cell cell : links) {
        if (!stop(start) || done.contains({start, cell})) continue;
        std::vector<Point> points{places_.at(start), places_.at(cell)};
        Cell before = start;
        while (!stop(cell)) {
          const std::set<Cell>& ways = links_.at(cell);
          const Cell next = *ways.begin() == before ? *ways.rbegin() : *ways.begin();
          before = cell;
          cell = next;
          points.push_back(places_.at(cell));
        }
        done.insert({cell, before});
        found.push_back(through_points(points, 1, false));
      }
    }
    return found;
  }

 private:
  Sample cross_at(Cell cell, const Landscape& landscape) {
    const Point centre = centre_on_map(cell);
    std::vector<Sample> afloat;
    for (const Course& river : landscape.rivers)
      std::ranges::copy(samples(river.curve, 6), std::back_inserter(afloat));
    const Sample nearest =
        std::ranges::min(afloat, {}, [&](const Sample& s) { return length(s.at - centre); });
    const bool on_river = length(nearest.at - centre) < cell_size * .7;
    const Sample crossing =
        on_river ? Sample{nearest.at, across(nearest.tangent)}
                 : Sample{centre, unit(centre_on_map(*links_.at(cell).begin()) - centre)};
    places_[cell] = crossing.at;
    pinned_.insert(cell);
    for (const Cell bank : links_.at(cell)) {
      if (!pinned_.insert(bank).second) continue;
      places_[bank] =
          crossing.at +
          crossing.tangent * std::copysign(56, dot(crossing.tangent, centre_on_map(bank) - centre));
    }
    return crossing;
  }

  void relax(const Landscape& landscape) {
    const std::map<Cell, Point> before = places_;
    for (const auto& [cell, links] : links_) {
      Point sum;
      for (const Cell link : links) sum = sum + before.at(link);
      const Point moved = lerp(before.at(cell), sum * (1 / static_cast<double>(links.size())), .5);
      const bool wades = landscape.kind.sodden || landscape.kind.cover == Cover::sea;
      if (!pinned_.contains(cell) && (wades || landscape.water(moved) < -20)) places_[cell] = moved;
    }
  }

  std::map<Cell, std::set<Cell>> links_;
  std::map<Cell, Point> places_;
  std::set<Cell> pinned_;
  std::set<Cell> stops_;
};

// The legs are in the order of the trails and then the spurs.
std::vector<DrawnTrail> ways_of(const std::vector<Walk>& walks, const List& legs,
                                const Network& network, const LandKind& kind) {
  std::vector<DrawnTrail> ways;
  for (std::size_t i = 0; i < walks.size(); ++i) {
    if (walks[i].size() < 2) continue;
    std::vector<Point> centres;
    for (const Cell cell : walks[i]) centres.push_back(centre_on_map(cell));
    DrawnTrail& way = ways.emplace_back();
    way.curve = kind.cover == Cover::blocks ? squarely(centres) : network.curve_of(walks[i]);
    if (i >= legs.size()) continue;
    way.ticks = legs[i].at("ticks").integer_between(1, 9);
    way.risky = legs[i].get("risky", false).boolean();
  }
  return ways;
}

}  // namespace

Cell Landscape::square_of(const Value& site, const Grid& grid) {
  return {site.at("row").integer_between(0, grid.rows() - 1),
          site.at("column").integer_between(0, grid.columns() - 1)};
}

double Landscape::from_the_edge(Point point) const {
  return std::min({point.x, point.y, size.width - point.x, size.height - point.y});
}

Landscape::Landscape(const Value& map, bool with_secrets, const Stream& stream)
    : kind(land_kind_of(map)),
      has_legs(map.find("legs") != nullptr),
      grid(map.at("rows")),
      size{grid.columns() * cell_size, grid.rows() * cell_size},
      sites(sites_of(map, grid, with_secrets)),
      rivers(rivers_of(map, *this, stream.fork("river"))),
      streams(DistanceField::around(size, rivers)),
      deep(sea_of(map, grid, stream.fork("sea"))),
      water(water_of(*this, stream.fork("water"))),
      green(green_of(*this, map.at("look").get("banks", false).boolean(), stream.fork("green"))),
      high(of_kind(*this, land::heights, stream.fork("high"))),
      rough(DistanceField::around(size, {})) {
  std::vector<Walk> walks;
  for (const Value& trail : map.at("trails").list()) walks.push_back(walk_from(trail, grid));
  for (const Value& spur : map.at("spurs").list()) {
    if (with_secrets) walks.push_back(walk_from(spur, grid));
  }
  Network network;
  for (const Walk& walk : walks) network.add(walk);
  network.settle(*this, stream.fork("trails"));
  if (has_legs) {
    trails = ways_of(walks, map.at("legs").list(), network, kind);
    rough = rough_of(*this, stream.fork("rough"));
  } else {
    for (const Curve& curve : network.curves()) trails.push_back({curve});
  }
  if (kind.cover == Cover::rock) high = hollowed(*this, stream.fork("rock"));
  if (kind.cover == Cover::blocks) blocks = blocks_of(grid, stream.fork("blocks"));
}

}  // namespace goblinpress
