// Art parts as templates/ writes them, checked and ready to draw.
#pragma once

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

struct Step {
  enum class Kind { form, line, blob, dots, tint, shadow, use, group };

  Kind kind = Kind::group;
  Place place;
  Outline outline;
  Pattern part;
  bool open = false;
  std::string id;    // names a form
  std::string into;  // draws inside a named form
  std::string cast;  // drops this form's shadow on a named form
  std::vector<Knot> each;
  std::optional<Outline> along;
  std::optional<Outline> bend;
  Bindings let;
  Bindings settings;  // every other key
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
