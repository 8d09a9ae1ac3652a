#include "import/keyed.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "import/numbers.hpp"
#include "import/text.hpp"

namespace goblinpress::importing {
namespace {

// Columns that give odds, and the results that they share.
struct Group {
  Places keys;
  Places results;
};

// Keys stand before their results or after them, as the first column shows.
std::vector<Group> groups_in(const GridBody& body, const Places& keys) {
  std::vector<Group> groups(1);
  const bool keys_lead = keys[0] == 0;
  for (std::size_t i = 0; i < body.columns.size(); ++i) {
    const bool key = std::ranges::count(keys, i) > 0;
    const bool complete = !groups.back().keys.empty() && !groups.back().results.empty();
    if (complete && key == keys_lead) groups.emplace_back();
    (key ? groups.back().keys : groups.back().results).push_back(i);
  }
  if (const Group last = groups.back(); last.keys.empty() || last.results.empty()) {
    groups.pop_back();
    groups.back().keys.insert(groups.back().keys.end(), last.keys.begin(), last.keys.end());
    groups.back().results.insert(groups.back().results.end(), last.results.begin(),
                                 last.results.end());
  }
  return groups;
}

// The rest of a table that was set in several columns shares no result with its start.
bool continues(const Draft& start, const Draft& rest) {
  if (start.rows.empty() || rest.rows.empty() || rest.rows[0].ranges.empty() ||
      start.origin.dice != rest.origin.dice)
    return false;
  std::set<int> starts;
  for (const Row& row : start.rows) starts.insert(row.ranges[0].least);
  return std::ranges::none_of(rest.rows,
                              [&](const Row& row) { return starts.contains(row.ranges[0].least); });
}

void take_weights(Draft& draft, const Column& column, bool shared, const GridBody& body,
                  const Job& job) {
  const auto weights = weights_in(column, body, draft.origin.notes, job);
  std::vector<Row> kept;
  std::size_t blanks = 0;
  for (std::size_t i = 0; i < weights.size(); ++i) {
    if (!weights[i] && (shared || is_empty(draft.rows[i]))) continue;
    blanks += weights[i] ? 0 : 1;
    kept.emplace_back(std::move(draft.rows[i])).weight = weights[i].value_or(1);
  }
  if (blanks > 0)
    draft.origin.notes.push_back(
        fmt::format("gave a weight of 1 to {} with none", counted(blanks, "row")));
  draft.rows = std::move(kept);
}

void append_rows(Draft& start, Draft rest) {
  const Record first = start.rows[0].fields;
  for (Row& row : rest.rows) {
    for (std::size_t i = 0; i < first.size() && first.size() == row.fields.size(); ++i)
      row.fields[i].first = first[i].first;
    start.rows.push_back(std::move(row));
  }
}

std::vector<Draft> drafts_in(const GridBody& body, const Group& group, bool rolled,
                             const Job& job) {
  const bool shared = group.keys.size() > 1;
  std::vector<Draft> drafts;
  for (const std::size_t key : group.keys) {
    const Column& column = body.columns[key];
    for (Draft& draft : drafts_of(body, group.results, job)) {
      rolled ? take_rolls(draft, column, shared, job)
             : take_weights(draft, column, shared, body, job);
      draft.columns.insert(draft.columns.begin(),
                           column.called() + (rolled ? " as rolls" : " as weights"));
      if (shared) add_subtitle(draft, column.heading);
      drafts.push_back(std::move(draft));
    }
  }
  return drafts;
}

}  // namespace

void add_subtitle(Draft& draft, const std::string& subtitle) {
  Texts& headings = draft.origin.headings;
  if (headings.empty()) headings.emplace_back();
  headings.back() = tidied(headings.back() + " " + subtitle);
}

bool is_empty(const Row& row) {
  return std::ranges::all_of(row.fields,
                             [](const auto& field) { return field.second == Value(""); });
}

std::vector<Draft> drafts_of(const GridBody& body, const Places& results, const Job& job) {
  std::vector<Draft> drafts;
  if (job.options.columns && results.size() > 1) {
    for (const std::size_t place : results)
      add_subtitle(drafts.emplace_back(draft_with_fields(body, {place}, true)),
                   body.columns[place].heading);
    return drafts;
  }
  Draft& draft = drafts.emplace_back(draft_with_fields(body, results, true));
  const auto wordy = [&](std::size_t place) { return !body.columns[place].numeric(); };
  if (results.size() > 1 && !job.options.records && std::ranges::all_of(results, wordy))
    draft.origin.notes.push_back(fmt::format(
        "one roll gives a whole row; {} makes a table of each column", option_name("columns")));
  return drafts;
}

void take_rolls(Draft& draft, const Column& column, bool shared, const Job& job) {
  for (std::size_t i = 0; i < draft.rows.size(); ++i) {
    const std::string& cell = column.cells[i];
    Row& row = draft.rows[i];
    row.ranges = column.rolls[i];
    if (!row.ranges.empty() || (is_blank(cell) && (shared || !cell.empty() || is_empty(row))))
      continue;
    if (looks_like_date(cell))
      throw job.error(
          row.line,
          fmt::format(
              "the roll {} is a date: a spreadsheet has turned ranges such as 1-2 into dates",
              cited(cell)),
          "format that column as text, and type its ranges again");
    throw job.error(
        row.line,
        cell.empty() ? fmt::format("{} has no roll", cited(row.fields[0].second.shown()))
                     : cited(cell) + " is not a roll",
        fmt::format("write it like 7, 2-4 or 12+, or give {} none", option_name("rolls")));
  }
  std::erase_if(draft.rows, [](const Row& row) { return row.ranges.empty(); });
  take_dice(draft.origin, column.heading);
}

std::vector<Draft> keyed_drafts(const GridBody& body, const Places& keys, bool rolled,
                                const Job& job) {
  const std::vector<Group> groups = groups_in(body, keys);
  const auto heading = [&](const Group& group) { return body.columns[group.results[0]].heading; };
  const bool headings_differ = groups.size() > 1 && heading(groups[0]) != heading(groups[1]);
  std::vector<Draft> drafts;
  for (const Group& group : groups) {
    std::vector<Draft> own = drafts_in(body, group, rolled, job);
    if (own.size() == 1 && !drafts.empty() && continues(drafts.back(), own[0])) {
      append_rows(drafts.back(), std::move(own[0]));
      continue;
    }
    if (own.size() == 1 && headings_differ) add_subtitle(own[0], heading(group));
    std::ranges::move(own, std::back_inserter(drafts));
  }
  return drafts;
}

}  // namespace goblinpress::importing
