// JSON of any shape: each list is a table, named by the keys that lead to it.
#include <fmt/format.h>

#include <algorithm>

#include "import/numbers.hpp"
#include "import/odds.hpp"
#include "import/steps.hpp"
#include "import/text.hpp"

namespace goblinpress::importing {
namespace {

bool is_single(const Value& value) {
  return !value.is_list() && !value.is_record();
}

const Value* field_among(const Value& record, std::string_view keys) {
  const auto found = std::ranges::find_if(
      record.record(), [&](const auto& field) { return is_one_of(field.first, keys); });
  return found == record.record().end() ? nullptr : &found->second;
}

// As in { "name": "Hats", "entries": [...] }.
const Value* entries_of(const Value& value) {
  const Value* entries = value.is_record()
                             ? field_among(value, "entries items results rows options values table")
                             : nullptr;
  return entries != nullptr && entries->is_list() ? entries : nullptr;
}

std::string text_among(const Value& record, std::string_view keys) {
  const Value* value = field_among(record, keys);
  return value != nullptr && value->is_text() ? as_entry(shortened(value->text(), 200)) : "";
}

// So that no text is read as a slot, and no key as a rule.
Value as_constant(const Value& value) {
  if (value.is_text()) return escaped(value.text());
  if (is_single(value)) return value;
  if (value.is_list()) {
    List items;
    for (const Value& item : value.list()) items.push_back(as_constant(item));
    return items;
  }
  Record fields;
  std::set<std::string> used;
  for (const auto& [key, field] : value.record()) {
    std::string name = field_key(key);
    if (used.contains(name)) name += fmt::format("_{}", fields.size() + 1);
    while (!used.insert(name).second) name += "_";
    fields.emplace_back(name, as_constant(field));
  }
  return fields;
}

// [1, 3] is a range under a key that says so, and other lists are their items.
std::string cell_of(const std::string& key, const Value& value) {
  const bool range = value.is_list() && value.list().size() == 2 && is_one_of(key, "range roll") &&
                     std::ranges::all_of(value.list(), &Value::is_number);
  if (range) return value.list()[0].shown() + " to " + value.list()[1].shown();
  return is_single(value) ? as_entry(value.shown()) : "…";
}

class JsonWalk {
 public:
  explicit JsonWalk(Job& job) : job_(job) {}

  void read(const Value& value, Origin origin) {
    origin.line = value.place().line;
    if (is_foundry(value)) return foundry_tables.push_back(value);
    if (value.is_record()) return read_record(value, origin);
    if (!value.is_list()) {
      ++singles;
      return;
    }
    const List& items = value.list();
    if (std::ranges::all_of(items, [](const Value& item) {
          return is_foundry(item) || entries_of(item) != nullptr;
        })) {
      for (const Value& item : items) read(item, origin);
      return;
    }
    job_.attempt(origin, [&] {
      if (std::ranges::all_of(items, is_single)) return read_singles(items, origin);
      if (std::ranges::all_of(items, &Value::is_list)) return read_rows(items, origin);
      read_entries(items, origin);
    });
  }

  List foundry_tables;  // read together, since they may refer to one another
  std::size_t singles = 0;

 private:
  void read_record(const Value& record, Origin origin) {
    const Record& fields = record.record();
    const auto is_row = [](const auto& field) {
      return is_single(field.second) && !rolls_in(field.first).empty();
    };
    if (!fields.empty() && std::ranges::all_of(fields, is_row)) {
      ItemList list{origin};
      for (const auto& [key, text] : fields)
        list.items.push_back({key, as_entry(text.shown()), text.place().line});
      return job_.attempt(origin, [&] { understand(std::move(list), job_); });
    }
    const Value* entries = entries_of(record);
    const Value* title = field_among(record, "name title");
    const Value* dice = field_among(record, "dice die formula roll");
    if (title != nullptr && title->is_text())
      origin.headings.push_back(text_among(record, "name title"));
    if (dice != nullptr && dice->is_text()) origin.dice = dice_in(dice->text());
    for (const auto& [key, field] : fields) {
      if (field.is_text() && (&field == title || &field == dice)) continue;
      Origin inner = origin;
      if (&field != entries || origin.headings.empty())
        inner.headings.push_back(as_entry(shortened(key, 200)));
      take_dice(inner, key);
      read(field, std::move(inner));
    }
  }

  void read_singles(const List& items, const Origin& origin) {
    ItemList list{origin};
    for (const Value& item : items) {
      if (item.type() != Value::Type::nothing)
        list.items.push_back({{}, as_entry(item.shown()), item.place().line});
    }
    understand(std::move(list), job_);
  }

  void read_rows(const List& rows, const Origin& origin) {
    Grid grid{origin};
    for (const Value& row : rows) {
      GridRow& own = grid.rows.emplace_back(GridRow{{}, row.place().line});
      for (const Value& cell : row.list()) {
        if (!is_single(cell))
          throw job_.error(cell.place().line, "a list of lists may hold only text and numbers");
        own.cells.push_back(cell_of({}, cell));
      }
    }
    understand(std::move(grid), job_);
  }

  // The key that gives each record's odds, as it is spelt in the first that has it.
  std::string odds_key(const List& items, const char* option_name,
                       const std::optional<std::string>& given, std::string_view usual) {
    if (given == "none") job_.use(option_name);
    for (const Value& item : items) {
      if (!item.is_record() || given == "none") continue;
      for (const auto& [key, field] : item.record()) {
        if (given ? field_key(key) != field_key(*given) : !is_one_of(key, usual)) continue;
        job_.use(option_name);
        return key;
      }
    }
    return {};
  }

  static Row row_of(const Value& item, const std::string& odds) {
    if (!item.is_record()) return text_row(as_constant(item));
    Record fields = item.record();
    std::erase_if(fields, [&](const auto& field) { return field.first == odds && !odds.empty(); });
    if (fields.empty()) return text_row("");
    return fields.size() == 1 && is_single(fields[0].second)
               ? text_row(as_constant(fields[0].second))
               : Row{as_constant(fields).record()};
  }

  void read_entries(const List& items, const Origin& origin) {
    const ImportOptions& options = job_.options;
    const bool by_weight = options.weights && options.weights != "none";
    std::string rolls = by_weight || job_.without_dice()
                            ? ""
                            : odds_key(items, "rolls", options.rolls, "range roll");
    const auto label_of = [&](const Value& item) {
      return item.is_record() ? cell_of(rolls, item.get(rolls, "")) : "";
    };
    Texts labels;
    std::ranges::transform(items, std::back_inserter(labels), label_of);
    const auto ranges = rolls_of(labels);
    // A weapon's range is no roll.
    if (!options.rolls && rolls == "range" && !has_wide_range(ranges) && !fit_to(ranges).tiles())
      rolls.clear();
    const std::string weights = rolls.empty() ? odds_key(items, "weights", options.weights,
                                                         "weight chance odds probability")
                                              : "";
    if (options.records) job_.use("records");

    Draft draft{origin};
    for (const Value& item : items) {
      Row& row = draft.rows.emplace_back(row_of(item, rolls + weights));
      row.line = item.place().line;
      row.ranges = ranges[draft.rows.size() - 1];
      if (weights.empty() || !item.is_record()) continue;
      const Value written = item.get(weights, 1);
      row.weight = written.is_number() ? written.number()
                                       : weight_in(cell_of(weights, written)).value_or(-1);
      if (row.weight < 0)
        throw job_.error(row.line,
                         fmt::format("{} is not a weight", cited(cell_of(weights, written))),
                         fmt::format("give {} none to keep it as a field", option_name("weights")));
    }
    describe(draft, rolls, weights);
    if (!rolls.empty()) settle_ranges(draft, job_);
    if (rolls.empty() && weights.empty()) settle_order(draft, job_);
    job_.tables.push_back(std::move(draft));
  }

  void describe(Draft& draft, const std::string& rolls, const std::string& weights) const {
    const Value first = draft.rows[0].fields;
    if (!rolls.empty()) draft.columns.push_back(cited(rolls) + " as rolls");
    if (!weights.empty()) draft.columns.push_back(cited(weights) + " as weights");
    draft.columns.push_back(fmt::format("fields {}", fmt::join(names_in(first.record()), ", ")));
    if (!weights.empty() && !job_.options.weights && first.record().size() > 1)
      draft.origin.notes.push_back(fmt::format("took {} for the odds; {} none keeps it as a field",
                                               cited(weights), option_name("weights")));
    const auto words = std::ranges::find_if(first.record(), [](const auto& field) {
      return field.second.is_text() && is_letter(field.first[0]);
    });
    if (words == first.record().end() || field_among(first, "name text") != nullptr ||
        table_name(words->first) != words->first)
      return;
    if (std::ranges::all_of(draft.rows, [&](const Row& row) {
          return find_field(row.fields, words->first) != nullptr;
        }))
      draft.shown_by = words->first;
  }

  Job& job_;
};

// Lists of text under plain keys could be a grammar with no references, and are named as one.
bool is_flat(const Value& json) {
  return json.is_record() &&
         std::ranges::any_of(json.record(),
                             [](const auto& field) { return rolls_in(field.first).empty(); }) &&
         std::ranges::all_of(json.record(), [](const auto& field) {
           return is_single(field.second) ||
                  (field.second.is_list() && std::ranges::all_of(field.second.list(), is_single));
         });
}

}  // namespace

void read_json_tables(const Value& json, Job& job) {
  const bool flat = !is_foundry(json) && is_flat(json);
  if (flat && is_tracery(json)) return read_tracery(json, job);
  JsonWalk walk(job);
  const bool symbols = flat && entries_of(json) == nullptr;
  Record lists = symbols ? json.record() : Record{};
  for (auto& [key, value] : lists) value = value.is_list() ? value : List{value};
  walk.read(symbols ? lists : json, {});
  read_foundry(walk.foundry_tables, job);
  for (Draft& table : job.tables) {
    if (symbols) table.naming = Draft::Naming::after_file;
  }
  if (walk.singles > 0)
    job.notes.push_back(fmt::format("left out {} in no list", counted(walk.singles, "value")));
}

}  // namespace goblinpress::importing
