// Art parts as templates/ writes them, checked and ready to draw.
#pragma once

#include <bit>
#include <map>

#include "expr/bindings.hpp"
#include "ink/curve.hpp"
#include "pack/lazy_catalog.hpp"

namespace goblinpress {

// Curves as text. Those without slots are splined once, as the pack is read.
class Outline {
 public:
  Outline() = default;
  Outline(const Value& source, bool closed);
  // Those that slots give are kept in `rolled`.
  const std::vector<Curve>& curves(const Scope& scope, RollSource& rolls,
                                   std::vector<Curve>& rolled) const;
  Curve first(const Scope& scope, RollSource& rolls) const;

 private:
  Pattern pattern_;
  bool closed_ = false;
  std::vector<Curve> fixed_;
};

// The keys of a step that are expressions, in the order in which `StepSettings::add` names them.
enum class StepKey : std::uint8_t {
  at,
  turn,
  scale,
  weight,
  condition,
  chance,
  count,
  span,
  follow,
  girth,
  color,
  fill,
  w,
  ends,
  gap,
  rim,
  hatch,
  bold,
  tufts,
  lobes,
  drop,
  fringe
};

// Most steps have few of them, and most of those are plain numbers.
class StepSettings {
 public:
  struct Entry {
    std::optional<double> number;
    std::optional<Point> point;
    std::shared_ptr<const Expression> expression;
  };

  void add(std::string_view name, const Value& source);
  const Entry* find(StepKey key) const {
    const auto bit = 1U << static_cast<unsigned>(key);
    return (given_ & bit) == 0 ? nullptr : &entries_[std::popcount(given_ & (bit - 1))];
  }

 private:
  std::uint32_t given_ = 0;
  std::vector<Entry> entries_;  // in the order of their keys
};

struct Step {
  enum class Kind { form, line, blob, dots, tint, shadow, use, group };

  Kind kind = Kind::group;
  bool open = false;
  StepSettings settings;
  Bindings let;
  Outline outline;
  Pattern part;
  std::string id;    // names a form
  std::string into;  // draws inside a named form
  std::string cast;  // drops this form's shadow on a named form
  std::vector<Knot> each;
  std::shared_ptr<const Outline> along;
  std::shared_ptr<const Outline> bend;
  Place place;
  std::vector<Step> children;
};

struct Part {
  std::map<std::string, std::vector<Step>, std::less<>> layers;
  Value anchors;  // measurements for the rig and for effects
  Bindings defaults;
  double tilt = 0;      // when it is shown alone
  bool steady = false;  // page furniture is ruled with a steadier pen
};

using Parts = LazyCatalog<Part>;

Parts parts_in(const Pack& pack);

// From [x, y].
Point point_from(const Value& value);

}  // namespace goblinpress
