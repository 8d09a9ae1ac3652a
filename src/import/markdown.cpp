// Markdown's tables and lists, each with the headings above it.
#include "import/markdown.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "import/list.hpp"
#include "import/numbers.hpp"
#include "import/odds.hpp"
#include "import/steps.hpp"
#include "import/text.hpp"

namespace goblinpress::importing {
namespace {

// Takes Obsidian's ^id off the end of a block's text.
std::string take_id(std::string& text) {
  const std::size_t at = text.rfind('^');
  if (at == nowhere || at + 1 == text.size() ||
      (at > 0 && text[at - 1] != ' ' && text[at - 1] != '\n') ||
      !std::ranges::all_of(text.substr(at + 1),
                           [](char c) { return is_letter(c) || is_digit(c) || c == '-'; }))
    return {};
  std::string id = text.substr(at);
  text.erase(at);
  return id;
}

Origin& origin_of(Block& block) {
  return std::visit([](auto& each) -> Origin& { return each.origin; }, block);
}

class Outline {
 public:
  explicit Outline(Job& job) : job_(job) {}

  std::vector<Block> blocks;
  std::size_t paragraphs = 0;

  void add(Passage& passage, bool has_inner_lists) {
    switch (passage.kind) {
      case Passage::Kind::heading:
        return add_heading(passage.level, passage.rows[0].cells[0]);
      case Passage::Kind::paragraph:
        return add_paragraph(passage.rows[0]);
      case Passage::Kind::table:
        return add_table(passage);
      case Passage::Kind::list:
        return add_list(passage, has_inner_lists);
    }
  }

 private:
  // A line in bold, below every real heading.
  static constexpr int caption_level = 7;

  void add_heading(int level, const std::string& text) {
    while (!headings_.empty() && headings_.back().first >= level) headings_.pop_back();
    headings_.emplace_back(level, tidied(shortened(text, 200)));
    prose_dice_.clear();
    may_continue_ = false;
  }

  Origin origin_at(int line) {
    Origin origin{{}, line};
    for (const auto& [level, title] : headings_) {
      origin.headings.push_back(title);
      origin.dice = dice_in(title);
      if (!origin.dice.empty()) origin.nearby_dice = origin.dice;
    }
    if (!prose_dice_.empty()) origin.nearby_dice = std::exchange(prose_dice_, {});
    if (!headings_.empty() && headings_.back().first == caption_level) headings_.pop_back();
    return origin;
  }

  // Markdown has no list of ranges, so people write them as lines of a paragraph.
  bool add_ranged_lines(const GridRow& paragraph) {
    ItemList list;
    Texts labels;
    int number = paragraph.line;
    for (const std::string_view line : lines_in(paragraph.cells[0])) {
      const Item item = labelled(tidied(line), number++);
      if (item.label.empty() && !labels.empty()) return false;
      if (item.label.empty()) continue;
      labels.push_back(item.label);
      list.items.push_back(item);
    }
    if (labels.empty() || job_.options.dice == "none") return false;
    if (carries_on(list)) return true;
    const auto rolls = rolls_of(labels);
    const bool opens = labels.size() == 1 && is_punctuated(labels[0]) && has_wide_range(rolls);
    if (!opens && (labels.size() < 2 || !are_rolls(labels, labels.size(), false))) return false;
    if (list.items[0].line > paragraph.line)
      add_prose(std::string(lines_in(paragraph.cells[0])[0]));
    list.origin = origin_at(list.items[0].line);
    blocks.emplace_back(std::move(list));
    return may_continue_ = true;
  }

  // Numbers that go on from the last list's are more of it.
  bool carries_on(const ItemList& list) {
    if (!may_continue_ || list.items.empty()) return false;
    std::vector<Item>& items = std::get<ItemList>(blocks.back()).items;
    const Ranges last = items.empty() ? Ranges{} : rolls_in(items.back().label);
    const Ranges next = rolls_in(list.items[0].label);
    if (last.empty() || next.empty() || next[0].least - 1L != last.back().most) return false;
    items.insert(items.end(), list.items.begin(), list.items.end());
    return true;
  }

  void add_prose(const std::string& text) {
    prose_dice_ = dice_in(text);
    ++paragraphs;
  }

  void add_paragraph(GridRow& paragraph) {
    std::string& text = paragraph.cells[0];
    if (const std::string id = take_id(text); !id.empty() && text.empty() && !blocks.empty()) {
      origin_of(blocks.back()).key = id;
    } else if (paragraph.bold && text.size() < 60 && labelled(text).label.empty()) {
      add_heading(caption_level, text);
    } else if (!add_ranged_lines(paragraph)) {
      add_prose(text);
    }
  }

  void add_table(Passage& table) {
    for (GridRow& row : table.rows) {
      for (std::string& cell : row.cells) cell = tidied(cell);
    }
    const auto placed = std::ranges::find_if(table.rows, &GridRow::line);
    blocks.emplace_back(Grid{origin_at(placed == table.rows.end() ? 0 : placed->line),
                             std::move(table.rows), true});
    may_continue_ = false;
  }

  // Markdown counts for itself, so "1." on every item is as good as any number.
  static void take_numbers(ItemList& list, const Passage& passage) {
    const Texts& written = passage.numbers;
    const bool own = written.size() == list.items.size() && std::ranges::count(written, "") == 0 &&
                     std::ranges::adjacent_find(written) == written.end();
    for (std::size_t i = 0; i < list.items.size(); ++i)
      list.items[i].label = own ? written[i] : fmt::format("{}.", passage.start + i);
  }

  // To Markdown, "2-3. Bee" under "1. Ant" is more of the first item.
  static void part_lines(ItemList& list) {
    for (const Item& whole : std::exchange(list.items, {})) {
      list.items.push_back({whole.label, {}, whole.line});
      int number = whole.line;
      for (const std::string_view line : lines_in(whole.text)) {
        const Item next = labelled(tidied(line), number++);
        const Ranges last = rolls_in(list.items.back().label);
        const Ranges own = rolls_in(next.label);
        if (next.line > whole.line && !last.empty() && !own.empty() && is_punctuated(next.label) &&
            own[0].least > last[0].least) {
          list.items.push_back(next);
        } else {
          list.items.back().text.append(" ").append(line);
        }
      }
    }
    for (Item& item : list.items) item.text = tidied(item.text);
  }

  void add_list(Passage& passage, bool only_titles) {
    ItemList list;
    std::string id;
    for (GridRow& row : passage.rows) {
      id = take_id(row.cells[0]);
      list.items.push_back({{}, std::move(row.cells[0]), row.line});
    }
    if (!passage.numbers.empty()) take_numbers(list, passage);
    part_lines(list);
    std::erase_if(list.items,
                  [](const Item& item) { return item.text.empty() && item.label.empty(); });
    if (passage.level == 0 && carries_on(list)) return;
    if (passage.level == 0) outer_ = origin_at(passage.rows[0].line);
    parents_.resize(std::min<std::size_t>(passage.level, most_parents));
    if (!parents_.empty()) parents_.back() = passage.parent;
    may_continue_ = passage.level == 0 && !only_titles;
    if (only_titles && passage.numbers.empty()) return;
    list.origin = outer_;
    list.origin.key = id;
    if (passage.level > 0) {
      list.origin.headings.insert(list.origin.headings.end(), parents_.begin(), parents_.end());
      list.origin.line = passage.rows[0].line;
      list.origin.dice = dice_in(passage.parent);
      list.origin.nearby_dice.clear();
      list.origin.notes.push_back(
          fmt::format("made a table of the list under {}", cited(passage.parent)));
    }
    if (passage.numbers.empty()) take_labels(list, job_);
    blocks.emplace_back(std::move(list));
  }

  static constexpr std::size_t most_parents = 6;

  Job& job_;
  std::vector<std::pair<int, std::string>> headings_;
  std::string prose_dice_;
  Origin outer_;  // of the outermost open list
  Texts parents_;
  bool may_continue_ = false;
};

// For each list, how many lists are nested straight inside it.
std::vector<std::size_t> inner_lists(const std::vector<Passage>& passages) {
  std::vector<std::size_t> counts(passages.size());
  std::map<int, std::size_t> open;
  for (std::size_t i = 0; i < passages.size(); ++i) {
    if (passages[i].kind != Passage::Kind::list) continue;
    open[passages[i].level] = i;
    if (passages[i].level > 0) ++counts[open[passages[i].level - 1]];
  }
  return counts;
}

}  // namespace

std::vector<Block> read_markdown(std::string_view text, Job& job) {
  Texts notes;
  MarkdownPassages found = passages_in(MarkdownSource(text, notes));
  const auto inner = inner_lists(found.passages);
  Outline outline(job);
  for (std::size_t i = 0; i < inner.size(); ++i)
    outline.add(found.passages[i], inner[i] >= found.passages[i].rows.size());
  if (outline.blocks.empty()) return {};
  if (outline.paragraphs > 0)
    notes.push_back(fmt::format("left out the prose outside the tables ({})",
                                counted(outline.paragraphs, "paragraph")));
  if (found.others > 0)
    notes.push_back(fmt::format("left out {} of code or HTML", counted(found.others, "block")));
  if (found.links > 0)
    notes.push_back(
        fmt::format("kept only the words of {}; write {{table}} in an entry to roll another table",
                    counted(found.links, "link")));
  job.notes.insert(job.notes.end(), notes.begin(), notes.end());
  return std::move(outline.blocks);
}

}  // namespace goblinpress::importing
