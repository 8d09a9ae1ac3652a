#include "export/universal_vtt.hpp"

#include <fmt/format.h>

#include "export/render.hpp"
#include "image/base64.hpp"

namespace goblinpress {
namespace {

std::string vtt_point(Point point) {
  return fmt::format(R"({{"x": {:g}, "y": {:g}}})", point.x, point.y);
}

// Each wall is a line of its own: an importer may thin out the short steps of a longer one.
std::string vtt_wall(const Board::Line& line) {
  return fmt::format("[{}, {}]", vtt_point(line.from), vtt_point(line.to));
}

// One that is not closed is taken for a window.
std::string vtt_door(const Board::Line& line) {
  const Point along = line.to - line.from;
  return fmt::format(
      R"({{"position": {}, "bounds": {}, "rotation": {:g}, "closed": true, "freestanding": false}})",
      vtt_point(lerp(line.from, line.to, .5)), vtt_wall(line), std::atan2(along.y, along.x));
}

std::string vtt_list(const std::vector<Board::Line>& lines,
                     std::string (*written)(const Board::Line&)) {
  std::string list;
  for (const Board::Line& line : lines)
    list += (list.empty() ? "\n    " : ",\n    ") + written(line);
  return "[" + list + "\n  ]";
}

}  // namespace

// Importers differ on what another origin would shift, and walk the lists without looking for them.
std::string render_universal_vtt(const Page& page, int pixels_a_square) {
  const Board& board = *page.drawing.board;
  return fmt::format(R"({{
  "format": 0.3,
  "resolution": {{
    "map_origin": {{"x": 0, "y": 0}},
    "map_size": {{"x": {}, "y": {}}},
    "pixels_per_grid": {}
  }},
  "line_of_sight": {},
  "objects_line_of_sight": [],
  "portals": {},
  "environment": {{"baked_lighting": true, "ambient_light": "ffffffff"}},
  "lights": [],
  "image": "{}"
}}
)",
                     board.columns, board.rows, pixels_a_square, vtt_list(board.walls, vtt_wall),
                     vtt_list(board.doors, vtt_door), base64(render_png(page, pixels_a_square)));
}

}  // namespace goblinpress
