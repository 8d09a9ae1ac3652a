#include "layout/frames.hpp"

#include <algorithm>
#include <span>

#include "base/budget.hpp"

namespace goblinpress {
namespace {

using MaybeFrame = std::optional<Frame>;

const Box& plain_box(Box::Kind kind) {
  static const Box space = read_box(Record{}, {});
  static const Box column = read_box(Record{{"column", List{}}}, {});
  return kind == Box::Kind::column ? column : space;
}

// With all that it has but its children.
Node shell_of(const Node& node) {
  Budget::spend_steps(4);
  Node shell;
  static_cast<NodeProperties&>(shell) = node;
  shell.framed = true;
  return shell;
}

Region inside(const Node& node, Region region) {
  region.width -= node.box->pad.left + node.box->pad.right;
  region.height -= node.box->pad.top + node.box->pad.bottom;
  return region;
}

double with_padding(const Node& node, double height) {
  return height + node.box->pad.top + node.box->pad.bottom;
}

bool fits(double height, const Region& region) {
  return height <= region.height + tolerance;
}

bool is_heading(const Node& node) {
  return node.box->kind == Box::Kind::text && node.style.role.starts_with('H');
}

bool is_break(const Node& node) {
  return node.joint == Joint::column_break || node.joint == Joint::page_break;
}

bool belongs_with_next(const Node& node) {
  if (node.with_next || is_heading(node)) return true;
  if (node.box->kind == Box::Kind::row) return std::ranges::any_of(node.children, is_heading);
  if (node.box->kind != Box::Kind::column || node.box->columns > 1) return false;
  // A rule or a space under a heading is a part of it.
  const auto last =
      std::find_if(node.children.rbegin(), node.children.rend(),
                   [](const Node& each) { return each.box->kind != Box::Kind::space; });
  return last != node.children.rend() && belongs_with_next(*last);
}

bool can_divide(const Node& node) {
  const Box& box = *node.box;
  if (box.input || box.lines > 0) return false;
  if (node.decoration && (node.decoration->oval || node.decoration->degrees != 0)) return false;
  if (box.kind == Box::Kind::text) return true;
  return !node.children.empty() && std::ranges::none_of(node.children, [](const Node& each) {
    return each.area.has_value();
  });
}

Node with_height(Node node, double height) {
  node.height = {Length::Unit::points, std::max(height, 0.0)};
  return node;
}

MaybeFrame whole_frame(const Node& node, const Region& region) {
  Budget::spend_steps(4);
  const double height = wanted_height(node, region.width, region.squeeze);
  if (fits(height, region)) return Frame{node, height};
  if (!region.fresh) return std::nullopt;
  // It is then fitted, and reported, as any box is that has too little room.
  if (node.height.fixed()) return Frame{node, height};
  Frame frame{with_height(node, region.height), height};
  // A picture loses nothing by that, so long as it can still be made out.
  if (node.image && region.height > std::min(height, points_per_inch) / 2)
    frame.height = region.height;
  return frame;
}

MaybeFrame child_frame(const Node& child, const Resume& from, const Region& region) {
  if (child.height.given() || child.sideways()) return whole_frame(child, region);
  const bool unbroken = from == Resume{} && (child.whole || child.box->keep || is_heading(child));
  if (unbroken && !region.fresh) return whole_frame(child, region);
  return frame_of(child, from, region);
}

// No line is left alone at a region's foot or sent alone to the next, unless it has to be.
MaybeFrame text_frame(const Node& node, const Resume& from, const Region& region) {
  const Region room = inside(node, region);
  SetText text = set_text(node, room.width, room.squeeze, from.at);
  const double pitch = text.size * node.style.leading;
  const auto count = static_cast<double>(text.lines.size());
  const double most = std::floor((room.height + tolerance) / pitch);
  double taken = count <= most ? count : std::min(most, count - 2);
  if (count > most && taken < 2) {
    if (!region.fresh) return std::nullopt;
    taken = std::min(std::max(most, 1.0), count);
  }
  Budget::spend_steps(node.paragraph->text().size() / 32);
  Frame frame{node, with_padding(node, taken * pitch)};
  const auto lines = static_cast<std::size_t>(taken);
  if (taken < count) frame.rest = Resume{text.lines[lines].begin};
  text.lines.resize(lines);
  if (taken < count || from.at > 0 || !node.box->balance) frame.node.settled = std::move(text);
  return frame;
}

// A column's children, one under another, for as far as the room goes.
class Stacker {
 public:
  // The room is within the column's padding.
  Stacker(const Node& column, const Region& room) : column_(column), room_(room) {}

  // Its node has only children.
  MaybeFrame from(const Resume& start) && {
    for (std::size_t i = 0; i < column_.head && start.at >= column_.head; ++i)
      add(i, *child_frame(column_.children[i], {}, region_for(i, true)));
    repeated_ = placed_.size();
    for (std::size_t i = start.at; i < column_.children.size(); ++i) {
      const Node& child = column_.children[i];
      if (is_break(child)) return finished(after(i), child.joint);
      if (child.joint == Joint::space && placed_.size() == repeated_) continue;
      const Resume within = i == start.at && !start.within.empty() ? start.within[0] : Resume{};
      MaybeFrame frame = next_frame(i, within);
      if (!frame) return broken_before(i);
      const std::optional<Resume> rest = frame->rest;
      const Joint ended_by = frame->ended_by;
      add(i, std::move(*frame));
      if (rest) return finished(Resume{i, {*rest}}, ended_by);
      if (ended_by != Joint::none) return finished(after(i), ended_by);
    }
    return finished({}, Joint::none);
  }

 private:
  struct Placed {
    std::size_t index;
    Node node;
    double bottom;
  };

  double top() const { return placed_.empty() ? 0 : placed_.back().bottom + column_.box->gap; }

  Region region_for(std::size_t index, bool fresh) const {
    const double width =
        width_in_cell(column_, column_.children[index], room_.width, room_.squeeze);
    return {width, room_.height - top(), room_.squeeze, fresh};
  }

  void add(std::size_t index, Frame frame) {
    const double bottom = top() + frame.height;
    placed_.push_back({index, std::move(frame.node), bottom});
  }

  std::optional<Resume> after(std::size_t index) const {
    return index + 1 < column_.children.size() ? std::optional(Resume{index + 1}) : std::nullopt;
  }

  // How many of those placed can stay if the next cannot: a heading goes with what it heads.
  std::size_t staying() const {
    constexpr int longest_chain = 4;
    std::size_t stay = placed_.size();
    int chain = 0;
    for (std::size_t i = placed_.size(); i > repeated_; --i) {
      Budget::spend_steps(1);
      const Node& node = column_.children[placed_[i - 1].index];
      if (node.box->kind == Box::Kind::space) continue;
      if (!belongs_with_next(node)) break;
      if (++chain > longest_chain) return placed_.size();
      stay = i - 1;
    }
    while (stay > repeated_ && placed_[stay - 1].node.joint == Joint::space) --stay;
    return stay;
  }

  MaybeFrame next_frame(std::size_t index, const Resume& within) const {
    const Node& child = column_.children[index];
    // It is dropped if nothing follows it here, so it need not fit.
    if (child.joint == Joint::space) return Frame{child, child.height.amount};
    Region region = region_for(index, room_.fresh && staying() == repeated_);
    // A picture that must shrink leaves room for its caption.
    if (child.image && child.with_next)
      region.height -= wanted_height(column_.children[index + 1], region.width, region.squeeze);
    const bool of_the_room =
        child.height.given() && !child.height.fixed() && column_.box->columns == 1;
    MaybeFrame frame =
        of_the_room ? whole_frame(with_height(child, child.height.within(room_.height)), region)
                    : child_frame(child, within, region);
    if (frame && !fits(frame->height, region) && placed_.size() > repeated_) frame.reset();
    return frame;
  }

  MaybeFrame broken_before(std::size_t index) {
    const std::size_t stay = staying();
    if (stay == repeated_ && !room_.fresh) return std::nullopt;
    if (stay > repeated_ && stay < placed_.size()) {
      index = placed_[stay].index;
      placed_.resize(stay);
    }
    return finished(Resume{index}, Joint::none);
  }

  Frame finished(std::optional<Resume> rest, Joint ended_by) {
    while (!placed_.empty() && placed_.back().node.joint == Joint::space) placed_.pop_back();
    Frame frame{{}, placed_.empty() ? 0 : placed_.back().bottom, std::move(rest), ended_by};
    for (Placed& each : placed_) frame.node.children.push_back(std::move(each.node));
    return frame;
  }

  const Node& column_;
  Region room_;
  std::vector<Placed> placed_;
  std::size_t repeated_ = 0;  // of those, the head that an earlier frame had too
};

// Its children are the columns that were filled.
MaybeFrame filled_columns(const Node& node, const Resume& from, const Region& room) {
  Frame all{{}, 0, from};
  while (std::ssize(all.node.children) < node.box->columns && all.rest &&
         all.ended_by != Joint::page_break) {
    MaybeFrame column = Stacker(node, room).from(*all.rest);
    if (!column) break;
    all.height = std::max(all.height, column->height);
    all.rest = std::move(column->rest);
    all.ended_by = column->ended_by;
    all.node.children.push_back(std::move(column->node));
  }
  if (all.node.children.empty()) return std::nullopt;
  if (all.ended_by == Joint::column_break && !all.rest) all.ended_by = Joint::none;
  return all;
}

// The shortest columns that hold as much, and break no rule to do so.
Frame balanced(const Node& node, const Resume& from, Region room, Frame best) {
  room.fresh = false;
  double too_short = 0;
  for (double enough = best.height; enough - too_short > 1;) {
    room.height = (too_short + enough) / 2;
    MaybeFrame tried = filled_columns(node, from, room);
    if (tried && tried->rest == best.rest && tried->ended_by == best.ended_by) {
      best = std::move(*tried);
      enough = std::min(best.height, room.height);
    } else {
      too_short = room.height;
    }
  }
  return best;
}

// A row of columns, inside the node's own padding and paint.
MaybeFrame columns_frame(const Node& node, const Resume& from, Region room) {
  const int count = node.box->columns;
  room.width = std::max((room.width + node.box->gutter) / count - node.box->gutter, 0.0);
  MaybeFrame frame = filled_columns(node, from, room);
  if (!frame) return frame;
  if (!frame->rest || frame->ended_by == Joint::page_break)
    frame = balanced(node, from, room, std::move(*frame));
  Box each = plain_box(Box::Kind::column);
  each.place = node.box->place;
  each.gap = node.box->gap;
  Box across = each;
  across.kind = Box::Kind::row;
  across.gap = node.box->gutter;
  each.align = node.box->align;
  each.justify = node.box->justify;
  const auto shared = std::make_shared<const Box>(std::move(each));
  Node row = std::move(frame->node);
  row.own(std::make_shared<const Box>(std::move(across)));
  row.mirrored = node.mirrored;
  row.children.resize(count);
  for (Node& column : row.children) {
    column.own(shared);
    column.width = {Length::Unit::share, 1};
  }
  row.width = row.height = {Length::Unit::share, 1};
  frame->node = {};
  frame->node.children.push_back(std::move(row));
  return frame;
}

MaybeFrame column_frame(const Node& node, const Resume& from, const Region& region) {
  const Region room = inside(node, region);
  const bool several = node.box->columns > 1;
  MaybeFrame frame = several ? columns_frame(node, from, room) : Stacker(node, room).from(from);
  if (!frame) return frame;
  Node shell = shell_of(node);
  if (several) {
    Box one = *node.box;
    one.children.clear();
    one.columns = 1;
    shell.own(std::make_shared<const Box>(std::move(one)));
  }
  shell.children = std::move(frame->node.children);
  frame->node = std::move(shell);
  frame->height = with_padding(node, frame->height);
  return frame;
}

// What stands in a row where a child has ended. A bar or a tint that has no height goes on.
Frame after_the_end(const Node& child) {
  if (child.box->kind == Box::Kind::space && !child.height.fixed()) return {child};
  Frame blank;
  blank.node.box = &plain_box(Box::Kind::space);
  return blank;
}

// The children of a row, or layers, each go on by themselves.
MaybeFrame parallel_frame(const Node& node, const Resume& from, const Region& region) {
  const Region room = inside(node, region);
  const std::vector<double> widths = child_widths(node, room.width, room.squeeze);
  const bool first = from.within.empty();
  std::vector<double> baselines(widths.size());
  for (std::size_t i = 0; i < widths.size() && first && node.box->align == Align::baseline; ++i)
    baselines[i] = first_baseline(node.children[i], widths[i], room.squeeze);
  const double lowest = *std::ranges::max_element(baselines);
  Frame all{shell_of(node)};
  Resume rest;
  for (std::size_t i = 0; i < widths.size(); ++i) {
    const Resume within = first ? Resume{} : from.within[i];
    const double drop = lowest - baselines[i];
    MaybeFrame frame = within.ended
                           ? after_the_end(node.children[i])
                           : child_frame(node.children[i], within,
                                         {widths[i], room.height - drop, room.squeeze, room.fresh});
    if (!frame) return frame;
    all.height = std::max(all.height, drop + frame->height);
    all.ended_by = std::max(all.ended_by, frame->ended_by);
    rest.within.push_back(frame->rest.value_or(Resume{.ended = true}));
    frame->node.width = {Length::Unit::points, widths[i]};
    all.node.children.push_back(std::move(frame->node));
  }
  all.height = with_padding(node, all.height);
  if (!std::ranges::all_of(rest.within, &Resume::ended)) all.rest = std::move(rest);
  return all;
}

// A grid breaks between its rows.
MaybeFrame grid_frame(const Node& node, const Resume& from, const Region& region) {
  const Region room = inside(node, region);
  const auto across = static_cast<std::size_t>(node.box->columns);
  const double width = (room.width + node.box->gap) / node.box->columns - node.box->gap;
  Frame frame{shell_of(node)};
  double tallest = 0;
  for (std::size_t i = from.at, rows = 1; i < node.children.size(); i += across, ++rows) {
    const auto row =
        std::span(node.children).subspan(i, std::min(across, node.children.size() - i));
    for (const Node& cell : row) {
      tallest = std::max(
          tallest,
          wanted_height(cell, width_in_cell(node, cell, width, room.squeeze), room.squeeze));
    }
    const double height = (tallest + node.box->gap) * static_cast<double>(rows) - node.box->gap;
    if (!fits(height, room) && rows == 1 && !room.fresh) return std::nullopt;
    if (!fits(height, room) && rows > 1) {
      frame.rest = Resume{i};
      break;
    }
    frame.height = with_padding(node, height);
    frame.node.children.insert(frame.node.children.end(), row.begin(), row.end());
  }
  return frame;
}

// The last words get an ellipsis, unless they are a whole heading or a whole row.
bool trail_off(Node& node) {
  if (node.settled && !node.settled->lines.empty()) node.settled->trails_off = true;
  if (node.box->kind == Box::Kind::text || node.image) return true;
  return std::any_of(node.children.rbegin(), node.children.rend(), trail_off);
}

}  // namespace

std::optional<Frame> frame_of(const Node& node, const Resume& from, const Region& region) {
  if (!can_divide(node) && !needs_framing(node)) return whole_frame(node, region);
  if (node.box->kind == Box::Kind::text) return text_frame(node, from, region);
  if (node.box->kind == Box::Kind::column) return column_frame(node, from, region);
  if (node.box->kind == Box::Kind::grid) return grid_frame(node, from, region);
  return parallel_frame(node, from, region);
}

bool needs_framing(const Node& node) {
  return node.box->kind == Box::Kind::column && (node.box->columns > 1 || node.box->prose) &&
         !node.framed && !node.children.empty();
}

double framed_height(const Node& node, double width, double squeeze) {
  constexpr double endless = 1e9;
  return frame_of(node, {}, {width, endless, squeeze})->height;
}

Frame only_frame(const Node& node, const Region& region) {
  Frame frame = *frame_of(node, {}, region);
  if (frame.rest) trail_off(frame.node);
  return frame;
}

}  // namespace goblinpress
