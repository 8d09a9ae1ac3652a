// Inspiration Pad Pro's generators: "Table: name", then commands and items.
#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/words.hpp"
#include "import/numbers.hpp"
#include "import/odds.hpp"
#include "import/script.hpp"
#include "import/steps.hpp"
#include "import/text.hpp"

namespace goblinpress::importing {
namespace {

// What stands before a line's first colon, and after it.
std::pair<std::string_view, std::string_view> at_colon(std::string_view line) {
  const std::size_t colon = line.find(':');
  if (colon == nowhere) return {{}, line};
  return {trimmed(line.substr(0, colon)), trimmed(line.substr(colon + 1))};
}

class PadScript : public Script {
 public:
  using Script::Script;

 private:
  std::string after_backslash(char c) override {
    if (c == 'a' || c == 'A') return std::string(c == 'a' ? small_article : large_article);
    if (c == 'z') return {};
    return c == 'n' || c == 't' || c == '_' ? " " : escaped({&c, 1});
  }

  std::optional<std::string> curly(std::string_view inner) override {
    const auto expression = formula_expression(inner.substr(inner.starts_with('!') ? 1 : 0));
    return expression ? std::optional("{" + *expression + "}") : std::nullopt;
  }

  std::optional<std::string> square(std::string_view inner) override {
    if (inner.starts_with('@') || inner.starts_with('!')) return table_roll(inner);
    if (!inner.starts_with('|')) return std::nullopt;
    std::vector<Row> rows;
    for (const std::string_view each : split_outside_brackets(inner.substr(1), '|'))
      rows.push_back(text_row(piece(each)));
    return choice(std::move(rows));
  }

  // "@3 Hat >> upper >> implode".
  std::optional<std::string> table_roll(std::string_view inner) {
    static const std::map<std::string, std::string_view> filters{
        {"upper", " | upper"}, {"lower", " | lower"}, {"proper", " | lower | title"}};
    const auto stages = split(inner.substr(1), ">");
    if (stages.empty() || stages.size() > 16) return std::nullopt;
    std::string_view name = trimmed(stages[0]);
    const std::string_view count =
        name.substr(0, name.starts_with('{') ? name.find('}') + 1 : name.find(' '));
    const bool counts =
        count.size() < name.size() && (parsed<int>(count) || count.starts_with('{'));
    const auto times =
        counts
            ? formula_expression(count.starts_with('{') ? count.substr(1, count.size() - 2) : count)
            : std::nullopt;
    if (times) name = trimmed(name.substr(count.size()));
    if (name.empty() || name.find_first_of("[{=") != nowhere) return std::nullopt;
    if (inner[0] == '!')
      note(fmt::format(
          "a pick from {} as a deck is an ordinary roll here; add deal = true for the like",
          cited(name)));
    std::string expression = reference(lower(name));
    std::string between = " ";
    for (std::size_t i = 1; i < stages.size(); ++i) {
      const std::string filter = lower(trimmed(stages[i]));
      if (filters.contains(filter)) {
        expression += filters.at(filter);
      } else if (filter == "implode" || filter.starts_with("implode ")) {
        between =
            filter == "implode" ? ", " : stages[i].substr(stages[i].find_first_not_of(" \t") + 8);
      } else {
        note(fmt::format("left out the filter {}", cited(filter)));
      }
    }
    return "{" + (times ? repeated(expression, *times, between) : expression) + "}";
  }
};

struct PadTable {
  Origin origin;
  std::string type{};
  std::string otherwise{};
  std::vector<Item> lines{};
};

// A total that no row has gives the default, or nothing.
void settle_lookup(Draft& draft, const std::string& otherwise, Job& job) {
  if (draft.origin.dice.empty() || job.options.dice) return settle_ranges(draft, job);
  const auto ways = ways_to_roll(draft.origin.dice, D66::one_die);
  if (!ways)
    throw Error(fmt::format("cannot work out the odds of {}", cited(draft.origin.dice)),
                fmt::format("name the dice with {}", option_name("dice")));
  Ways left = *ways;
  for (const Row& row : draft.rows) {
    for (const Range range : row.ranges) claim(left, range);
  }
  const Fit fit = fit_to(ranges_of(draft), draft.origin.dice, *ways);
  take_odds(draft, fit);
  if (!left.empty())
    draft.rows.push_back(text_row(otherwise, share_of(left, {open_start, open_end})));
  if (!fit.tiles())
    draft.origin.notes.push_back(fit.fault +
                                 "; the first row that has a total is taken, or else the default");
}

void add_table(const PadTable& table, PadScript& script, Job& job) {
  Draft draft{table.origin};
  const bool lookup = table.type == "lookup" || (table.type.empty() && !table.origin.dice.empty());
  for (const auto& [label, line, number] : table.lines) {
    const auto [before, after] = at_colon(line);
    const Ranges rolls = rolls_in(before);
    const auto weight = number_in(before);
    const bool keyed = table.type == "dictionary" && !before.empty();
    if (lookup && rolls.empty())
      throw job.error(number, cited(line) + " has no roll", "start it like 2-4:");
    Row& row = draft.rows.emplace_back(
        text_row(script.entry(keyed || weight || !rolls.empty() ? after : line)));
    row.line = number;
    row.ranges = rolls;
    if (keyed) {
      row.fields.emplace_back("key", as_entry(before));
    } else if (weight) {
      row.weight = std::max(*weight, 0.0);
    }
  }
  if (!draft.rows.empty() && (lookup || has_wide_range(ranges_of(draft))))
    settle_lookup(draft, script.entry(table.otherwise), job);
  job.tables.push_back(std::move(draft));
}

// Without comments, and with each line that ends in & joined to the next.
std::vector<Item> pad_lines(std::string_view text) {
  std::vector<Item> lines;
  int number = 0;
  bool runs_on = false;
  for (std::string_view line : lines_in(text)) {
    ++number;
    line = trimmed(line);
    if (line.empty() || line.starts_with('#') || line.starts_with(';') || line.starts_with("//"))
      continue;
    if (!runs_on) lines.push_back({{}, {}, number});
    runs_on = line.ends_with('&');
    lines.back().text += line.substr(0, line.size() - (runs_on ? 1 : 0));
  }
  return lines;
}

bool is_other_command(std::string_view word) {
  return is_one_of(word, "set define use prompt header footer maxreps formatting title shuffle");
}

}  // namespace

bool is_inspiration_pad(std::string_view text) {
  const auto lines = pad_lines(text);
  const auto first = std::ranges::find_if_not(
      lines, [](const Item& line) { return is_other_command(at_colon(line.text).first); });
  if (first == lines.end() || lower(at_colon(first->text).first) != "table") return false;
  // A page from a book may be headed "Table: Hats" too, over rows such as "1-2 Cap".
  const auto pasted = [](const Item& line) {
    const std::string_view word =
        std::string_view(line.text).substr(0, line.text.find_first_of(" \t"));
    return word.find(':') == nowhere && !rolls_in(word).empty();
  };
  return std::ranges::count_if(lines, pasted) * 2 < std::ssize(lines) - 1 ||
         text.find("[@") != nowhere;
}

void read_inspiration_pad(std::string_view text, Job& job) {
  std::vector<PadTable> tables;
  bool within = false;
  for (const Item& line : pad_lines(text)) {
    const auto [before, value] = at_colon(line.text);
    const std::string command = before.size() < 20 ? lower(before) : "";
    if (command == "table") {
      tables.push_back({{{as_entry(shortened(value, 200))}, line.line, lower(value)}});
      within = true;
    } else if (is_one_of(line.text, "endtable")) {
      within = false;
    } else if (!within || is_other_command(command)) {
      job.notes.push_back(fmt::format("left out {} on line {}", cited(line.text), line.line));
    } else if (command == "roll") {
      tables.back().origin.dice = lower(value);
    } else if (command == "type") {
      tables.back().type = lower(value);
    } else if (command == "default") {
      tables.back().otherwise = value;
    } else {
      tables.back().lines.push_back(line);
    }
  }
  PadScript script(job);
  for (const PadTable& table : tables)
    job.attempt(table.origin, [&] { add_table(table, script, job); });
  script.finish();
}

}  // namespace goblinpress::importing
