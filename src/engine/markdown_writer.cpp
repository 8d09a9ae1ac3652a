#include "engine/markdown_writer.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/budget.hpp"
#include "engine/markdown_choice.hpp"
#include "export/markdown.hpp"
#include "layout/composer.hpp"
#include "layout/flow.hpp"
#include "markup/rich.hpp"

namespace goblinpress {
namespace {

using Sort = Passage::Kind;

// Words up to this long label what stands beside them.
constexpr std::size_t longest_label = 28;

void append(Passages& to, Passages more) {
  std::ranges::move(more, std::back_inserter(to));
}

bool is_one_line(const Passages& passages) {
  return passages.size() == 1 && passages.front().kind == Sort::paragraph;
}

bool is_label(const Passages& passages) {
  return is_one_line(passages) && passages.front().text.size() <= longest_label;
}

bool is_numbered(std::string_view text) {
  const std::size_t digits = text.find_first_not_of("0123456789");
  return digits > 0 && digits != std::string_view::npos && text.substr(digits).starts_with(". ");
}

Passages in_sequence(std::vector<Passages> parts) {
  Passages all;
  for (Passages& part : parts) append(all, std::move(part));
  return all;
}

Passages on_one_line(const std::vector<Passages>& parts, std::string_view between) {
  std::string line;
  for (const Passages& part : parts)
    line += fmt::format("{}{}", line.empty() ? "" : between, part.front().text);
  Budget::spend_bytes(line.size());
  return {{Sort::paragraph, std::move(line)}};
}

// Boxes side by side read as one line, unless several of them are sentences.
Passages across(std::vector<Passages> parts) {
  if (!parts.empty() && std::ranges::all_of(parts, is_one_line) &&
      std::ssize(parts) - std::ranges::count_if(parts, is_label) <= 1)
    return on_one_line(parts, " ");
  return in_sequence(std::move(parts));
}

// A repeated box makes a list, where each time it comes to a line or two.
Passages as_entries(std::vector<Passages> parts, bool side_by_side) {
  if (parts.size() < 2) return in_sequence(std::move(parts));
  if (side_by_side && std::ranges::all_of(parts, is_label)) return on_one_line(parts, ", ");
  const auto is_brief = [](const Passages& part) {
    return part.size() <= 4 &&
           std::ranges::count(part, Sort::paragraph, &Passage::kind) == std::ssize(part);
  };
  if (!std::ranges::all_of(parts, is_brief)) return in_sequence(std::move(parts));
  Passages entries;
  for (const Passages& part : parts) {
    std::string text = is_numbered(part.front().text) ? "" : "- ";
    for (const Passage& line : part) text += (&line == part.data() ? "" : "  \n    ") + line.text;
    entries.push_back({Sort::entry, std::move(text)});
  }
  return entries;
}

using Cells = std::vector<std::string>;

std::string table_row(const Cells& cells) {
  std::string row = "|";
  for (const std::string& cell : cells) row += " " + cell + " |";
  return row;
}

std::string table_row(const List& patterns, const Scope& scope) {
  Cells cells;
  for (const Value& pattern : patterns) cells.push_back(markdown_filled(pattern, scope));
  return table_row(cells);
}

std::string table_rule(std::size_t columns) {
  return table_row(Cells(columns, "---"));
}

// Columns of one height make a table, whose header is their tops.
Passages as_table(const std::vector<Cells>& columns) {
  const std::size_t height = columns.empty() ? 0 : columns.front().size();
  if (columns.size() < 2 || height < 3 ||
      std::ranges::any_of(columns, [&](const Cells& column) { return column.size() != height; }))
    return {};
  std::string table;
  for (std::size_t line = 0; line < height; ++line) {
    Cells cells;
    for (const Cells& column : columns) cells.push_back(column[line]);
    table +=
        line == 0 ? table_row(cells) + "\n" + table_rule(cells.size()) : "\n" + table_row(cells);
  }
  return {{Sort::lines, std::move(table)}};
}

// What is upside down repeats what is not.
bool is_shown(const Box& box, const Scope& scope) {
  return !(box.decoration && box.decoration->upside_down()) &&
         (!box.condition || box.condition->evaluate(scope).truthy());
}

// Markdown has no pages, so a layout that flows is read as if it had one.
const Record& one_page() {
  static const Record names = page_names(1, 1);
  return names;
}

bool numbers_pages(const Box& box, const Scope& scope) {
  const auto is_page = [&](const std::string& name) {
    const Value* of_page = find_field(one_page(), name);
    return of_page != nullptr && scope.find(name) == of_page;
  };
  return std::ranges::any_of(box.content.pieces(), [&](const Pattern::Piece& piece) {
    return piece.slot && std::ranges::any_of(piece.slot->names(), is_page);
  });
}

// As it was written, with its title apart so that it can be the sheet's.
Passages passages_of(const MarkdownFile& file) {
  const std::string& text = file.portable;
  Budget::spend_bytes(4 * text.size());
  const std::size_t title =
      text.starts_with("# ") ? std::min(text.find_first_of("\r\n"), text.size()) : 0;
  const std::size_t rest = text.find_first_not_of("\r\n", title);
  Passages passages;
  if (title > 0) passages.push_back({Sort::heading, text.substr(0, title)});
  if (rest != std::string::npos) passages.push_back({Sort::lines, text.substr(rest)});
  return passages;
}

class MarkdownWriter {
 public:
  MarkdownWriter(const Design& design, const Theme& theme, const Layout* layout,
                 const Value& definition)
      : design_(design), theme_(theme), layout_(layout) {
    const Value* shared = design.markdown("base");
    for (const Value* source : {shared, &definition}) {
      const Value components = source == nullptr ? Record{} : source->get("components", Record{});
      for (const auto& [name, blocks] : components.record()) set_field(stand_ins_, name, blocks);
    }
  }

  Passages blocks(const Value& list, const Scope& scope) {
    Passages all;
    for (const Value& each : list.list())
      append(all, deeper(each.place(), [&] { return block(each, scope); }));
    return all;
  }

  Passages read(const Box& box, const Scope& outer, bool side_by_side = false) {
    return deeper(box.place, [&] {
      if (!box.each) return read_once(box, outer);
      std::vector<Passages> parts;
      repeat(box.each->evaluate(outer), box.as, outer, [&](const Scope& scope) {
        Passages part = read_once(box, scope);
        if (!part.empty()) parts.push_back(std::move(part));
      });
      return as_entries(std::move(parts), side_by_side);
    });
  }

 private:
  Passages deeper(const Place& place, const std::function<Passages()>& work) {
    Budget::spend_steps(10);
    if (++depth_ > deepest_nesting)
      throw Error(place, "boxes nest more than 64 deep", "does a component use itself?");
    Passages passages = at_place(place, work);
    --depth_;
    return passages;
  }

  static void repeat(const Value& entries, const std::string& name, const Scope& outer,
                     const std::function<void(const Scope&)>& work) {
    int index = 0;
    for (const Value& entry : entries.list()) {
      Budget::spend_steps(10);
      const Record names{{name, entry}, {"index", ++index}};
      work({&names, &outer});
    }
  }

  Passages block(const Value& source, const Scope& outer) {
    if (source.is_text()) return line_of(markdown_filled(source, outer));
    source.allow_only(
        {"each", "as", "if", "let", "text", "code", "under", "header", "cells", "blocks", "use"});
    Passages passages;
    std::string lines;
    const auto add = [&](const Scope& each) {
      if (!Expression(source.get("if", true)).evaluate(each).truthy()) return;
      const Record names = Bindings(source.get("let", Record{})).evaluate(each);
      const Scope scope{&names, &each};
      if (const Value* inner = source.find("blocks")) {
        append(passages, blocks(*inner, scope));
      } else if (const Value* name = source.find("use")) {
        append(passages, component(Pattern(*name).evaluate(scope).shown(), name->place(), scope));
      } else {
        lines += (lines.empty() ? "" : "\n") + lines_of(source, scope);
      }
    };
    const Value* entries = source.find("each");
    if (entries == nullptr) {
      add(outer);
    } else {
      repeat(Expression(*entries).evaluate(outer), source.get("as", "it").text(), outer, add);
    }
    if (lines.empty()) return passages;
    if (source.find("cells") != nullptr) return {{Sort::lines, table_head(source, outer) + lines}};
    if (entries == nullptr) return line_of(std::move(lines));
    const Sort sort = lines.starts_with("- ") ? Sort::entry : Sort::lines;
    return {{sort, std::move(lines)}};
  }

  static Passages line_of(std::string text) {
    if (text.empty()) return {};
    if (text.starts_with("- ")) return {{Sort::entry, std::move(text)}};
    const Sort sort = text.starts_with('#') ? Sort::heading : Sort::paragraph;
    return {{sort, std::move(text)}};
  }

  static std::string table_head(const Value& source, const Scope& scope) {
    const List& header = source.at("header").list();
    if (header.empty() || header.size() != source.at("cells").list().size())
      throw Error(source.place(), "a table has a `header` for each of its `cells`");
    return fmt::format("{}\n{}\n", table_row(header, scope), table_rule(header.size()));
  }

  std::string lines_of(const Value& source, const Scope& scope) {
    if (const Value* cells = source.find("cells")) return table_row(cells->list(), scope);
    const bool code = source.get("code", false).boolean();
    std::string lines = (code ? "    " : "") + markdown_filled(source.at("text"), scope, code);
    const std::string under = markdown_document(blocks(source.get("under", List{}), scope));
    Budget::spend_bytes(2 * under.size());
    for (const std::string_view line : split(under, "\n")) lines += fmt::format("\n    {}", line);
    return lines;
  }

  Passages component(const std::string& name, const Place& place, const Scope& scope) {
    if (const Value* stand_in = find_field(stand_ins_, name)) return blocks(*stand_in, scope);
    const Box* own = layout_ == nullptr ? nullptr : layout_->components.find(name);
    return read(own != nullptr ? *own : design_.components().at(name, place), scope);
  }

  Passages read_once(const Box& box, const Scope& outer) {
    if (!is_shown(box, outer)) return {};
    const Record names = box.let.evaluate(outer);
    const Scope scope{&names, &outer};
    if (box.kind == Box::Kind::use)
      return component(box.content.evaluate(scope).shown(), box.place, scope);
    if (box.kind == Box::Kind::text) return read_text(box, scope);
    if (box.kind == Box::Kind::image) return read_picture(box, scope);
    if (box.prose) return passages_of(design_.markdown_file(box.content.evaluate(scope)));
    if (Passages table = as_table(columns_of_labels(box, scope)); !table.empty()) return table;
    const bool side_by_side = box.kind == Box::Kind::row || box.kind == Box::Kind::grid;
    std::vector<Passages> parts;
    for (const Box& child : box.children) {
      Passages part = read(child, scope, side_by_side);
      if (!part.empty()) parts.push_back(std::move(part));
    }
    return side_by_side ? across(std::move(parts)) : in_sequence(std::move(parts));
  }

  static void whenever_shown(const Box& box, const Scope& outer,
                             const std::function<void(const Scope&)>& work) {
    const auto once = [&](const Scope& each) {
      if (!is_shown(box, each)) return;
      const Record names = box.let.evaluate(each);
      work({&names, &each});
    };
    at_place(box.place, [&] {
      box.each ? repeat(box.each->evaluate(outer), box.as, outer, once) : once(outer);
    });
  }

  // None, unless the box is a row of columns that hold only short texts.
  std::vector<Cells> columns_of_labels(const Box& row, const Scope& outer) const {
    const auto is_text = [](const Box& box) { return box.kind == Box::Kind::text; };
    const auto holds_texts = [&](const Box& box) {
      return box.kind == Box::Kind::column && std::ranges::all_of(box.children, is_text);
    };
    if (row.kind != Box::Kind::row || !std::ranges::all_of(row.children, holds_texts)) return {};
    std::vector<Cells> columns;
    bool all_labels = true;
    const auto add_cell = [&](const Box& text, const Scope& scope) {
      const Passages cell = read_text(text, scope);
      all_labels = all_labels && (cell.empty() || is_label(cell));
      columns.back().push_back(cell.empty() ? "" : cell.front().text);
    };
    for (const Box& column : row.children) {
      whenever_shown(column, outer, [&](const Scope& within) {
        columns.emplace_back();
        for (const Box& text : column.children)
          whenever_shown(text, within, [&](const Scope& scope) { add_cell(text, scope); });
      });
    }
    return all_labels ? columns : std::vector<Cells>{};
  }

  Passages read_picture(const Box& box, const Scope& scope) const {
    if (names_nothing(box.content, scope)) return {};
    const File& file = design_.pack().image(box.content.evaluate(scope));
    return {{Sort::paragraph,
             markdown_image(file.path, box.alt ? box.alt->evaluate(scope).shown() : "")}};
  }

  Passages read_text(const Box& box, const Scope& scope) const {
    const TextStyle& style = theme_.style(box.style);
    const bool heading = style.role.starts_with('H');
    if (layout_ != nullptr && layout_->flow && numbers_pages(box, scope)) return {};
    const bool bold = style.bold && !heading;
    const bool italic = style.italic && !heading;
    std::string text = box.rich
                           ? markdown_of_phrases(rich_phrases(box.content, scope), bold, italic)
                           : markdown_of_text(box.content, scope, bold, italic);
    if (text.empty()) return {};
    if (!heading) return {{Sort::paragraph, std::move(text)}};
    return {{Sort::heading, std::string(style.role.back() - '0', '#') + " " + text}};
  }

  const Design& design_;
  const Theme& theme_;
  const Layout* layout_;
  Record stand_ins_;  // blocks in place of components
  int depth_ = 0;
};

// The sheet's name comes first, wherever the page has it.
void put_title_first(Passages& passages, const Layout& layout, const Scope& scope) {
  const auto title = std::ranges::find_if(passages, [](const Passage& passage) {
    return passage.kind == Sort::heading && passage.text.starts_with("# ");
  });
  if (title != passages.end()) {
    std::rotate(passages.begin(), title, title + 1);
    return;
  }
  passages.insert(passages.begin(),
                  {Sort::heading, "# " + markdown_escaped(layout.title.evaluate(scope).shown())});
}

}  // namespace

std::string markdown_of(const Design& design, const Theme& theme, const std::string& kind,
                        const std::optional<std::string>& layout_name, const Value& sheet,
                        const Record& job) {
  const Budget budget;
  const Scope paging{&one_page()};
  const Scope colors{&theme.colors(), &paging};
  const Scope values{&design.values(), &colors};
  const Scope options{&job, &values};
  const Scope scope{&sheet.record(), &options};
  const Value definition = markdown_definition(design, kind, layout_name);
  const Layout* layout =
      design.layouts_for(kind).empty()
          ? nullptr
          : &design.layout_on(kind, layout_name, design.paper_for(kind, layout_name));
  MarkdownWriter writer(design, theme, layout, definition);
  if (const Value* blocks = definition.find("blocks"))
    return markdown_document(writer.blocks(*blocks, scope));
  if (layout == nullptr) {
    return markdown_filled("# {default(name, cap(kind) + ' ' + number)}\n\n", scope) +
           markdown_outline(sheet);
  }
  Passages passages;
  for (const SheetPiece& piece : pieces_of(design, *layout, sheet, job)) {
    const Scope own{&piece.sheet.record(), &options};
    append(passages, writer.read(layout->body, own));
    if (layout->two_sided) append(passages, writer.read(*layout->back, own));
  }
  put_title_first(passages, *layout, scope);
  // Steps that are numbered one by one make a list too.
  for (Passage& passage : passages) {
    if (passage.kind == Sort::paragraph && is_numbered(passage.text)) passage.kind = Sort::entry;
  }
  return markdown_document(passages);
}

}  // namespace goblinpress
