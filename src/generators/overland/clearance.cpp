#include "generators/overland/clearance.hpp"

#include <algorithm>

#include "base/budget.hpp"

namespace goblinpress {
namespace {

// On a map with legs, hiding anything is worse than any distance.
constexpr double forbidden = 1000;

double gap_between(const Rect& a, const Rect& b) {
  return length({std::max({a.left - b.right, b.left - a.right, 0.0}),
                 std::max({a.top - b.bottom, b.top - a.bottom, 0.0})});
}

struct LabelPlace {
  Rect rect;
  double cost = 0;
};

// All the way round a building. Best is under its middle, then over it or at its foot.
std::vector<LabelPlace> places_around(const Rect& building, Size tag, double gap) {
  constexpr int steps = 8;
  std::vector<LabelPlace> options;
  for (int step = -steps; step <= steps; ++step) {
    const double slide = 1.0 * step / steps;
    const double x =
        building.centre().x - tag.width / 2 + slide * (tag.width + building.width() - 24) / 2;
    const double y =
        building.centre().y - tag.height / 2 + slide * (tag.height + building.height() + gap) / 2;
    const double off_centre = std::abs(slide) * 14;
    const double off_foot = 6 + std::abs(slide - .3) * 10;
    options.insert(options.end(),
                   {{Rect::at({x, building.bottom + 4 + gap}, tag), off_centre},
                    {Rect::at({x, building.top - tag.height - 2 - gap}, tag), 5 + off_centre * 1.5},
                    {Rect::at({building.right + 2 + gap, y}, tag), off_foot},
                    {Rect::at({building.left - tag.width - 2 - gap, y}, tag), off_foot}});
  }
  return options;
}

}  // namespace

Clearance::Clearance(const Landscape& landscape) : landscape_(landscape) {
  for (const DrawnTrail& way : landscape.trails) {
    for (const Point step : points_along(way.curve, 10)) treads_.push_back({step, &way});
  }
  std::ranges::sort(treads_, {}, [](const auto& tread) { return tread.at.x; });
}

void Clearance::take(const Rect& rect) {
  taken_.push_back(rect);
  worths_.push_back(landscape_.has_legs ? forbidden : 40);
}

void Clearance::take_for_building(const Rect& rect) {
  take(rect);
  buildings_.push_back(rect);
}

void Clearance::take_lightly(const Rect& rect) {
  taken_.push_back(rect);
  worths_.push_back(40);
}

double Clearance::clutter(const Rect& rect, const DrawnTrail* own) const {
  Budget::spend_steps((taken_.size() + treads_.size()) / 16);
  const bool strict = landscape_.has_legs;
  const Rect inner = Rect::at({}, landscape_.size).grown(-6);
  const bool outside = rect.left < inner.left || rect.right > inner.right || rect.top < inner.top ||
                       rect.bottom > inner.bottom;
  double cost = 0;
  if (outside) cost = strict ? 9 * forbidden : 200;
  for (std::size_t i = 0; i < taken_.size(); ++i) cost += rect.overlaps(taken_[i]) ? worths_[i] : 0;
  const Rect wide = rect.grown(strict ? 11 : 5);
  const double a_tread = strict ? forbidden : 1;
  auto tread = std::ranges::partition_point(
      treads_, [&](const auto& each) { return each.at.x <= wide.left; });
  for (; tread != treads_.end() && tread->at.x < wide.right; ++tread) {
    if (tread->at.y > wide.top && tread->at.y < wide.bottom && tread->way != own) cost += a_tread;
  }
  if (own != nullptr || landscape_.kind.cover == Cover::sea) return cost;
  for (int i = 0; i <= 5; ++i) {
    const Point spot{std::lerp(rect.left, rect.right, i / 5.0), rect.centre().y};
    cost += landscape_.water(spot) > 0 ? 1.5 : 0;
  }
  return cost;
}

Point Clearance::place_on(const DrawnTrail& way, double radius) {
  constexpr int steps = 20;
  LabelPlace best{{}, std::numeric_limits<double>::infinity()};
  for (int step = -steps; step <= steps; ++step) {
    const Rect rect = Rect::at(along(way.curve, .5 + .42 * step / steps).at, {}).grown(radius);
    const double cost = clutter(rect, &way) + std::abs(step) * 3;
    if (cost < best.cost) best = {rect, cost};
  }
  take(best.rect);
  return best.rect.centre();
}

Rect Clearance::place_beside(const Rect& building, Size tag) {
  take(landscape_.has_legs ? nearest_clear(building, tag) : least_cluttered(building, tag));
  return taken_.back();
}

Rect Clearance::nearest_clear(const Rect& building, Size tag) const {
  LabelPlace best{{}, std::numeric_limits<double>::infinity()};
  for (const double gap : {0, 8, 16, 26, 38, 52, 70, 95, 125, 160}) {
    for (auto [rect, cost] : places_around(building, tag, gap)) {
      cost += gap;
      // It should not be taken for a neighbour's.
      for (const Rect& other : buildings_) {
        if (other.corner() != building.corner())
          cost += 1.5 * std::max(gap + 30 - gap_between(rect, other), 0.0);
      }
      if (cost < best.cost) cost += clutter(rect);
      if (cost < best.cost) best = {rect, cost};
    }
  }
  return best.rect;
}

Rect Clearance::least_cluttered(const Rect& building, Size tag) const {
  const double middle = building.centre().x;
  std::vector<Rect> options;
  for (const double y : {building.bottom + 4, building.top - tag.height - 2}) {
    for (const double x : {middle - tag.width / 2, middle - tag.width - 10, middle + 10})
      options.push_back(Rect::at({x, y}, tag));
  }
  for (const double rise : {52, 80, 26, 104}) {
    for (const double x : {building.right + 2, building.left - tag.width - 2})
      options.push_back(Rect::at({x, building.bottom - rise}, tag));
  }
  return std::ranges::min(options, {}, [&](const Rect& rect) { return clutter(rect); });
}

// In a corner if one is clear, and otherwise further along the sides.
Rect Clearance::place_by_the_frame(Size size) {
  const Size free{landscape_.size.width - size.width, landscape_.size.height - size.height};
  std::vector<Rect> places;
  for (const double inward : {10, 130, 250}) {
    for (const double y : {inward, free.height - inward}) {
      for (const double x : {free.width - 10, 10.0}) places.push_back(Rect::at({x, y}, size));
    }
  }
  for (int step = 1; step < 20 && landscape_.has_legs; ++step) {
    const Point part{free.width * step / 20, free.height * step / 20};
    for (const Point corner : {Point{10, part.y}, Point{free.width - 10, part.y}, Point{part.x, 10},
                               Point{part.x, free.height - 10}})
      places.push_back(Rect::at(corner, size));
  }
  take(
      std::ranges::min(places, {}, [&](const Rect& rect) { return std::max(clutter(rect), 9.0); }));
  return taken_.back();
}

}  // namespace goblinpress
