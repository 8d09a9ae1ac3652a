#include "markup/markdown.hpp"

#include <fmt/format.h>
#include <md4c-html.h>
#include <md4c.h>

#include <algorithm>
#include <utility>

#include "base/error.hpp"
#include "base/words.hpp"

namespace goblinpress {
namespace {

using BlockKind = TextBlock::Kind;

constexpr std::size_t deepest_blocks = 24;
// As comments after a blank line, breaks end whatever stands straight above them.
constexpr std::string_view page_comment = "<!--\\page-->";
constexpr std::string_view column_comment = "<!--\\column-->";
// Between the lines of a paragraph, until it is known which pictures have a line to themselves.
constexpr std::string_view soft_break = "\r";

std::vector<std::string_view> source_lines(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find('\n'), text.size() - 1) + 1;
    lines.push_back(text.substr(0, end));
    text.remove_prefix(end);
  }
  return lines;
}

// How many lines an editor's settings take at the top.
std::size_t front_matter_lines(const std::vector<std::string_view>& lines) {
  const auto is_fence = [](std::string_view line) { return trimmed(line) == "---"; };
  if (lines.size() < 3 || !is_fence(lines[0]) || lines[1].find(':') == std::string_view::npos)
    return 0;
  const auto end = std::find_if(lines.begin() + 1, lines.end(), is_fence);
  return end == lines.end() ? 0 : end - lines.begin() + 1;
}

// GitHub takes |-|:-:| for the line under a table's head, and md4c wants three dashes a cell.
std::string with_dashes_for_md4c(std::string_view line) {
  if (line.find('|') == std::string_view::npos || !trimmed(line, "|:-> \t\r\n").empty() ||
      trimmed(line).starts_with("- "))
    return std::string(line);
  std::string longer;
  for (const char c : line) longer.append(c == '-' ? 3 : 1, c);
  return longer;
}

// The text as md4c is to see it, and where each line of the file starts in that.
struct PreparedMarkdown {
  explicit PreparedMarkdown(std::string_view source) {
    const std::vector<std::string_view> lines = source_lines(source);
    const std::size_t skipped = front_matter_lines(lines);
    std::string_view fence;  // that opened the block of code that this line is in
    for (std::size_t i = 0; i < lines.size(); ++i) {
      starts.push_back(text.size());
      const std::string_view words = trimmed(lines[i]);
      const bool fences = words.starts_with("```") || words.starts_with("~~~");
      const std::string_view marks =
          fences ? words.substr(0, words.find_first_not_of(words[0])) : "";
      if (fence.empty()) {
        fence = marks;
      } else if (marks == words && marks.starts_with(fence)) {
        fence = {};
      }
      const bool fenced = !fence.empty();
      if (i < skipped) {
        text += '\n';
      } else if (!fenced && (words == "\\page" || words == "\\column")) {
        text.append("\n").append(words == "\\page" ? page_comment : column_comment) += '\n';
        portable += '\n';
      } else {
        text += fenced ? std::string(lines[i]) : with_dashes_for_md4c(lines[i]);
        portable += lines[i];
      }
    }
  }

  std::string text;
  std::vector<std::size_t> starts;
  std::string portable;
};

std::string attribute_text(const MD_ATTRIBUTE& attribute) {
  std::string text;
  for (std::size_t i = 0; attribute.size > 0 && attribute.substr_offsets[i] < attribute.size; ++i) {
    const std::string_view part(attribute.text + attribute.substr_offsets[i],
                                attribute.text + attribute.substr_offsets[i + 1]);
    text += attribute.substr_types[i] == MD_TEXT_ENTITY ? entity_text(part) : std::string(part);
  }
  return text;
}

TextBlock block_for(MD_BLOCKTYPE type, const void* detail) {
  switch (type) {
    case MD_BLOCK_H:
      return {.kind = BlockKind::heading,
              .number = static_cast<int>(static_cast<const MD_BLOCK_H_DETAIL*>(detail)->level)};
    case MD_BLOCK_UL:
      return {.kind = BlockKind::bullets,
              .tight = static_cast<const MD_BLOCK_UL_DETAIL*>(detail)->is_tight != 0};
    case MD_BLOCK_OL: {
      const auto* list = static_cast<const MD_BLOCK_OL_DETAIL*>(detail);
      return {.kind = BlockKind::numbers,
              .number = static_cast<int>(list->start),
              .tight = list->is_tight != 0};
    }
    case MD_BLOCK_TH:
    case MD_BLOCK_TD:
      return {.kind = BlockKind::cell,
              .side = static_cast<TextBlock::Side>(
                  static_cast<const MD_BLOCK_TD_DETAIL*>(detail)->align)};
    case MD_BLOCK_LI:
      return {BlockKind::item};
    case MD_BLOCK_QUOTE:
      return {BlockKind::quote};
    case MD_BLOCK_HR:
      return {BlockKind::rule};
    case MD_BLOCK_CODE:
      return {BlockKind::code};
    case MD_BLOCK_TABLE:
      return {BlockKind::table};
    case MD_BLOCK_TR:
      return {BlockKind::row};
    default:
      return {};
  }
}

// A picture with a line to itself stands between the words before it and those after.
void add_paragraph(std::vector<TextBlock>& blocks, TextBlock whole) {
  const Phrases phrases = std::exchange(whole.phrases, {});
  const auto is_break = [&](std::size_t i) {
    return i >= phrases.size() || phrases[i].text == soft_break;
  };
  const auto stands_alone = [&](std::size_t i) {
    return i < phrases.size() && phrases[i].kind == Phrase::Kind::picture && is_break(i - 1) &&
           is_break(i + 1);
  };
  bool in_words = false;
  for (std::size_t i = 0; i < phrases.size(); ++i) {
    if (is_break(i)) ++whole.line;
    if (is_break(i) && (stands_alone(i - 1) || stands_alone(i + 1))) continue;
    if (stands_alone(i) || !in_words) blocks.push_back(whole);
    in_words = !stands_alone(i);
    if (!in_words) blocks.back().kind = BlockKind::picture;
    blocks.back().phrases.push_back(phrases[i]);
    if (is_break(i)) blocks.back().phrases.back().text = " ";
  }
}

// Nothing in it throws, since md4c is C.
class BlockGatherer {
 public:
  BlockGatherer(const PreparedMarkdown& source, MarkdownFile& file)
      : source_(source), file_(file), open_(1) {}
  static BlockGatherer& of(void* self) { return *static_cast<BlockGatherer*>(self); }

  std::vector<TextBlock> blocks() && { return std::move(open_.front().blocks); }
  int line() const { return line_; }

  int enter(MD_BLOCKTYPE type, const void* detail) {
    if (is_wrapper(type)) return 0;
    close_bare_words();
    in_html_ = type == MD_BLOCK_HTML;
    open_.push_back(block_for(type, detail));
    return open_.size() > deepest_blocks ? -1 : 0;
  }

  void leave(MD_BLOCKTYPE type) {
    if (is_wrapper(type)) return;
    close_bare_words();
    TextBlock block = std::move(open_.back());
    open_.pop_back();
    if (block.line == 0) block.line = line_;
    if (std::exchange(in_html_, false)) return add_html(std::exchange(html_, {}), block.line);
    if (block.kind == BlockKind::paragraph)
      return add_paragraph(open_.back().blocks, std::move(block));
    for (Phrase& phrase : block.phrases) {
      if (phrase.text == soft_break) phrase.text = " ";
    }
    open_.back().blocks.push_back(std::move(block));
  }

  void enter(MD_SPANTYPE type, const void* detail) {
    Phrase look = looks_.back();
    look.bold = look.bold || type == MD_SPAN_STRONG;
    look.italic = look.italic || type == MD_SPAN_EM;
    look.struck = look.struck || type == MD_SPAN_DEL;
    if (type == MD_SPAN_A)
      look.link = attribute_text(static_cast<const MD_SPAN_A_DETAIL*>(detail)->href);
    if (type == MD_SPAN_IMG && look.kind != Phrase::Kind::picture) {
      const auto* image = static_cast<const MD_SPAN_IMG_DETAIL*>(detail);
      note_line(image->src.text);
      look.kind = Phrase::Kind::picture;
      Phrase& picture = open_.back().phrases.emplace_back(look);
      picture.file = attribute_text(image->src);
      picture.caption = attribute_text(image->title);
    }
    looks_.push_back(std::move(look));
  }

  void leave_span() { looks_.pop_back(); }

  void add(MD_TEXTTYPE type, std::string_view text) {
    const bool in_source = note_line(text.data());
    if (in_html_) {
      html_ += text;
    } else if (type == MD_TEXT_HTML) {
      add_tag(text);
    } else if (type == MD_TEXT_BR || type == MD_TEXT_SOFTBR) {
      add_phrase(Phrase::Kind::escaped, type == MD_TEXT_BR ? "\n" : soft_break);
    } else if (type == MD_TEXT_ENTITY) {
      add_phrase(Phrase::Kind::escaped, entity_text(text));
    } else if (type == MD_TEXT_CODE) {
      add_phrase(Phrase::Kind::code, text);
    } else {
      const bool escaped = in_source && text.starts_with(':') &&
                           text.data() != source_.text.data() && *(text.data() - 1) == '\\';
      if (escaped) add_phrase(Phrase::Kind::escaped, ":");
      add_phrase(Phrase::Kind::words, text.substr(escaped ? 1 : 0));
    }
  }

 private:
  static bool is_wrapper(MD_BLOCKTYPE type) {
    return type == MD_BLOCK_DOC || type == MD_BLOCK_THEAD || type == MD_BLOCK_TBODY;
  }

  // Some of the text that md4c gives is its own, and is on no line.
  bool note_line(const char* character) {
    const std::string& text = source_.text;
    if (std::less<>()(character, text.data()) ||
        !std::less<>()(character, text.data() + text.size()))
      return false;
    const auto byte = static_cast<std::size_t>(character - text.data());
    line_ =
        static_cast<int>(std::ranges::upper_bound(source_.starts, byte) - source_.starts.begin());
    for (TextBlock& block : open_) {
      if (block.line == 0) block.line = line_;
    }
    return true;
  }

  // The words of an item in a tight list come with no paragraph around them.
  void close_bare_words() {
    TextBlock& item = open_.back();
    if (item.kind != BlockKind::item) return;
    add_paragraph(item.blocks, {.line = item.line, .phrases = std::exchange(item.phrases, {})});
  }

  void add_phrase(Phrase::Kind kind, std::string_view text) {
    Phrases& phrases = open_.back().phrases;
    Phrase phrase = looks_.back();
    if (phrase.kind == Phrase::Kind::picture) {
      phrases.back().text += text == soft_break ? " " : text;
      return;
    }
    phrase.kind = kind;
    const auto look = [](const Phrase& one) {
      return std::tie(one.kind, one.bold, one.italic, one.struck, one.link);
    };
    if (phrases.empty() || kind == Phrase::Kind::escaped || look(phrases.back()) != look(phrase))
      phrases.push_back(std::move(phrase));
    phrases.back().text += text;
  }

  void add_tag(std::string_view tag) {
    if (tag == "<br>" || tag == "<br/>" || tag == "<br />")
      return add_phrase(Phrase::Kind::escaped, "\n");
    if (tag.starts_with('<') && !tag.starts_with("</") && !tag.starts_with("<!--"))
      leave_out("tag", tag, line_);
  }

  void add_html(const std::string& source, int line) {
    std::string_view html = trimmed(source);
    // Comments on lines that follow one another come as one block.
    while (html.starts_with("<!--") && html.find("-->") != std::string_view::npos) {
      std::vector<TextBlock>& blocks = open_.back().blocks;
      if (html.starts_with(page_comment)) blocks.push_back({BlockKind::page_break, line});
      if (html.starts_with(column_comment)) blocks.push_back({BlockKind::column_break, line});
      html = trimmed(html.substr(html.find("-->") + 3));
    }
    if (!html.empty()) leave_out("whole block from", html, line);
  }

  void leave_out(std::string_view sort, std::string_view html, int line) {
    constexpr std::size_t most_named = 20;
    constexpr std::size_t longest_name = 30;
    if (file_.left_out.size() == most_named) return;
    std::u32string name = decode(html.substr(0, html.find_first_of(" \t\r\n>")));
    name.resize(std::min(name.size(), longest_name));
    const Place place{file_.place.file, line};
    file_.left_out.push_back({place,
                              fmt::format("HTML cannot be set, so the {} {}{} was left out", sort,
                                          encode(name), html.starts_with('<') ? ">" : ""),
                              "write it in Markdown", Code::notice, Severity::warning});
  }

  const PreparedMarkdown& source_;
  MarkdownFile& file_;
  std::vector<TextBlock> open_;
  Phrases looks_{Phrase{}};  // of the spans that are open
  std::string html_;
  bool in_html_ = false;
  int line_ = 1;
};

MD_PARSER gathering_parser() {
  MD_PARSER parser{};
  parser.flags = MD_FLAG_TABLES | MD_FLAG_STRIKETHROUGH | MD_FLAG_PERMISSIVEAUTOLINKS |
                 MD_FLAG_COLLAPSEWHITESPACE;
  parser.enter_block = [](MD_BLOCKTYPE type, void* detail, void* self) {
    return BlockGatherer::of(self).enter(type, detail);
  };
  parser.leave_block = [](MD_BLOCKTYPE type, void* /*detail*/, void* self) {
    return BlockGatherer::of(self).leave(type), 0;
  };
  parser.enter_span = [](MD_SPANTYPE type, void* detail, void* self) {
    return BlockGatherer::of(self).enter(type, detail), 0;
  };
  parser.leave_span = [](MD_SPANTYPE /*type*/, void* /*detail*/, void* self) {
    return BlockGatherer::of(self).leave_span(), 0;
  };
  parser.text = [](MD_TEXTTYPE type, const char* bytes, MD_SIZE size, void* self) {
    return BlockGatherer::of(self).add(type, {bytes, size}), 0;
  };
  return parser;
}

}  // namespace

MarkdownFile read_markdown(std::string_view text, const Place& place) {
  if (text.size() > largest_markdown) {
    throw Error(place, fmt::format("a Markdown file may be at most {} MB", largest_markdown >> 20),
                "split it into chapters");
  }
  const PreparedMarkdown source(text);
  MarkdownFile file{place, {}, {}, std::string(trimmed(source.portable, "\r\n"))};
  BlockGatherer gatherer(source, file);
  const MD_PARSER parser = gathering_parser();
  if (md_parse(source.text.data(), static_cast<MD_SIZE>(source.text.size()), &parser, &gatherer) !=
      0)
    throw Error({place.file, gatherer.line()}, "lists and quotes nest too deep to be set");
  file.blocks = std::move(gatherer).blocks();
  return file;
}

std::string entity_text(std::string_view entity) {
  // md4c keeps HTML's table of entities in its renderer, which gives a paragraph.
  std::string html;
  const auto add = [](const char* bytes, MD_SIZE size, void* out) {
    static_cast<std::string*>(out)->append(bytes, size);
  };
  md_html(entity.data(), static_cast<MD_SIZE>(entity.size()), add, &html, 0, 0);
  constexpr std::string_view open = "<p>";
  const std::string text = html.substr(open.size(), html.rfind("</p>") - open.size());
  for (const auto& [markup, character] : {std::pair("&amp;", "&"), std::pair("&lt;", "<"),
                                          std::pair("&gt;", ">"), std::pair("&quot;", "\"")}) {
    if (text == markup) return character;
  }
  return text.starts_with('&') || !is_utf8(text) ? std::string(entity) : text;
}

}  // namespace goblinpress
