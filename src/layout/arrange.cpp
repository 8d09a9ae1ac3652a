#include "layout/arrange.hpp"

#include <algorithm>
#include <numeric>

namespace goblinpress {
namespace {

// Where the first of these sizes starts along a row or a column, and the gap after each.
std::pair<double, double> start_and_gap(const Box& box, const std::vector<double>& sizes,
                                        double room) {
  const auto joints = static_cast<double>(sizes.size() - 1);
  const double spare =
      std::max(0.0, room - std::accumulate(sizes.begin(), sizes.end(), box.gap * joints));
  return {offset_for(box.justify, spare),
          box.gap + (box.justify == Align::between && joints > 0 ? spare / joints : 0)};
}

// Takes the excess from the tallest children that can give, since one of them caused it.
void cut_down(const Node& column, std::vector<double>& heights, double excess) {
  constexpr int halvings = 30;
  const auto saved_at = [&](double ceiling) {
    double saved = 0;
    for (std::size_t i = 0; i < heights.size(); ++i) {
      if (!column.children[i].height.given()) saved += std::max(0.0, heights[i] - ceiling);
    }
    return saved;
  };
  double low = 0;
  double high = *std::ranges::max_element(heights);
  for (int i = 0; i < halvings; ++i) {
    const double middle = (low + high) / 2;
    (saved_at(middle) >= excess ? low : high) = middle;
  }
  for (std::size_t i = 0; i < heights.size(); ++i) {
    if (!column.children[i].height.given()) heights[i] = std::min(heights[i], low);
  }
}

std::vector<Rect> in_column(const Node& column, const Rect& room, const std::vector<double>& widths,
                            double squeeze) {
  std::vector<double> heights;
  heights.reserve(widths.size());
  double spare = room.height() + column.box->gap;
  const double between_gaps = spare - column.box->gap * static_cast<double>(widths.size());
  double shares = 0;
  for (const Node& child : column.children) {
    heights.push_back(child.height.given() ? child.height.within(between_gaps)
                                           : wanted_height(child, widths[heights.size()], squeeze));
    spare -= heights.back() + column.box->gap;
    shares += child.height.share();
  }
  if (spare < -tolerance) cut_down(column, heights, -spare);
  for (std::size_t i = 0; i < heights.size() && spare > 0 && shares > 0; ++i) {
    heights[i] += spare * column.children[i].height.share() / shares;
  }
  std::vector<Rect> rects;
  rects.reserve(widths.size());
  auto [top, gap] = start_and_gap(*column.box, heights, room.height());
  for (std::size_t i = 0; i < widths.size(); top += heights[i++] + gap) {
    const Size size{widths[i], heights[i]};
    rects.push_back(Rect::at(
        room.corner() + Point{offset_for(column.box->align, room.width() - size.width), top},
        size));
  }
  return rects;
}

std::vector<Rect> in_row(const Node& row, const Rect& room, const std::vector<double>& widths,
                         double squeeze) {
  const Align align = row.box->align;
  std::vector<double> baselines(widths.size());
  for (std::size_t i = 0; i < widths.size() && align == Align::baseline; ++i) {
    baselines[i] = first_baseline(row.children[i], widths[i], squeeze);
  }
  const double lowest = *std::ranges::max_element(baselines);
  std::vector<Rect> rects;
  rects.reserve(widths.size());
  auto [left, gap] = start_and_gap(*row.box, widths, room.width());
  for (std::size_t i = 0; i < widths.size(); left += widths[i++] + gap) {
    const Node& child = row.children[i];
    const bool fills =
        child.height.share() > 0 || (align == Align::stretch && !child.height.given());
    double height = room.height();
    if (!fills) {
      height = std::min(height, child.height.given() ? child.height.within(height)
                                                     : wanted_height(child, widths[i], squeeze));
    }
    const double top = offset_for(align, room.height() - height) + lowest - baselines[i];
    rects.push_back(Rect::at(room.corner() + Point{left, top}, {widths[i], height}));
  }
  return rects;
}

// Layers are a grid whose cells all lie on the first.
std::vector<Rect> in_cells(const Node& parent, const Rect& room,
                           const std::vector<double>& widths) {
  const Box& box = *parent.box;
  const bool grid = box.kind == Box::Kind::grid;
  const int count = static_cast<int>(widths.size());
  const int rows = grid ? (count + box.columns - 1) / box.columns : 1;
  const Point pitch{(room.width() + box.gap) / box.columns, (room.height() + box.gap) / rows};
  std::vector<Rect> rects;
  rects.reserve(widths.size());
  for (int i = 0; i < count; ++i) {
    if (const auto& area = parent.children[i].area) {
      rects.push_back({std::lerp(room.left, room.right, area->left),
                       std::lerp(room.top, room.bottom, area->top),
                       std::lerp(room.left, room.right, area->right),
                       std::lerp(room.top, room.bottom, area->bottom)});
      continue;
    }
    const int row = grid ? i / box.columns : 0;
    const double cell = pitch.y - box.gap;
    const Length& height = parent.children[i].height;
    rects.push_back(Rect::at(room.corner() + Point{i % box.columns * pitch.x, row * pitch.y},
                             {widths[i], height.given() ? height.within(cell) : cell}));
  }
  return rects;
}

}  // namespace

double offset_for(Align align, double spare) {
  if (align == Align::center) return spare / 2;
  return align == Align::end ? spare : 0;
}

std::vector<Rect> arrange_children(const Node& parent, const Rect& room, double squeeze) {
  if (parent.children.empty()) return {};
  const std::vector<double> widths = child_widths(parent, room.width(), squeeze);
  if (parent.box->kind == Box::Kind::column) return in_column(parent, room, widths, squeeze);
  if (parent.box->kind != Box::Kind::row) return in_cells(parent, room, widths);
  std::vector<Rect> rects = in_row(parent, room, widths, squeeze);
  if (!parent.mirrored) return rects;
  const double across = room.left + room.right;
  for (Rect& rect : rects) rect = {across - rect.right, rect.top, across - rect.left, rect.bottom};
  return rects;
}

}  // namespace goblinpress
