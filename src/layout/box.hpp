// One box of a template, as written: checked, but not yet bound to a sheet.
#pragma once

#include "base/problems.hpp"
#include "expr/bindings.hpp"
#include "layout/box_type.hpp"
#include "layout/decoration.hpp"
#include "layout/images.hpp"
#include "layout/length.hpp"
#include "page/page.hpp"

namespace goblinpress {

// Where something sits in the room that it is given.
enum class Align { stretch, start, center, end, baseline, between, justify };

// What stands between two boxes of a column. A space is dropped where the column breaks.
enum class Joint { none, space, column_break, page_break };

struct ProseRules;

struct Box {
  enum class Kind { column, row, grid, layers, text, art, image, generated, use, warn, space };

  Kind kind = Kind::space;
  const BoxType* type = nullptr;  // of a generated box
  Value source;
  Place place;
  std::vector<Box> children;
  Pattern content;  // the text, the art part, the component or the warning

  std::optional<Expression> condition;
  std::optional<Expression> each;
  std::string as;
  Bindings let;

  std::optional<Length> width;
  std::optional<Length> height;
  std::optional<Expression> area;  // of a layer
  Edges pad;
  double gap = 0;
  Align align = Align::stretch;  // across a row or column, or along a line of text
  Align justify = Align::start;  // along a row or column, or up and down for text
  int columns = 1;
  double gutter = 0;  // between those that a column runs through
  bool keep = false;  // it is not divided between columns or pages
  Joint joint = Joint::none;
  std::shared_ptr<const ProseRules> prose;  // of a column that holds the Markdown file `content`

  Value style;
  int lines = 0;  // 0 for any number
  bool balance = false;
  bool rich = false;  // its slots may hold markup too
  std::optional<Expression> color;

  std::optional<Expression> subject;  // of a generated box
  std::optional<Expression> effects;
  std::optional<Pattern> behind;
  std::optional<ImageFit> fit;  // of its picture, or the one behind it
  std::optional<Pattern> alt;   // describes it to a screen reader
  Bindings with;                // what the art parts see

  std::shared_ptr<const DecorationRule> decoration;

  std::optional<Input::Kind> input;
  Pattern name;  // of the input
};

// A box within it that has a problem is left out.
Box read_box(const Value& source, const BoxTypes& types, Problems& problems = Problems::fatal());

}  // namespace goblinpress
