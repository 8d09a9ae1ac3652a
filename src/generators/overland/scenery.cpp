#include "generators/overland/scenery.hpp"

#include <algorithm>
#include <map>

#include "base/budget.hpp"

namespace goblinpress {
namespace {

// One of the landscape's measures must be above or below a level.
struct Limit {
  std::function<double(Point)> measure;
  double level = 0;
  bool above = false;
};

struct SceneryRule {
  std::string role;   // the key of the look that names the part
  Point room;         // half its width and its height, at scale 1
  Point scales;       // least and most
  double spread = 1;  // multiplies the part's own gap
  std::size_t most = 0;
  bool afloat = false;
  double lift = 0;  // how far above its foot the limits are tested
  double lot = 0;   // if it stands in rows on city blocks, the width that each takes
  int variants = 4;
  std::vector<Limit> limits{};

  bool suits(Point foot) const {
    return std::ranges::all_of(limits, [&](const Limit& limit) {
      const double level = limit.measure(foot - Point{0, lift});
      return limit.above ? level > limit.level : level < limit.level;
    });
  }
};

SceneryRule read_scenery_rule(const Value& source, const Landscape& landscape,
                              const Noise& patches) {
  source.allow_only({"role", "room", "scale", "spread", "most", "afloat", "lift", "lot", "variants",
                     "above", "below"});
  SceneryRule rule{source.at("role").text(),
                   point_from(source.at("room")),
                   point_from(source.get("scale", List{1, 1})),
                   source.get("spread", 1).number(),
                   static_cast<std::size_t>(source.get("most", 1000).integer_between(0, 1000)),
                   source.get("afloat", false).boolean(),
                   source.get("lift", 0).number(),
                   source.find("lot") == nullptr ? 0.0 : source.at("lot").integer_between(10, 280),
                   source.get("variants", 4).integer_between(1, 16)};
  const std::map<std::string, std::function<double(Point)>> measures{
      {"heights", std::cref(landscape.high)},
      {"woods", std::cref(landscape.green)},
      {"water", std::cref(landscape.water)},
      {"rough", std::cref(landscape.rough)},
      {"patches", std::cref(patches)},
      {"edge", [&landscape](Point p) { return landscape.from_the_edge(p); }}};
  for (const bool above : {true, false}) {
    const Value limits = source.get(above ? "above" : "below", Record{});
    limits.allow_only({"heights", "woods", "water", "rough", "patches", "edge"});
    for (const auto& [name, level] : limits.record())
      rule.limits.push_back({measures.at(name), level.number(), above});
  }
  return rule;
}

class SceneryPlacer {
 public:
  SceneryPlacer(const Landscape& landscape, const Value& look, const Parts& parts,
                const std::vector<Rect>& keep_clear, Stream stream)
      : landscape_(landscape),
        look_(look),
        parts_(parts),
        keep_clear_(keep_clear),
        stream_(stream) {
    for (const DrawnTrail& trail : landscape.trails)
      std::ranges::copy(points_along(trail.curve, 12), std::back_inserter(path_));
    std::ranges::sort(path_, {}, &Point::x);
  }

  void scatter(const SceneryRule& rule, int number) {
    // As many for each square, whatever the map's size.
    const int darts = 125 * landscape_.grid.rows() * landscape_.grid.columns() / 6;
    if (look_.find(rule.role) == nullptr) return;
    const Value& name = look_.at(rule.role);
    const std::string part = "scenery." + name.text();
    const double gap = parts_.at(part, name.place()).anchors.get("gap", 190).number() * rule.spread;
    Stream stream = stream_.fork(number);
    std::size_t placed = 0;
    const std::vector<Point> lots = lots_of(rule.lot, stream);
    const auto tries = rule.lot > 0 ? std::ssize(lots) : darts;
    for (int i = 0; i < tries && placed < rule.most; ++i) {
      Budget::spend_steps(1 + (stamps.size() + path_.size() + keep_clear_.size()) / 512);
      const Point at = rule.lot > 0 ? lots[i]
                                    : Point{stream.real(0, landscape_.size.width),
                                            stream.real(16, landscape_.size.height + 10)};
      const double scale = stream.real(rule.scales.x, rule.scales.y);
      const int variant = stream.between(1, rule.variants);
      const Rect box{at.x - rule.room.x * scale, at.y - rule.room.y * scale,
                     at.x + rule.room.x * scale, at.y};
      if (!rule.suits(at) || crowded(at, gap) || !has_footing(box, rule.afloat) || in_the_way(box))
        continue;
      stamps.push_back({part, at, scale, variant});
      taken_.insert(first_below(at.y), {at, gap});
      widest_gap_ = std::max(widest_gap_, std::abs(gap));
      ++placed;
    }
  }

  std::vector<Stamp> stamps;

 private:
  struct Taken {
    Point at;
    double gap = 0;
  };

  // Evenly along each row of each city block, in no order.
  std::vector<Point> lots_of(double width, Stream& stream) const {
    if (width <= 0) return {};
    std::vector<Point> lots;
    for (const auto& [rect, park] : landscape_.blocks) {
      if (park) continue;
      const int count = std::max(static_cast<int>((rect.width() - 6) / width), 1);
      const int rows = rect.height() > cell_size ? 2 : 1;
      for (int i = 0; i < count * rows; ++i) {
        const int row = i / count;
        lots.push_back({rect.centre().x + (i % count - (count - 1) / 2.0) * width,
                        rect.bottom - 9 - row * (cell_size - 8)});
      }
    }
    std::vector<Point> mixed;
    for (const std::size_t i : shuffled(lots.size(), stream)) mixed.push_back(lots[i]);
    return mixed;
  }

  bool has_footing(const Rect& box, bool afloat) const {
    for (const double x : {box.left, box.centre().x, box.right}) {
      for (const double y : {box.bottom + 3, box.centre().y}) {
        const double depth = landscape_.water({x, y});
        if (afloat ? depth < 5 : depth > -7) return false;
      }
    }
    return true;
  }

  std::vector<Taken>::const_iterator first_below(double y) const {
    return std::ranges::partition_point(taken_, [&](const Taken& each) { return each.at.y < y; });
  }

  bool crowded(Point at, double gap) const {
    constexpr double flattened = 1.35;
    const double reach = (std::abs(gap) + widest_gap_) / 2 / flattened + 1;
    for (auto other = first_below(at.y - reach);
         other != taken_.end() && other->at.y < at.y + reach; ++other) {
      const Point apart{at.x - other->at.x, (at.y - other->at.y) * flattened};
      const double least = (gap + other->gap) / 2;
      if (dot(apart, apart) < least * least) return true;
    }
    return false;
  }

  bool in_the_way(const Rect& box) const {
    const Rect wide = box.grown(9);
    return std::ranges::any_of(keep_clear_,
                               [&](const Rect& other) { return box.overlaps(other); }) ||
           std::any_of(
               std::ranges::upper_bound(path_, wide.left, {}, &Point::x),
               std::ranges::upper_bound(path_, std::max(wide.left, wide.right), {}, &Point::x),
               [&](Point point) { return wide.overlaps(Rect::at(point, {})); });
  }

  const Landscape& landscape_;
  const Value& look_;
  const Parts& parts_;
  const std::vector<Rect>& keep_clear_;
  Stream stream_;
  std::vector<Point> path_;   // from left to right
  std::vector<Taken> taken_;  // from top to bottom
  double widest_gap_ = 0;
};

}  // namespace

std::vector<Stamp> scatter_scenery(const Landscape& landscape, const Value& look, const List& rules,
                                   const Parts& parts, const std::vector<Rect>& keep_clear,
                                   Stream stream) {
  const Noise patches(420, stream);
  SceneryPlacer placer(landscape, look, parts, keep_clear, stream);
  int number = 0;
  for (const Value& rule : rules)
    placer.scatter(read_scenery_rule(rule, landscape, patches), ++number);
  std::ranges::stable_sort(placer.stamps, {}, [](const Stamp& stamp) { return stamp.at.y; });
  return std::move(placer.stamps);
}

}  // namespace goblinpress
