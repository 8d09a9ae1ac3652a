// What any box may have besides its content: a fill, a border, corners, a turn and a link.
#pragma once

#include "expr/expression.hpp"
#include "layout/length.hpp"
#include "layout/theme.hpp"

namespace goblinpress {

constexpr std::string_view decoration_keys =
    "background border radius rotate link round upside_down";

struct Decoration {
  std::optional<Color> background;
  bool whole_page = false;  // the background is the page's or the piece's own
  Edges spread;             // how far past the box the background goes
  Edges border;
  Color border_color;
  Length radius;
  bool oval = false;
  double degrees = 0;  // clockwise, from 0 up to 360
  std::string link;

  bool shaped() const { return oval || radius.amount > 0; }
  // Its content is laid out along the box's height.
  bool sideways() const { return degrees == 90 || degrees == 270; }
};

// As written. Values without slots are checked as they are read.
class DecorationRule {
 public:
  // Nothing, for a box with none of the keys.
  static std::shared_ptr<const DecorationRule> of(const Value& box);

  bool upside_down() const { return upside_down_; }
  // A slot that comes to nothing leaves its key out.
  Decoration evaluate(const Scope& scope, const Theme& theme) const;

 private:
  std::vector<std::pair<std::string, Pattern>> keys_;
  bool oval_ = false;
  bool upside_down_ = false;
};

// "#rrggbb", or one of the theme's colours by name.
Color color_named(const Value& value, const Theme& theme);

}  // namespace goblinpress
