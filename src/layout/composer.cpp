#include "layout/composer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "base/budget.hpp"
#include "layout/arrange.hpp"
#include "layout/decorator.hpp"
#include "layout/flow.hpp"
#include "layout/frames.hpp"
#include "layout/legible.hpp"
#include "layout/ornaments.hpp"
#include "text/characters.hpp"

namespace goblinpress {
namespace {

void warn(Composed& out, const Node& node, std::string_view problem,
          Code code = Code::does_not_fit) {
  const Place& place = node.box->place;
  const std::string subject = !node.field.empty() || !place.file
                                  ? field_name(node.field)
                                  : fmt::format("the box at {}:{}", *place.file, place.line);
  std::string message = fmt::format("{} {}", subject, problem);
  Budget::spend_steps(out.warnings.size() / 8);
  if (std::ranges::count(out.warnings, message, &Diagnostic::message) == 0)
    out.warnings.push_back({{},
                            std::move(message),
                            {},
                            code,
                            Severity::warning,
                            {},
                            node.written.file ? node.written : place});
}

void warn_of_missing(Composed& out, const Node& node, const std::u32string& missing) {
  if (missing.empty()) return;
  warn(out, node,
       fmt::format("has characters that no font has: {}; {}", with_code_points(each_once(missing)),
                   how_to_add_a_font),
       Code::missing_glyph);
}

std::vector<Paragraph::Line> evened(const Node& node, std::vector<Paragraph::Line> lines,
                                    double ems) {
  if (node.box->align == Align::justify) return node.paragraph->justified(lines, ems);
  if (node.box->balance && !node.settled) return node.paragraph->balance(ems);
  return lines;
}

void draw_text(Composed& out, const Node& node, const Rect& room, double squeeze) {
  const TextStyle& style = node.style;
  const auto& fonts = style.family->face(style.bold, style.italic);
  auto [size, lines, trails_off] = set_text(node, room.width(), squeeze);
  const double pitch = size * style.leading;
  auto most = static_cast<std::size_t>(std::max(1.0, (room.height() + tolerance) / pitch));
  if (node.box->lines > 0) most = std::min<std::size_t>(most, node.box->lines);

  const bool cut = lines.size() > most || trails_off;
  const Paragraph ellipsis = cut ? Paragraph({{"…", fonts}}, 0) : Paragraph();
  const Paragraph::Line dots = cut ? ellipsis.wrap(room.width()).front() : Paragraph::Line{};
  if (cut) {
    lines.resize(std::min(most, lines.size()));
    lines.back() = node.paragraph->shortened(lines.back(), room.width() / size - dots.width);
    if (!trails_off) warn(out, node, "is too long, and was cut short");
  } else if (!lines.empty() && pitch > room.height() + tolerance) {
    warn(out, node, "does not fit its box");
  } else if (std::ranges::any_of(lines, &Paragraph::Line::split)) {
    warn(out, node, "has a word too long for its line");
  } else {
    lines = evened(node, std::move(lines), room.width() / size);
  }
  warn_of_missing(out, node, node.paragraph->missing());

  double baseline =
      room.top + size * (style.leading + fonts.front()->cap_height()) / 2 +
      offset_for(node.box->justify, room.height() - pitch * static_cast<double>(lines.size()));
  const std::size_t first = out.drawing.marks.size();
  for (const Paragraph::Line& line : lines) {
    const bool dotted = cut && &line == &lines.back();
    const double dots_width = dotted ? dots.width * size : 0;
    const double spare = room.width() - (line.width + (dotted ? dots.width : 0)) * size;
    const double indent = offset_for(node.box->align, spare);
    const bool turned = node.paragraph->right_to_left(line);
    const double left = room.left + (turned ? spare - indent + dots_width : indent);
    const double dots_left = turned ? left - dots_width : left + line.width * size;
    const auto add = [&](std::vector<GlyphRun> runs) {
      std::ranges::move(runs, std::back_inserter(out.drawing.marks));
    };
    add(node.paragraph->set(line, {left, baseline}, size, style.color));
    if (dotted) add(ellipsis.set(dots, {dots_left, baseline}, size, style.color));
    baseline += pitch;
  }
  if (out.drawing.marks.size() > first)
    std::get<GlyphRun>(out.drawing.marks[first]).role = style.role;
}

void draw_image(Composed& out, const std::shared_ptr<const Image>& image, const Rect& room,
                ImageFit fit, const std::string& description) {
  out.drawing.marks.emplace_back(placed(image, room, fit, description, out.warnings));
  if (fit == ImageFit::cover && !room.empty())
    out.swatches.push_back({room, {}, {}, PlacedImage{image, rect_for(*image, room, fit)}});
}

// What is on every page, or was bound for each, is said once.
void gather_warnings(std::vector<Composed>& pages, std::vector<Diagnostic> all) {
  for (Composed& page : pages)
    std::ranges::move(std::exchange(page.warnings, {}), std::back_inserter(all));
  std::set<std::string> said;
  std::erase_if(all,
                [&](const Diagnostic& each) { return !said.insert(each.marked_text()).second; });
  pages.front().warnings = std::move(all);
}

std::string_view why_cut(const Frame& frame) {
  if (frame.ended_by == Joint::none) return "is too long, and was cut short";
  return "was cut short at a break, with no further column or page to go on to";
}

Input::Alignment input_alignment(Align align) {
  if (align == Align::center) return Input::Alignment::centre;
  return align == Align::end ? Input::Alignment::right : Input::Alignment::left;
}

}  // namespace

Record job_names(const std::string& seed, const Record& options) {
  return {{"seed", seed}, {"options", options}};
}

std::vector<SheetPiece> pieces_of(const Design& design, const Layout& layout, const Value& sheet,
                                  const Record& job) {
  if (!layout.pieces) return {{sheet, {}}};
  const Pieces& rule = *layout.pieces;
  const Scope values{&design.values()};
  const Scope options{&job, &values};
  const Budget budget;
  const Value entries = rule.each.evaluate({&sheet.record(), &options});
  const auto count = at_place(rule.each.place(), [&] { return std::ssize(entries.list()); });
  if (count < 1 || count > most_pieces_of_a_sheet) {
    throw Error(rule.each.place(),
                fmt::format("a sheet makes 1 to {} pieces, not {}", most_pieces_of_a_sheet, count));
  }
  std::vector<SheetPiece> pieces;
  for (const Value& entry : entries.list()) {
    Record fields = sheet.record();
    set_field(fields, rule.as, entry);
    set_field(fields, "index", static_cast<int>(pieces.size()) + 1);
    std::string title = rule.title.evaluate({&fields, &options}).shown();
    pieces.push_back({Value(std::move(fields)).located(sheet.place()), std::move(title)});
  }
  return pieces;
}

std::vector<Composed> Composer::compose_pages(const Layout& layout, const Box& box,
                                              const Value& sheet, const Record& job,
                                              const Rect& room) {
  const Scope colors{&theme_.colors()};
  const Scope values{&design_.values(), &colors};
  const Scope options{&job, &values};
  const Budget budget;
  std::vector<Diagnostic> warnings;
  const BindBody bind_box = [&](const Record& names, const BindInstead& instead) {
    const Scope paging{&names, &options};
    return bind(design_, theme_, layout, box, {&sheet.record(), &paging}, warnings, instead);
  };
  std::vector<Composed> pages;
  at_place(box.place, [&] {
    if (!layout.flow || &box != &layout.body) return pages.push_back(drawn(bind_box({}, {}), room));
    for (const Node& root : flowed(bind_box, room)) pages.push_back(drawn(root, room));
  });
  gather_warnings(pages, std::move(warnings));
  return pages;
}

Composed Composer::compose(const Layout& layout, const Box& box, const Value& sheet,
                           const Record& job, const Rect& room) {
  return std::move(compose_pages(layout, box, sheet, job, room).front());
}

Composed Composer::drawn(const Node& root, const Rect& room) {
  keep_sizes(root);
  Composed out;
  draw(out, root, room, 0);
  if (theme_.line_only() && !out.swatches.empty())
    out.drawing = with_legible_text(out.drawing, theme_.ink());
  out.drawing.tag.role = "Sect";
  return out;
}

Composed Composer::compose(const Layout& layout, const Value& sheet, const Record& job, Size size) {
  return compose(layout, layout.body, pieces_of(design_, layout, sheet, job).front().sheet, job,
                 layout.margin.inside(Rect::at({}, size)));
}

std::string Composer::title(const Layout& layout, const Value& sheet, const Record& job) const {
  const Scope values{&design_.values()};
  const Scope options{&job, &values};
  return layout.title.evaluate({&sheet.record(), &options}).shown();
}

void Composer::draw(Composed& out, const Node& node, const Rect& rect, double squeeze) {
  add_with_tags(out.drawing, node.tags, [&] { draw_untagged(out, node, rect, squeeze); });
}

void Composer::draw_untagged(Composed& out, const Node& node, const Rect& rect, double squeeze) {
  if (!node.decoration) return draw_upright(out, node, rect, squeeze);
  decorate(out, *node.decoration, rect, theme_,
           [&](const Rect& upright) { draw_upright(out, node, upright, squeeze); });
}

void Composer::draw_upright(Composed& out, const Node& node, const Rect& rect, double squeeze) {
  // All the text in a box that is too small shrinks together, so that it still looks of a piece.
  constexpr double squeeze_step = .125;
  while (squeeze < 1 && content_height(node, rect.width(), squeeze) > rect.height() + tolerance) {
    squeeze += squeeze_step;
  }
  if (needs_framing(node)) return draw_framed(out, node, rect, squeeze);
  if (node.joint > Joint::space)
    warn(out, node, "is a break, but has no column or page to go on to");
  if (node.behind.truthy())
    out.drawing.marks.emplace_back(illustrator_.backdrop(node.behind, node.with, rect));
  if (node.image_behind)
    draw_image(out, node.image_behind, node.spread_behind.outside(rect), node.fit_behind, {});

  const Rect room = node.box->pad.inside(rect);
  if (node.box->input && fillable_) {
    draw_input(out, node, room, squeeze);
  } else if (node.box->input != Input::Kind::tick) {
    draw_content(out, node, room, squeeze);
  }
  const std::vector<Rect> rects = arrange_children(node, room, squeeze);
  for (std::size_t i = 0; i < rects.size(); ++i) {
    if (rects[i].right > room.right + tolerance || rects[i].bottom > room.bottom + tolerance) {
      warn(out, node.children[i], "does not fit its box");
    }
    const Node& child = node.children[i];
    at_place(child.box->place, [&] { draw(out, child, rects[i], squeeze); });
  }
}

void Composer::draw_framed(Composed& out, const Node& node, const Rect& rect, double squeeze) {
  const Frame frame = only_frame(node, {rect.width(), rect.height(), squeeze});
  if (frame.rest)
    warn(out, node,
         fmt::format("{}; `flow = true` on a layout gives it more pages", why_cut(frame)));
  draw_upright(out, frame.node, rect, squeeze);
}

void Composer::draw_content(Composed& out, const Node& node, const Rect& room, double squeeze) {
  if (!node.field.empty()) out.spots.push_back({node.field, room});
  if (node.box->kind == Box::Kind::text) {
    const std::size_t first = out.drawing.marks.size();
    draw_text(out, node, room, squeeze);
    if (node.ornaments.empty()) return;
    add_ornaments(out.drawing, first, node,
                  [&](const Node& icon, const Rect& rect) { draw(out, icon, rect, 0); });
  } else if (node.box->kind == Box::Kind::art && node.subject.truthy()) {
    out.drawing.marks.emplace_back(
        illustrator_.picture(node.subject, node.with, node.effects, room));
  } else if (node.image) {
    if (room.empty()) warn(out, node, "has no room for its picture");
    draw_image(out, node.image, room, node.box->fit.value_or(ImageFit::contain), node.alt);
  } else if (node.box->kind == Box::Kind::generated) {
    std::u32string missing;
    out.drawing.marks.emplace_back(
        node.box->type->draw({node.subject, node.box->source, node.with, design_.parts(), theme_,
                              room, out.warnings, missing}));
    warn_of_missing(out, node, missing);
  }
}

// What the box would have shown becomes the field's look.
void Composer::draw_input(Composed& out, const Node& node, const Rect& room, double squeeze) {
  Drawing before = std::exchange(out.drawing, {});
  draw_content(out, node, room, squeeze);
  const Family* family = node.style.family;
  before.marks.emplace_back(
      Input{*node.box->input, node.input_name, room,
            std::make_shared<const Drawing>(std::move(out.drawing)), node.paragraph->text(),
            family == nullptr ? nullptr : family->face(node.style.bold, node.style.italic).front(),
            std::min(node.style.size, room.height() * .8), node.style.color,
            input_alignment(node.box->align)});
  out.drawing = std::move(before);
}

}  // namespace goblinpress
