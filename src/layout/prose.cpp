#include "layout/prose.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "layout/icons.hpp"
#include "layout/measure.hpp"
#include "layout/prose_elements.hpp"
#include "layout/table_columns.hpp"

namespace goblinpress {
namespace {

using Block = TextBlock::Kind;

bool is_list(const TextBlock& block) {
  return block.kind == Block::bullets || block.kind == Block::numbers;
}

// In lines. A heading stands nearer to what it heads than to what went before.
double space_between(const TextBlock& above, const TextBlock& below) {
  const auto stands_off = [](const TextBlock& block) {
    return block.kind != Block::paragraph && !is_list(block);
  };
  if (above.kind == Block::heading) {
    const double usual = above.number == 1 ? .6 : .5 / above.number;
    return stands_off(below) ? std::max(usual, .4) : usual;
  }
  if (below.kind == Block::heading) return std::max(1.75 - .3 * below.number, .75);
  if (above.kind == Block::paragraph && is_list(below)) return .3;
  return stands_off(above) || stands_off(below) ? .75 : .5;
}

// A line or two that ends in a colon, and so introduces what follows.
bool introduces(const Paragraph& paragraph) {
  constexpr std::size_t longest = 100;
  return paragraph.text().size() <= longest && paragraph.text().ends_with(':');
}

const Phrases& opening_of(const std::vector<TextBlock>& blocks) {
  static const Phrases none;
  for (const TextBlock& block : blocks) {
    const Phrases& words = block.phrases.empty() ? opening_of(block.blocks) : block.phrases;
    if (!words.empty() && block.kind != Block::picture) return words;
  }
  return none;
}

// Only its room and its paint.
Box as_container(Box box, Box::Kind kind) {
  box.kind = kind;
  box.align = Align::stretch;
  return box;
}

// What the blocks at one depth have in common.
struct Setting {
  TextStyle style;
  Align align = Align::stretch;
  int lists = 0;  // around them
  bool tight = false;
};

class ProseSetter {
 public:
  ProseSetter(const Box& box, const MarkdownFile& file, const MarkupContext& context)
      : rules_(*box.prose),
        file_(file),
        context_(context),
        elements_(box, context, opening_of(file.blocks)) {}

  std::vector<Node> nodes() const {
    const Setting setting{elements_.body(), rules_.align};
    std::vector<Node> all = stacked(file_.blocks, setting);
    if (rules_.columns == 1 || all.empty()) return all;
    const auto first = all.begin() + (has_title() ? 2 : 0);
    Box columns = container(Box::Kind::column, file_.blocks.front());
    columns.columns = rules_.columns;
    columns.gutter = rules_.gutter;
    Node body = context_.node_of(std::move(columns));
    body.mirrored = elements_.right_to_left();
    body.children.assign(std::make_move_iterator(first), std::make_move_iterator(all.end()));
    all.erase(first, all.end());
    all.push_back(std::move(body));
    return all;
  }

 private:
  // It opens the file and has no equal in it, so it lies across all the columns.
  bool has_title() const {
    const auto is_top = [](const TextBlock& block) {
      return block.kind == Block::heading && block.number == 1;
    };
    const auto& blocks = file_.blocks;
    return blocks.size() > 1 && is_top(blocks[0]) && !is_joint(blocks[1]) &&
           std::ranges::count_if(blocks, is_top) == 1;
  }

  static bool is_joint(const TextBlock& block) {
    return block.kind == Block::column_break || block.kind == Block::page_break;
  }

  Place place_of(const TextBlock& block) const { return {file_.place.file, block.line}; }

  Box container(Box::Kind kind, const TextBlock& block) const {
    return as_container(elements_.box("", place_of(block)), kind);
  }

  Node tagged(Box::Kind kind, const TextBlock& block, std::string role) const {
    Node node = context_.node_of(container(kind, block));
    if (!role.empty()) node.tags.push_back({std::move(role)});
    return node;
  }

  Node joint(Joint kind, const TextBlock& block, double lines = 0) const {
    Node node = tagged(Box::Kind::space, block, {});
    node.joint = kind;
    node.height = {Length::Unit::points, lines * elements_.line()};
    return node;
  }

  std::vector<Node> stacked(const std::vector<TextBlock>& blocks, const Setting& setting) const {
    constexpr double tight_space = .15;
    std::vector<Node> nodes;
    for (std::size_t i = 0; i < blocks.size(); ++i) {
      const TextBlock& block = blocks[i];
      if (i > 0 && !is_joint(block) && !is_joint(blocks[i - 1])) {
        nodes.push_back(joint(Joint::space, block,
                              setting.tight ? tight_space : space_between(blocks[i - 1], block)));
      }
      nodes.push_back(at_place(place_of(block), [&] { return node_for(block, setting); }));
    }
    return nodes;
  }

  Node node_for(const TextBlock& block, const Setting& setting) const {
    switch (block.kind) {
      case Block::heading:
        return heading(block, setting);
      case Block::code:
        return code(block, setting);
      case Block::picture:
        return picture(block, setting);
      case Block::rule:
        return rule(block);
      case Block::quote:
        return quote(block, setting);
      case Block::bullets:
      case Block::numbers:
        return list(block, setting);
      case Block::table:
        return table(block, setting);
      case Block::column_break:
        return joint(Joint::column_break, block);
      case Block::page_break:
        return joint(Joint::page_break, block);
      default:
        return paragraph(block, setting);
    }
  }

  Node text(const std::string& element, Box box, const TextStyle& base, const Phrases& phrases,
            const Record& names = {}) const {
    Node node = elements_.node(element, std::move(box), base, names);
    set_phrases(node, phrases, node.box->place, context_, elements_.within(node.style));
    return node;
  }

  // Only paragraphs are justified, but all that is centred is centred together.
  Box aligned(const std::string& element, const TextBlock& block, const Setting& setting) const {
    Box box = elements_.box(element, place_of(block));
    if (box.align == Align::stretch && (element.empty() || setting.align != Align::justify))
      box.align = setting.align;
    return box;
  }

  Node paragraph(const TextBlock& block, const Setting& setting) const {
    Node node = text("", aligned("", block, setting), setting.style, block.phrases);
    node.with_next = introduces(*node.paragraph);
    return node;
  }

  Node heading(const TextBlock& block, const Setting& setting) const {
    const std::string element = fmt::format("h{}", std::min(block.number, 4));
    Node node = text(element, aligned(element, block, setting), setting.style, block.phrases);
    node.style.role = fmt::format("H{}", block.number);
    return node;
  }

  Node code(const TextBlock& block, const Setting& setting) const {
    std::string lines;
    for (const Phrase& phrase : block.phrases) {
      for (const char c : phrase.text) lines.append(c == '\t' ? 4 : 1, c == '\t' ? ' ' : c);
    }
    if (lines.ends_with('\n')) lines.pop_back();
    Node node = text("code", elements_.box("code", place_of(block)), setting.style,
                     {{Phrase::Kind::escaped, lines}});
    node.style.role = "Code";
    return node;
  }

  Node rule(const TextBlock& block) const {
    return context_.node_of(as_container(elements_.box("rule", place_of(block)), Box::Kind::space));
  }

  Node picture(const TextBlock& block, const Setting& setting) const {
    const Phrase& phrase = block.phrases.front();
    Node shown = picture_node(phrase, setting.style.color, place_of(block), context_);
    if (phrase.caption.empty()) return shown;
    Node both = tagged(Box::Kind::column, block, {});
    both.whole = true;
    shown.with_next = true;
    both.children.push_back(std::move(shown));
    both.children.push_back(text("caption", elements_.box("caption", place_of(block)),
                                 setting.style, {{Phrase::Kind::words, phrase.caption}}));
    both.children.back().style.role = "Caption";
    return both;
  }

  Node quote(const TextBlock& block, Setting setting) const {
    Box box = elements_.box("quote", place_of(block));
    if (box.align != Align::stretch) setting.align = box.align;
    setting.style = elements_.node("quote", box, setting.style).style;
    setting.tight = false;
    Node node = context_.node_of(as_container(std::move(box), Box::Kind::column));
    node.tags.push_back({"BlockQuote"});
    node.children = stacked(block.blocks, setting);
    return node;
  }

  Node marker(const TextBlock& list, int index, const Setting& setting) const {
    const std::string direction = elements_.right_to_left() ? "\u200F" : "";
    const std::string bullet = setting.lists % 2 == 0 ? "•" : "–";
    const std::string words =
        list.kind == Block::numbers ? fmt::format("{}.", list.number + index) : bullet;
    Node node = text("marker", elements_.box("marker", place_of(list.blocks[index])), setting.style,
                     {{Phrase::Kind::escaped, direction + words, words == "•"}});
    node.tags.push_back({"Lbl"});
    return node;
  }

  Node list(const TextBlock& block, const Setting& setting) const {
    std::vector<Node> markers;
    double indent = 1.2 * setting.style.size;
    for (int i = 0; i < std::ssize(block.blocks); ++i)
      indent = std::max(indent, natural_width(markers.emplace_back(marker(block, i, setting)), 0));
    const Setting within{setting.style, setting.align, setting.lists + 1, block.tight};
    Node node = tagged(Box::Kind::column, block, "L");
    for (std::size_t i = 0; i < markers.size(); ++i) {
      const TextBlock& item = block.blocks[i];
      if (i > 0) node.children.push_back(joint(Joint::space, item, block.tight ? .15 : .5));
      Box across = container(Box::Kind::row, item);
      across.align = item.blocks.empty() || item.blocks[0].kind == Block::paragraph
                         ? Align::baseline
                         : Align::start;
      Node& row = node.children.emplace_back(context_.node_of(std::move(across)));
      row.tags.push_back({"LI"});
      row.mirrored = elements_.right_to_left();
      markers[i].width = {Length::Unit::points, indent + tolerance};
      row.children.push_back(std::move(markers[i]));
      Node& body = row.children.emplace_back(tagged(Box::Kind::column, item, "LBody"));
      body.width = {Length::Unit::share, 1};
      body.children = stacked(item.blocks, within);
    }
    return node;
  }

  Node table_row(const TextBlock& row, int index, const Setting& setting) const {
    const std::string element = index == 0 ? "table_head" : "table_row";
    const Record names{{"index", index}};
    Box cell = elements_.box(element, place_of(row));
    Box across = as_container(cell, Box::Kind::row);
    across.pad = {};
    cell.decoration = nullptr;
    cell.behind.reset();
    const std::array sides{cell.align, Align::start, Align::center, Align::end};
    // A head of two lines stands on the rule, with the others beside its last.
    if (index == 0) cell.justify = Align::end;
    Node node = context_.node_of(std::move(across), names);
    node.tags.push_back({"TR"});
    node.mirrored = elements_.right_to_left();
    node.whole = true;
    for (const TextBlock& each : row.blocks) {
      cell.align = sides[static_cast<std::size_t>(each.side)];
      node.children.push_back(text(element, cell, setting.style, each.phrases, names));
      node.children.back().tags.push_back({index == 0 ? "TH" : "TD"});
    }
    return node;
  }

  Node table(const TextBlock& block, const Setting& setting) const {
    constexpr std::size_t longest_kept_whole = 6;
    Node node = tagged(Box::Kind::column, block, "Table");
    const auto is_empty = [](const TextBlock& cell) { return cell.phrases.empty(); };
    node.head = std::ranges::all_of(block.blocks.front().blocks, is_empty) ? 0 : 1;
    for (int i = 1 - static_cast<int>(node.head); i < std::ssize(block.blocks); ++i)
      node.children.push_back(table_row(block.blocks[i], i, setting));
    const std::size_t rows = node.children.size() - node.head;
    node.whole = rows <= longest_kept_whole;
    // No row is left alone, on either side of a break.
    for (std::size_t i = 0; i + 1 < node.children.size(); ++i)
      node.children[i].with_next = i <= node.head || i + 2 == node.children.size();
    share_table_columns(node.children);
    return node;
  }

  const ProseRules& rules_;
  const MarkdownFile& file_;
  const MarkupContext& context_;
  ProseElements elements_;
};

}  // namespace

std::vector<Node> prose_nodes(const Box& box, const MarkdownFile& file,
                              const MarkupContext& context) {
  std::ranges::copy(file.left_out, std::back_inserter(context.warnings));
  return ProseSetter(box, file, context).nodes();
}

}  // namespace goblinpress
