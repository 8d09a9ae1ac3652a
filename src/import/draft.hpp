// An import has three steps. A file is read to grids and lists, those are understood as drafts of
// tables, and the drafts are named and written. Formats that state their odds give drafts at once.
#pragma once

#include <functional>
#include <limits>
#include <variant>

#include "base/value.hpp"
#include "expr/dice.hpp"
#include "import/import.hpp"

namespace goblinpress::importing {

using Texts = std::vector<std::string>;
using Ranges = std::vector<Range>;

constexpr std::size_t most_rows = 100'000;
constexpr int open_start = std::numeric_limits<int>::min();
constexpr int open_end = std::numeric_limits<int>::max();

// Where a table stands in its file, and what is said around it.
struct Origin {
  Texts headings{};  // outermost first, so the last is its title
  int line = 0;
  std::string key{};          // what other tables call it
  std::string dice{};         // named for this very table
  std::string nearby_dice{};  // named above it, and perhaps meant for something else
  Texts notes{};

  std::string title() const { return headings.empty() ? "" : headings.back(); }
};

// From here on, text is as an entry has it: its braces are doubled, and it may hold slots.
struct GridRow {
  Texts cells;
  int line = 0;
  bool bold = false;
};

struct Grid {
  Origin origin{};
  std::vector<GridRow> rows{};
  bool headed = false;  // the syntax makes the first row a header
  char separator = '|';
};

struct Item {
  std::string label;  // its number or range as written, if it has one
  std::string text;
  int line = 0;
};

struct ItemList {
  Origin origin{};
  std::vector<Item> items{};
};

using Block = std::variant<Grid, ItemList>;

struct Row {
  Record fields;
  double weight = 1;
  Ranges ranges{};
  int line = 0;
};

inline Row text_row(Value text, double weight = 1) {
  return {Record{{"text", std::move(text)}}, weight};
}

struct Draft {
  enum class Naming {
    by_title,
    after_file,  // a grammar's symbols are common words, which a recipe's fields would hide
    helper       // holds part of another table's entry, and is not listed
  };

  Origin origin{};
  std::vector<Row> rows{};  // whose weights always hold the odds
  std::string dice{};       // set if each row has one range, and those tile these dice
  std::string odds{};       // as the report words them, if the dice or the weights do not tell
  Texts columns{};          // likewise
  std::string shown_by{};   // the field that stands for an entry with no name or text
  Naming naming = Naming::by_title;
  std::string name{};
};

// One file on its way in.
class Job {
 public:
  Job(const ImportOptions& given, const std::string& file);

  const ImportOptions& options;
  std::vector<Draft> tables;
  Texts notes;
  std::vector<Diagnostic> refusals;

  // An error in the work refuses that table alone.
  void attempt(const Origin& origin, const std::function<void()>& work);
  Place place() const { return {file_}; }
  Error error(int line, std::string message, std::string hint = {}) const;

  // The dice that were asked for, or nothing. To ask is to use the option.
  std::string given_dice();
  bool without_dice();
  void use(std::string_view option_name) { used_.emplace(option_name); }
  void refuse_unused_options() const;

 private:
  std::shared_ptr<const std::string> file_;
  std::set<std::string> used_;
};

}  // namespace goblinpress::importing
