// Foundry VTT's RollTable. It rolls its formula, gives every result whose range holds the total,
// and rolls again if none does. Weights count only where the formula is blank.
#include <fmt/format.h>

#include <algorithm>

#include "base/words.hpp"
#include "expr/expression.hpp"
#include "import/foundry_text.hpp"
#include "import/numbers.hpp"
#include "import/odds.hpp"
#include "import/steps.hpp"
#include "import/text.hpp"

namespace goblinpress::importing {
namespace {

std::string text_at(const Value& record, std::initializer_list<const char*> keys) {
  for (const char* key : keys) {
    const Value value = record.is_record() ? record.get(key, {}) : Value();
    if ((value.is_text() || value.is_number()) && !value.shown().empty()) return value.shown();
  }
  return {};
}

// Each version of Foundry says in its own way that a result is another table.
bool is_table_link(const Value& result) {
  return text_at(result, {"documentUuid"}).find("RollTable.") != nowhere ||
         text_at(result, {"documentCollection", "collection"}) == "RollTable";
}

std::string linked_id(const Value& result) {
  const std::string link = text_at(result, {"documentUuid", "documentId", "resultId"});
  return link.substr(link.rfind('.') + 1);
}

// A number in quotes is that number. Anything else stays, to be refused at its line.
Value as_number(const Value& value) {
  const auto number = value.is_text() ? number_in(value.text()) : std::nullopt;
  return number ? number_value(*number).located(value.place()) : value;
}

Row result_row(const Value& result, FoundryText& cleaner) {
  const auto field = [&](const char* key) { return cleaner.entry(text_at(result, {key})); };
  std::string text = field("text");
  if (text.empty()) text = field("name");
  const std::string description = field("description");
  Row row = text_row(text.empty() ? description : text);
  if (!text.empty() && !description.empty()) row.fields.emplace_back("description", description);
  row.line = result.place().line;
  if (!text_at(result, {"weight"}).empty())
    row.weight = std::max(as_number(result.at("weight")).number(), 0.0);
  const Value range = result.get("range", {});
  const auto given = [](const Value& end) { return !end.shown().empty(); };
  const auto total = [](const Value& end) {
    return as_number(end).integer_between(-1'000'000, 1'000'000);
  };
  if (range.is_list() && range.list().size() == 2 && std::ranges::all_of(range.list(), given))
    row.ranges = {{total(range.list()[0]), total(range.list()[1])}};
  return row;
}

Row together(const std::vector<Row>& rows, const std::set<std::size_t>& held) {
  if (held.size() == 1) return rows[*held.begin()];
  std::map<std::string, std::string> joined;
  for (const std::size_t i : held) {
    for (const auto& [key, text] : rows[i].fields) {
      std::string& all = joined[key];
      all += (all.empty() ? "" : key == "text" ? ", " : " ") + text.text();
      if (all.size() > longest_text)
        throw Error("results that overlap come to more than 64 KB of text");
    }
  }
  Row row = text_row(joined["text"]);
  if (joined.contains("description")) row.fields.emplace_back("description", joined["description"]);
  row.line = rows[*held.begin()].line;
  return row;
}

// A row for each stretch of totals that gives the same results.
void join_overlaps(Draft& draft) {
  std::map<int, std::vector<std::size_t>> changes;
  for (std::size_t i = 0; i < draft.rows.size(); ++i) {
    const Range range = draft.rows[i].ranges[0];
    changes[range.least].push_back(i);
    changes[range.most + 1].push_back(i);
  }
  std::vector<Row> rows;
  std::set<std::size_t> held;
  std::size_t shared = 0;
  for (auto change = changes.begin(); change != changes.end(); ++change) {
    for (const std::size_t i : change->second) {
      if (held.erase(i) == 0) held.insert(i);
    }
    if (held.empty()) continue;
    shared += held.size() - 1;
    if (shared > most_rows) throw Error("too many of its ranges overlap");
    rows.emplace_back(together(draft.rows, held)).ranges = {
        {change->first, std::next(change)->first - 1}};
  }
  if (shared == 0) return;
  draft.rows = std::move(rows);
  draft.origin.notes.emplace_back("results whose ranges overlap come up together, as in Foundry");
}

void settle_formula(Draft& draft, std::string formula, Job& job) {
  const std::size_t before = draft.rows.size();
  std::erase_if(draft.rows, [](const Row& row) {
    return row.ranges.empty() || row.ranges[0].least > row.ranges[0].most;
  });
  if (draft.rows.size() < before)
    draft.origin.notes.push_back(fmt::format("left out {} with no range, which Foundry never draws",
                                             counted(before - draft.rows.size(), "result")));
  join_overlaps(draft);
  const std::string given = job.given_dice();
  const std::string closed = fmt::format("{}", fmt::join(split(lower(formula), " "), ""));
  const bool digits = closed == "1d6*10+1d6" || closed == "(1d6*10)+1d6" || closed == "d6*10+d6" ||
                      closed == "10*1d6+1d6";
  if (!given.empty() || digits) formula = given.empty() ? "d66" : given;
  const auto fixed = parsed<int>(formula);
  const auto ways =
      fixed ? Ways{{*fixed, 1}}
            : ways_to_roll(formula, digits || !given.empty() ? D66::digits : D66::one_die);
  if (!ways)
    throw Error(fmt::format("cannot work out the odds of the formula {}", cited(formula)),
                fmt::format("name the dice with {}", option_name("dice")));
  const Fit fit = fit_to(ranges_of(draft), formula, *ways);
  take_odds(draft, fit);
  if (!fit.tiles())
    draft.origin.notes.push_back(fit.fault +
                                 "; as in Foundry, a total with no result is rolled again, and a "
                                 "result with no total never comes up");
}

// The key of the table that a result draws from, if it does.
std::optional<std::string> inner_table(const Value& result,
                                       const std::map<std::string, std::string>& keys) {
  if (const auto found = keys.find("id " + linked_id(result)); found != keys.end())
    return found->second;
  return is_table_link(result) ? std::optional(text_at(result, {"text", "name"})) : std::nullopt;
}

void read_table(const Value& table, const std::map<std::string, std::string>& keys, Draft draft,
                Job& job) {
  FoundryText cleaner;
  bool pictures = false;
  for (const Value& result : table.at("results").list()) {
    Row& row = draft.rows.emplace_back(result_row(result, cleaner));
    const auto inner = inner_table(result, keys);
    if (inner) row.fields = text_row("{" + reference(*inner) + "}").fields;
    cleaner.links += !inner && !linked_id(result).empty() ? 1 : 0;
    pictures = pictures || result.get("img", {}).truthy();
  }
  const auto note = [&](bool due, std::string what) {
    if (due) draft.origin.notes.push_back(std::move(what));
  };
  note(cleaner.links > 0, "kept only the words of " + counted(cleaner.links, "link"));
  note(cleaner.nameless_links > 0,
       fmt::format("left out {} with no words but an id", counted(cleaner.nameless_links, "link")));
  note(pictures, "left out the results' pictures");
  note(table.get("description", {}).truthy(), "left out the table's description");
  note(table.get("replacement", true) == Value(false),
       "it draws without replacement; add deal = true for the like");

  const std::string formula = plain_formula(text_at(table, {"formula"}));
  const auto ranged = [](const Row& row) { return !row.ranges.empty(); };
  const auto weighed = [](const Value& result) { return result.find("weight") != nullptr; };
  if (std::ranges::any_of(draft.rows, ranged) && !job.without_dice()) {
    if (!formula.empty() || job.options.dice) {
      settle_formula(draft, formula, job);
    } else if (std::ranges::none_of(table.at("results").list(), weighed) &&
               table.find("formula") == nullptr) {
      // Written by hand, since Foundry gives both.
      settle_ranges(draft, job);
    } else {
      draft.odds = "by weight, as its formula is blank";
    }
  }
  job.tables.push_back(std::move(draft));
}

}  // namespace

bool is_foundry(const Value& table) {
  const Value* results = table.is_record() ? table.find("results") : nullptr;
  if (results == nullptr || !results->is_list() ||
      !std::ranges::all_of(results->list(), &Value::is_record))
    return false;
  const auto has_words = [](const Value& result) {
    return !text_at(result, {"text", "name", "description"}).empty();
  };
  return table.find("formula") != nullptr || std::ranges::all_of(results->list(), has_words);
}

void read_foundry(const List& tables, Job& job) {
  // A table that was exported has lost its id, so a link to it may have to go by its name.
  std::map<std::string, std::string> keys;
  for (std::size_t i = 0; i < tables.size(); ++i) {
    const std::string name = text_at(tables[i], {"name"});
    const std::string key =
        keys.try_emplace("named " + name, name).second ? name : fmt::format("{} {}", name, i + 1);
    keys[fmt::format("number {}", i)] = key;
    if (const std::string id = text_at(tables[i], {"_id"}); !id.empty()) keys["id " + id] = key;
  }
  for (std::size_t i = 0; i < tables.size(); ++i) {
    Draft draft{{{as_entry(shortened(text_at(tables[i], {"name"}), 200))},
                 tables[i].place().line,
                 keys[fmt::format("number {}", i)]}};
    job.attempt(Origin(draft.origin), [&] { read_table(tables[i], keys, std::move(draft), job); });
  }
}

}  // namespace goblinpress::importing
