#include "page/board.hpp"

namespace goblinpress {

std::optional<Page> board_page(const Drawing& drawing) {
  if (drawing.board == nullptr) {
    for (const Mark& mark : drawing.marks) {
      const auto* group = std::get_if<Group>(&mark);
      if (group == nullptr || group->recurs) continue;
      if (auto found = board_page(*group->content)) return found;
    }
    return std::nullopt;
  }
  Board board = *drawing.board;
  const double scale = points_per_inch / board.square;
  Page page{{board.columns * points_per_inch, board.rows * points_per_inch}};
  page.drawing.add_group(drawing, Transform::place(board.corner * -scale, 0, {scale, scale}));
  board.corner = {};
  board.square = points_per_inch;
  page.drawing.board = std::make_shared<const Board>(std::move(board));
  return page;
}

}  // namespace goblinpress
