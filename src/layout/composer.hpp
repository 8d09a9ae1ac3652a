// Sets a sheet in a layout.
#pragma once

#include "ink/illustrator.hpp"
#include "layout/node.hpp"

namespace goblinpress {

struct Composed {
  Drawing drawing;
  std::vector<Diagnostic> warnings;  // each names a field
  std::vector<Spot> spots;
  std::vector<Swatch> swatches{};
};

// What a template sees besides the sheet's fields: `seed`, and `options`.
Record job_names(const std::string& seed, const Record& options = {});

struct SheetPiece {
  Value sheet;  // with the piece's entry and its `index` among the fields
  std::string title;
};

// What the layout sets of a sheet: the sheet itself, unless the layout has `pieces`.
std::vector<SheetPiece> pieces_of(const Design& design, const Layout& layout, const Value& sheet,
                                  const Record& job);

// It keeps pictures between sheets, and its copies share them.
class Composer {
 public:
  Composer(const Design& design, const Theme& theme, bool fillable = false)
      : design_(design),
        theme_(theme),
        fillable_(fillable),
        illustrator_(design.parts(), theme.colors()) {}

  // The box is the layout's body, back or footer. Only a body that flows makes several pages, and
  // the first has the warnings of all.
  std::vector<Composed> compose_pages(const Layout& layout, const Box& box, const Value& sheet,
                                      const Record& job, const Rect& room);
  // The first of them.
  Composed compose(const Layout& layout, const Box& box, const Value& sheet, const Record& job,
                   const Rect& room);
  // The body of the sheet's first piece, at this size.
  Composed compose(const Layout& layout, const Value& sheet, const Record& job, Size size);
  std::string title(const Layout& layout, const Value& sheet, const Record& job) const;

 private:
  Composed drawn(const Node& root, const Rect& room);
  void draw_framed(Composed& out, const Node& node, const Rect& rect, double squeeze);
  void draw(Composed& out, const Node& node, const Rect& rect, double squeeze);
  void draw_untagged(Composed& out, const Node& node, const Rect& rect, double squeeze);
  void draw_upright(Composed& out, const Node& node, const Rect& rect, double squeeze);
  void draw_content(Composed& out, const Node& node, const Rect& room, double squeeze);
  void draw_input(Composed& out, const Node& node, const Rect& room, double squeeze);

  const Design& design_;
  const Theme& theme_;
  bool fillable_;
  Illustrator illustrator_;
};

}  // namespace goblinpress
