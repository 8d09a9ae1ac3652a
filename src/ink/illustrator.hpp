// Finished pictures, fitted to a box in points.
#pragma once

#include "base/budget.hpp"
#include "base/memo.hpp"
#include "ink/ink.hpp"
#include "ink/part.hpp"
#include "page/page.hpp"

namespace goblinpress {

// The scale of a backdrop.
constexpr double points_per_unit = points_per_mm / 4;

constexpr double loose_wobble = .6;

// Inks the extent of a sketch, as large as fits the box. `sink` runs from 0.5 for the middle of the
// box to 1 for its floor.
Group fitted(const Sketch& sketch, const Rect& extent, const Rect& box, double sink, Inking inking,
             const Stream& stream);

// Pictures that recur are drawn once. Its copies share them, on any thread.
class Illustrator {
 public:
  // The palette is in scope for every part, and must have an `ink`.
  Illustrator(const Parts& parts, const Record& palette) : parts_(parts), palette_{&palette} {}

  // As large as fits, in the middle of the box.
  Group picture(const Value& part, const Record& names, const List& effects, const Rect& box);
  // At four units to the millimetre from the box's corner, with the box's size as `w` and `h`.
  Group backdrop(const Value& part, const Record& given, const Rect& box);

 private:
  template <class Make>
  Group remembered(std::string key, const Rect& box, Make make);

  const Parts& parts_;
  Scope palette_;
  static constexpr std::size_t most_bytes = Allowance::most_bytes / 2;
  using Made = Memo<std::string, Group>;  // by key and size
  std::shared_ptr<Made> made_ = std::make_shared<Made>(most_bytes);
};

}  // namespace goblinpress
