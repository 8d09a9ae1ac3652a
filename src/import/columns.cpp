// A column's cells as fields, as weights, or as one of two dice.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/words.hpp"
#include "import/grid_body.hpp"
#include "import/numbers.hpp"
#include "import/steps.hpp"
#include "import/text.hpp"

namespace goblinpress::importing {
namespace {

char decimal_mark(const Column& column, const GridBody& body, Texts& notes) {
  const NumberStyle style = number_style(column.cells, body.separator);
  // A point before three digits is seldom anything but decimals.
  if (!style.doubt.empty() && (style.point == ',' || style.doubt.find(',') != nowhere))
    notes.push_back(
        fmt::format("read {} in {} as {}; write it without marks between thousands if it is not",
                    cited(style.doubt), column.called(),
                    number_value(weight_in(style.doubt, style.point).value_or(0)).shown()));
  return style.point;
}

// "+2" and "1,000" are numbers among their like. "007" and a main text keep their spelling.
List values_in(const Column& column, const GridBody& body, bool is_text, Texts& notes) {
  const char point = column.numeric() && !is_text ? decimal_mark(column, body, notes) : '.';
  List values;
  values.reserve(column.cells.size());
  for (const std::string& cell : column.cells) {
    const bool padded = cell.size() > 1 && cell[0] == '0' && is_digit(cell[1]);
    const auto number =
        column.numeric() && !is_text && !padded ? number_in(cell, point) : std::nullopt;
    values.push_back(number ? number_value(*number) : typed(cell));
  }
  return values;
}

// One that a slot can name.
std::string key_for(const Column& column) {
  if (as_typed(column.heading).empty()) return fmt::format("column_{}", column.number);
  const std::string key = field_key(column.heading);
  return table_name(key) == key ? key : "column_" + key;
}

// In a cross table, the column under "1-2" is found by either roll.
Texts keys_for(const Column& column) {
  constexpr int widest = 100;
  const Ranges rolls = rolls_in(column.heading);
  if (rolls.size() != 1 || rolls[0].least == open_start || rolls[0].most == open_end ||
      rolls[0].most - rolls[0].least >= widest)
    return {key_for(column)};
  Texts keys;
  for (int result = rolls[0].least; result <= rolls[0].most; ++result)
    keys.push_back(std::to_string(result));
  return keys;
}

void add_field(Draft& draft, const std::string& key, const List& values) {
  for (std::size_t i = 0; i < values.size(); ++i) draft.rows[i].fields.emplace_back(key, values[i]);
}

// Foundry's importer writes a description after ###.
void split_descriptions(Draft& draft) {
  for (Row& row : draft.rows) {
    const Value text = row.fields[0].second;
    const std::size_t mark = text.is_text() ? text.text().find("###") : nowhere;
    if (mark == nowhere || find_field(row.fields, "description") != nullptr) continue;
    row.fields[0].second = tidied(text.text().substr(0, mark));
    row.fields.emplace_back("description", tidied(text.text().substr(mark + 3)));
  }
}

bool is_running_total(const std::vector<std::optional<double>>& weights) {
  return weights.size() > 2 && weights.back() == 100 && weights.front() > 0 &&
         std::ranges::adjacent_find(weights, std::greater_equal<>()) == weights.end();
}

// A list has each entry once, with no holes, and lists side by side are of like stuff.
bool could_be_a_list(const Column& column) {
  const auto end = column.cells.begin() + static_cast<std::ptrdiff_t>(column.filled);
  const std::set<std::string_view> different(column.cells.begin(), end);
  return !column.numeric() && std::none_of(column.cells.begin(), end, is_blank) &&
         different.size() * 4 > column.filled * 3 &&
         !is_one_of(column.heading,
                    "description text effect effects rule rules note notes details");
}

}  // namespace

std::vector<std::optional<double>> weights_in(const Column& column, const GridBody& body,
                                              Texts& notes, const Job& job) {
  const char point = decimal_mark(column, body, notes);
  std::vector<std::optional<double>> weights;
  bool percent =
      column.heading.find('%') != nowhere || is_one_of(column.heading, "percent percentage");
  double total = 0;
  for (const std::string& cell : column.cells) {
    const auto weight = weight_in(cell, point);
    if (!is_blank(cell) && (!weight || *weight < 0))
      throw job.error(body.lines[weights.size()], fmt::format("{} is not a weight", cited(cell)),
                      fmt::format("give a number from 0 up, or {} none to keep {} as a field",
                                  option_name("weights"), column.called()));
    percent = percent || cell.ends_with('%');
    total += weight.value_or(0);
    weights.push_back(weight);
  }
  if (!percent || std::abs(total - 100) <= 1 || std::abs(total - 1) <= .01) return weights;
  if (is_running_total(weights) && !job.options.weights) {
    for (std::size_t i = weights.size() - 1; i > 0; --i) *weights[i] -= *weights[i - 1];
    notes.push_back(
        fmt::format("took {} for a running total, since it climbs to 100; {} {} takes it as it is",
                    column.called(), option_name("weights"), column.number));
  } else {
    notes.push_back(
        fmt::format("{} adds up to {:g}%, so the rows share the whole in those proportions",
                    column.called(), total));
  }
  return weights;
}

Fit fit_two_dice(const GridBody& body, const Places& keys) {
  const Column& first = body.columns[keys[0]];
  const Column& second = body.columns[keys[1]];
  std::vector<Ranges> rolls = first.rolls;
  for (std::size_t i = 0; i < rolls.size(); ++i) {
    if (i > 0 && first.cells[i].empty()) rolls[i] = rolls[i - 1];
    if (rolls[i].empty() || (second.rolls[i].empty() && !is_blank(second.cells[i])))
      return {
          {}, {}, false, cited((rolls[i].empty() ? first : second).cells[i]) + " is not a roll", i};
  }
  return fit_to_two(rolls, dice_in(first.heading), second.rolls, dice_in(second.heading));
}

Draft draft_with_fields(const GridBody& body, Places fields, bool as_text) {
  const auto headed = [&](std::string_view word) {
    return std::ranges::any_of(
        fields, [&](std::size_t i) { return is_one_of(body.columns[i].heading, word); });
  };
  const auto chief = std::ranges::min_element(fields, {}, [&](std::size_t i) {
    const Column& column = body.columns[i];
    return std::tuple(column.numeric() || !column.rolls.empty(), !names_a_result(column.heading),
                      parse_dice(column.cells[0]).has_value());
  });
  const std::size_t chief_place = *chief;
  as_text = fields.size() == 1 ||
            (!headed("text") && (as_text || body.columns[chief_place].heading.empty()));
  if (as_text) std::rotate(fields.begin(), chief, chief + 1);

  Draft draft{body.origin, std::vector<Row>(body.lines.size())};
  for (std::size_t i = 0; i < draft.rows.size(); ++i) {
    draft.rows[i].line = body.lines[i];
    draft.rows[i].fields.reserve(fields.size());
  }
  std::set<std::string> used;
  for (const std::size_t place : fields) {
    const Column& column = body.columns[place];
    const bool is_text = as_text && place == chief_place;
    const List values = values_in(column, body, is_text, draft.origin.notes);
    Texts keys = is_text ? Texts{"text"} : keys_for(column);
    for (std::string& key : keys) {
      // A name would be shown in place of the text.
      if (as_text && key == "name") key = "column_name";
      while (!used.insert(key).second) key += "_";
      add_field(draft, key, values);
    }
    if (place == chief_place && !as_text && !headed("name text") && table_name(keys[0]) == keys[0])
      draft.shown_by = keys[0];
    draft.columns.push_back(fmt::format("{} as {}", column.called(), fmt::join(keys, " and ")));
  }
  if (as_text) split_descriptions(draft);
  return draft;
}

bool holds_records(const GridBody& body) {
  const auto& columns = body.columns;
  if (!std::ranges::all_of(columns, could_be_a_list)) return true;
  const auto named = std::ranges::find_if(columns, [](const Column& column) {
    return is_one_of(column.heading, "name title item result entry id");
  });
  const auto full = [&](const Column& column) { return column.filled == body.lines.size(); };
  // Obsidian rolls a whole row of a table that has an id.
  return (named != columns.end() && full(*named)) || !body.origin.key.empty();
}

}  // namespace goblinpress::importing
