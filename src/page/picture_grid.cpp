#include "page/picture_grid.hpp"

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/words.hpp"
#include "page/paper.hpp"

namespace goblinpress {

PictureGrid PictureGrid::from(std::string_view text) {
  constexpr int most = 20;
  const auto sides = sides_in(text);
  const int columns = sides ? parsed<int>(sides->first).value_or(0) : 0;
  const int rows = sides ? parsed<int>(sides->second).value_or(0) : 0;
  if (std::min(columns, rows) >= 1 && std::max(columns, rows) <= most) return {columns, rows};
  throw UsageError(fmt::format("{} cannot be '{}'", option_name("grid"), text),
                   fmt::format("give columns and rows from 1 to {}, such as 10x7", most));
}

Page PictureGrid::picture_of(std::vector<Page> pieces, int dpi) const {
  const double pixel = points_per_inch / dpi;
  const auto whole = [&](double side) { return std::max(1.0, std::round(side / pixel)) * pixel; };
  const Size piece = pieces.front().size;
  const Size cell{whole(piece.width), whole(piece.height)};
  Page page{.size = {cell.width * columns, cell.height * rows},
            .transparent = pieces.front().transparent};
  Path edge;
  edge.rectangle(Rect::at({}, piece));
  int count = 0;
  for (Page& each : pieces) {
    const int row = count / columns;
    const Point corner{count++ % columns * cell.width, row * cell.height};
    lay(page, std::move(each),
        Transform::place(corner, 0, {cell.width / piece.width, cell.height / piece.height}), edge);
  }
  return page;
}

}  // namespace goblinpress
