// The display list: all that a back end needs, and nothing left for it to decide.
#pragma once

#include <memory>
#include <optional>
#include <variant>
#include <vector>

#include "base/color.hpp"
#include "base/path.hpp"
#include "text/paragraph.hpp"

namespace goblinpress {

struct Fill {
  Path path;
  Color color;
  bool even_odd = false;
};

// With round caps and joins. A dash of length zero is a dot.
struct Stroke {
  Path path;
  Color color;
  double width = 1;
  std::vector<double> dashes;
};

struct Drawing;

struct Group {
  Transform transform;
  Path clip;  // in the content's space; empty for none
  std::shared_ptr<const Drawing> content;
  bool recurs = false;  // the content has no text and is worth storing once for a document
};

// A form field.
struct Input {
  enum class Kind { tick, line, lines };
  enum class Alignment { left, centre, right };  // as PDF numbers them
  Kind kind = Kind::line;
  std::string name;
  Rect rect;
  std::shared_ptr<const Drawing> look;  // of its value, or of the tick
  std::string value;
  const Font* font = nullptr;  // to type in
  double size = 0;
  Color color;
  Alignment alignment = Alignment::left;
};

// An area to click on. It is not drawn.
struct Link {
  Rect rect;
  std::string address;  // from link_address()
};

struct Image;

// A picture from a file, stretched over the rectangle.
struct PlacedImage {
  std::shared_ptr<const Image> image;
  Rect rect;
};

using Mark = std::variant<Fill, Stroke, GlyphRun, Group, Link, Input, PlacedImage>;

// Squares to play on, with what stops a figure or its sight. It is not drawn.
struct Board {
  struct Line {
    Point from;
    Point to;
  };
  Point corner;  // in its drawing's space, as is the size of a square
  double square = 1;
  int columns = 0;
  int rows = 0;
  std::vector<Line> walls{};  // these and the doors are in squares from the corner
  std::vector<Line> doors{};
};

// What a drawing is to a screen reader. Drawings are read in the order in which they are painted.
// Within one, a run's own role starts a paragraph, and whatever is not text is decoration.
struct Tag {
  // As PDF names them: "Sect", "BlockQuote", "Link"; "L" around "LI" around "Lbl" and "LBody";
  // "Table" around "TR" around "TH" and "TD". A "Figure" is read as its description, and an
  // "Artifact" not at all. Empty for a drawing that is only a part of the one around it.
  std::string role;
  std::string description{};
};

// In points. It is less than a pixel at 300 dpi.
constexpr double freehand_grain = .2;

struct Drawing {
  std::vector<Mark> marks;
  std::shared_ptr<const Board> board{};  // if it is the picture of one
  Tag tag{};
  // The piece that it fills, if many pieces show just this. It may have text, but no form field.
  std::optional<Rect> reused{};
  // How finely its paths and those within it must be placed, in its own units. Freehand art has
  // one, since coarse numbers are short. At 0 it is as fine as a file can say.
  double grain = 0;

  void add_group(Drawing content, const Transform& transform, Path clip = {});
  // Even if it is empty, as a table's cell may be.
  void add_tagged(Drawing content, Tag its_tag);
  // Around its paths, and generous.
  Rect bounds() const;
};

// Where a page shows a field of one of its sheets, or with no field, the whole of that sheet.
struct Spot {
  std::string field;
  Rect rect;
  int piece = 0;
};

// Where a box has a background, or a picture that covers it, which the drawing has painted already.
struct Swatch {
  Rect rect;
  Color color;
  std::optional<Rect> shape{};           // around the rounded or slanting box that it is cut to
  std::optional<PlacedImage> picture{};  // whole, and in place of the colour
  Transform picture_place{};

  Swatch placed(const Transform& place) const;
};

// A piece that will be cut out of a page, with the backgrounds that may run into its bleed.
struct Cutout {
  Rect rect;
  std::vector<Swatch> swatches;
};

// In points, from the top left corner.
struct Page {
  Size size;
  Drawing drawing{};
  bool transparent = false;
  std::optional<Rect> trim{};
  std::optional<Rect> bleed{};
  std::vector<Spot> spots{};
  std::vector<Cutout> cutouts{};
};

// Puts the piece on the page, with all that it knows of its own places.
void lay(Page& page, Page piece, const Transform& place, Path clip = {});

}  // namespace goblinpress
