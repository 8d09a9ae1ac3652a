#include "layout/measure.hpp"

#include <algorithm>

#include "base/budget.hpp"
#include "image/image.hpp"
#include "layout/frames.hpp"
#include "layout/table_columns.hpp"

namespace goblinpress {
namespace {

double gaps(const Node& node, std::size_t count) {
  return count > 1 ? node.box->gap * static_cast<double>(count - 1) : 0;
}

double inner_width(const Node& node, double width) {
  return width - node.box->pad.left - node.box->pad.right;
}

std::vector<double> row_widths(const Node& row, double width, double squeeze) {
  std::vector<double> widths;
  widths.reserve(row.children.size());
  double room = width - gaps(row, row.children.size());
  double automatic = 0;
  double shares = 0;
  for (const Node& child : row.children) {
    shares += child.width.share();
    if (child.width.given()) {
      widths.push_back(child.width.within(width - gaps(row, row.children.size())));
      room -= widths.back();
    } else {
      widths.push_back(child.width.share() > 0 ? 0 : natural_width(child, squeeze));
      automatic += widths.back();
    }
  }
  room = std::max(room, 0.0);
  for (std::size_t i = 0; i < widths.size(); ++i) {
    const Length& length = row.children[i].width;
    if (length.share() > 0) {
      widths[i] = std::max(room - automatic, 0.0) * length.share() / shares;
    } else if (!length.given() && automatic > room) {
      widths[i] *= room / automatic;
    }
  }
  return widths;
}

double text_height(const Node& node, double width, double squeeze) {
  const SetText text = set_text(node, width, squeeze);
  const std::size_t most = node.box->lines > 0 ? node.box->lines : text.lines.size();
  return static_cast<double>(std::min(text.lines.size(), most)) * text.size * node.style.leading;
}

// Given its height, a picture is as wide as its shape asks. Otherwise it has its own width.
double image_width(const Node& node) {
  const Size own = node.image->size;
  if (!node.height.fixed()) return own.width;
  const double height = node.height.amount - node.box->pad.top - node.box->pad.bottom;
  return std::max(height, 0.0) * own.width / own.height;
}

// One that covers, or has a share or an area, takes the room that it is given.
double image_height(const Node& node, double width) {
  if (node.height.unit != Length::Unit::automatic || node.area || node.box->fit == ImageFit::cover)
    return 0;
  const Size own = node.image->size;
  const bool free = node.width.unit == Length::Unit::automatic;
  return (free ? std::min(width, own.width) : width) * own.height / own.width;
}

double children_height(const Node& node, double width, double squeeze) {
  const std::vector<double> widths = child_widths(node, width, squeeze);
  const bool on_baseline = node.box->kind == Box::Kind::row && node.box->align == Align::baseline;
  double total = 0;
  double above = 0;
  double below = 0;
  for (std::size_t i = 0; i < widths.size(); ++i) {
    const double height = wanted_height(node.children[i], widths[i], squeeze);
    const double baseline = on_baseline ? first_baseline(node.children[i], widths[i], squeeze) : 0;
    total += height;
    above = std::max(above, baseline);
    below = std::max(below, height - baseline);
  }
  if (node.box->kind == Box::Kind::column) return total + gaps(node, widths.size());
  if (node.box->kind != Box::Kind::grid) return above + below;
  const std::size_t rows = (widths.size() + node.box->columns - 1) / node.box->columns;
  return below * static_cast<double>(rows) + gaps(node, rows);
}

double measured_width(const Node& node, double squeeze) {
  Budget::spend_steps(1);
  double widest = node.image ? image_width(node) : 0;
  double total = 0;
  if (node.box->kind == Box::Kind::text) {
    const SetText text = set_text(node, std::numeric_limits<double>::infinity(), squeeze);
    for (const Paragraph::Line& line : text.lines)
      widest = std::max(widest, line.width * text.size);
  }
  for (const Node& child : node.children) {
    const double width = natural_width(child, squeeze);
    widest = std::max(widest, width);
    total += width;
  }
  if (node.box->kind == Box::Kind::row) widest = total + gaps(node, node.children.size());
  if (node.box->columns > 1) widest = widest * node.box->columns + gaps(node, node.box->columns);
  return widest + node.box->pad.left + node.box->pad.right;
}

double measured_height(const Node& node, double width, double squeeze) {
  if (needs_framing(node)) return framed_height(node, width, squeeze);
  const double inner = inner_width(node, width);
  if (node.image) return image_height(node, inner) + node.box->pad.top + node.box->pad.bottom;
  const bool text = node.box->kind == Box::Kind::text;
  return (text ? text_height(node, inner, squeeze) : children_height(node, inner, squeeze)) +
         node.box->pad.top + node.box->pad.bottom;
}

}  // namespace

SetText set_text(const Node& node, double width, double squeeze, std::size_t from_glyph) {
  constexpr double step = .97;
  if (node.settled) return *node.settled;
  SetText text{std::lerp(node.style.size, node.style.min_size, squeeze), {}};
  while (true) {
    Budget::spend_steps(1);
    text.lines = node.paragraph->wrap(width / text.size, from_glyph);
    const bool fits = (node.box->lines == 0 || std::ssize(text.lines) <= node.box->lines) &&
                      std::ranges::none_of(text.lines, &Paragraph::Line::split);
    if (fits || text.size <= node.style.min_size) return text;
    text.size = std::max(text.size * step, node.style.min_size);
  }
}

double natural_width(const Node& node, double squeeze) {
  if (node.width.fixed()) return node.width.amount;
  if (!node.sideways()) return content_width(node, squeeze);
  return content_height(node, wanted_height(node, 0, squeeze), squeeze);
}

double content_width(const Node& node, double squeeze) {
  return node.content_width.at(0, squeeze, [&] { return measured_width(node, squeeze); });
}

double content_height(const Node& node, double width, double squeeze) {
  return node.content_height.at(width, squeeze,
                                [&] { return measured_height(node, width, squeeze); });
}

void keep_sizes(const Node& node) {
  node.content_width.keep();
  node.content_height.keep();
  for (const Node& child : node.children) keep_sizes(child);
}

double wanted_height(const Node& node, double width, double squeeze) {
  if (node.height.fixed()) return node.height.amount;
  return node.sideways() ? content_width(node, squeeze) + tolerance
                         : content_height(node, width, squeeze);
}

double first_baseline(const Node& node, double width, double squeeze) {
  const double inner = inner_width(node, width);
  if (node.box->kind == Box::Kind::text) {
    // Capitals sit in the middle of their line.
    const double cap =
        node.style.family->face(node.style.bold, node.style.italic).front()->cap_height();
    return node.box->pad.top + set_text(node, inner, squeeze).size * (node.style.leading + cap) / 2;
  }
  if (node.children.empty()) return wanted_height(node, width, squeeze);
  return node.box->pad.top +
         first_baseline(node.children.front(), child_widths(node, inner, squeeze).front(), squeeze);
}

double width_in_cell(const Node& parent, const Node& child, double cell, double squeeze) {
  if (child.width.given()) return std::min(child.width.within(cell), cell);
  const bool own = parent.box->align != Align::stretch && child.width.share() == 0;
  return own ? std::min(natural_width(child, squeeze), cell) : cell;
}

std::vector<double> child_widths(const Node& parent, double width, double squeeze) {
  Budget::spend_steps(1 + parent.children.size());
  const Box& box = *parent.box;
  if (parent.table) return table_widths(*parent.table, width, squeeze);
  if (box.kind == Box::Kind::row) return row_widths(parent, width, squeeze);
  const double cell = (width - gaps(parent, box.columns)) / box.columns;
  std::vector<double> widths;
  widths.reserve(parent.children.size());
  for (const Node& child : parent.children)
    widths.push_back(width_in_cell(parent, child, cell, squeeze));
  return widths;
}

}  // namespace goblinpress
