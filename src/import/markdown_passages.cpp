// Gathers Markdown's passages through md4c. Nothing here throws, since md4c is C.
#include <md4c.h>

#include <utility>

#include "import/markdown.hpp"
#include "import/text.hpp"
#include "markup/markdown.hpp"

namespace goblinpress::importing {
namespace {

class PassageGatherer {
 public:
  using Kind = Passage::Kind;

  explicit PassageGatherer(const MarkdownSource& source) : source_(source) {}
  static PassageGatherer& of(void* self) { return *static_cast<PassageGatherer*>(self); }

  MarkdownPassages found;

  void enter(MD_BLOCKTYPE type, const void* detail) {
    if (type == MD_BLOCK_UL || type == MD_BLOCK_OL)
      return open_list(type == MD_BLOCK_OL ? static_cast<const MD_BLOCK_OL_DETAIL*>(detail)
                                           : nullptr);
    if (type == MD_BLOCK_CODE || type == MD_BLOCK_HTML) {
      ++found.others;
      skipping_ = true;
    } else if (type == MD_BLOCK_TABLE) {
      open(Kind::table);
    } else if (type == MD_BLOCK_TR || type == MD_BLOCK_LI) {
      top().rows.push_back({Texts(type == MD_BLOCK_LI ? 1 : 0), 0, true});
    } else if (type == MD_BLOCK_TD || type == MD_BLOCK_TH) {
      row().cells.emplace_back();
    } else if (type == MD_BLOCK_H || type == MD_BLOCK_P) {
      open_prose(type == MD_BLOCK_H
                     ? static_cast<int>(static_cast<const MD_BLOCK_H_DETAIL*>(detail)->level)
                     : 0);
    }
  }

  void leave(MD_BLOCKTYPE type) {
    skipping_ = false;
    const bool prose = (type == MD_BLOCK_H || type == MD_BLOCK_P) && top().kind != Kind::list;
    if (prose || type == MD_BLOCK_TABLE || type == MD_BLOCK_UL || type == MD_BLOCK_OL)
      open_.pop_back();
  }

  void enter(MD_SPANTYPE type) {
    if (type == MD_SPAN_STRONG) ++strong_;
    if (type == MD_SPAN_CODE || type == MD_SPAN_WIKILINK) span_start_.push_back(text().size());
    const bool link = type == MD_SPAN_A || type == MD_SPAN_IMG || type == MD_SPAN_WIKILINK;
    if (link && (top().kind == Kind::table || top().kind == Kind::list)) ++found.links;
    in_code_ = type == MD_SPAN_CODE;
  }

  void leave(MD_SPANTYPE type, const void* detail) {
    if (type == MD_SPAN_STRONG) --strong_;
    if (type != MD_SPAN_CODE && type != MD_SPAN_WIKILINK) return;
    in_code_ = false;
    const std::string inner = text().substr(span_start_.back());
    text().erase(span_start_.back());
    span_start_.pop_back();
    if (type == MD_SPAN_CODE) {
      text() += code_entry(inner);
      return;
    }
    const MD_ATTRIBUTE& target = static_cast<const MD_SPAN_WIKILINK_DETAIL*>(detail)->target;
    if (text().ends_with('!')) text().pop_back();
    const bool labelled =
        inner.find("\\|") == nowhere && inner != escaped({target.text, target.size});
    text() += labelled ? inner : wiki_words(inner);
  }

  void add(MD_TEXTTYPE type, std::string_view more) {
    if (skipping_ || open_.empty()) return;
    if (row().line == 0) {
      row().line = source_.line_of(more.data());
      if (numbered_.contains(open_.back())) {
        top().numbers.resize(top().rows.size());
        top().numbers.back() = source_.number_before(more.data());
      }
    }
    if (type == MD_TEXT_BR || type == MD_TEXT_SOFTBR) {
      text() += '\n';
    } else if (type == MD_TEXT_HTML) {
      text() += more.starts_with("<br") ? " " : "";
    } else {
      text() +=
          in_code_ ? std::string(more) : escaped(type == MD_TEXT_ENTITY ? entity_text(more) : more);
      row().bold = row().bold && (strong_ > 0 || trimmed(more).empty() || trimmed(more) == ":");
    }
  }

 private:
  Passage& top() { return found.passages[open_.back()]; }
  GridRow& row() { return top().rows.back(); }
  std::string& text() { return row().cells.back(); }

  Passage& open(Kind kind) {
    open_.push_back(found.passages.size());
    return found.passages.emplace_back(Passage{kind});
  }

  void open_list(const MD_BLOCK_OL_DETAIL* numbered) {
    const std::string parent = open_.empty() ? "" : tidied(shortened(text(), 200));
    Passage& list = open(Kind::list);
    list.level = static_cast<int>(open_.size()) - 1;
    list.parent = parent;
    if (numbered == nullptr) return;
    list.start = static_cast<int>(numbered->start);
    numbered_.insert(open_.back());
  }

  // Within an item, it is more of that item.
  void open_prose(int heading_level) {
    if (!open_.empty()) {
      text() += text().empty() ? "" : "\n";
      return;
    }
    Passage& prose = open(heading_level > 0 ? Kind::heading : Kind::paragraph);
    prose.level = heading_level;
    prose.rows.push_back({Texts(1), 0, true});
  }

  const MarkdownSource& source_;
  std::vector<std::size_t> open_;
  std::set<std::size_t> numbered_;
  std::vector<std::size_t> span_start_;
  int strong_ = 0;
  bool in_code_ = false;
  bool skipping_ = false;
};

}  // namespace

MarkdownPassages passages_in(const MarkdownSource& source) {
  MD_PARSER parser{};
  parser.flags = MD_FLAG_TABLES | MD_FLAG_WIKILINKS | MD_FLAG_TASKLISTS;
  parser.enter_block = [](MD_BLOCKTYPE type, void* detail, void* self) {
    return PassageGatherer::of(self).enter(type, detail), 0;
  };
  parser.leave_block = [](MD_BLOCKTYPE type, void* /*detail*/, void* self) {
    return PassageGatherer::of(self).leave(type), 0;
  };
  parser.enter_span = [](MD_SPANTYPE type, void* /*detail*/, void* self) {
    return PassageGatherer::of(self).enter(type), 0;
  };
  parser.leave_span = [](MD_SPANTYPE type, void* detail, void* self) {
    return PassageGatherer::of(self).leave(type, detail), 0;
  };
  parser.text = [](MD_TEXTTYPE type, const char* bytes, MD_SIZE size, void* self) {
    return PassageGatherer::of(self).add(type, {bytes, size}), 0;
  };
  PassageGatherer gatherer(source);
  if (md_parse(source.text().data(), static_cast<MD_SIZE>(source.text().size()), &parser,
               &gatherer) != 0)
    throw Error("the Markdown could not be read");
  return std::move(gatherer.found);
}

}  // namespace goblinpress::importing
