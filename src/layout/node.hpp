// A template bound to one sheet: repeats unrolled, conditions settled and text shaped.
#pragma once

#include "layout/design.hpp"
#include "text/paragraph.hpp"

namespace goblinpress {

struct Node {
  const Box* box = nullptr;
  Length width;
  Length height;
  std::optional<Rect> area;  // in shares of the room that its layers have
  std::shared_ptr<const Decoration> decoration;
  std::vector<Node> children;
  std::string field;  // what a warning names, such as "lore.2.text"
  Place written;      // of that field's text

  TextStyle style;
  Paragraph paragraph;

  Value subject;  // the art part's name, or what a generated box draws
  List effects;
  Value behind;
  std::shared_ptr<const Image> image;
  std::shared_ptr<const Image> image_behind;  // in place of a part
  ImageFit fit_behind = ImageFit::cover;
  Edges spread_behind;  // how far past the box that goes
  std::string alt;
  Record with;
  std::string input_name;

  bool sideways() const { return decoration && decoration->sideways(); }
};

// Most of a sheet's words are on every sheet, and are shaped once. The number is the tracking.
using ShapedTexts = std::map<std::pair<std::vector<Span>, double>, Paragraph>;

// It adds what the template's `warn` boxes say to the warnings.
Node bind(const Design& design, const Theme& theme, const Layout& layout, const Box& box,
          const Scope& scope, ShapedTexts& shaped, std::vector<Diagnostic>& warnings);

}  // namespace goblinpress
