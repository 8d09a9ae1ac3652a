#include "roll/edit.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/budget.hpp"
#include "base/words.hpp"
#include "roll/holds.hpp"

namespace goblinpress {
namespace {

bool is_constant(const Value& source) {
  return source.is_text() && source.text().find('{') == std::string::npos;
}

// Where a value comes from, once aliases are followed.
struct Origin {
  std::vector<std::string> saved;  // it, and the saved values that it only repeats
  std::string path;
  std::string draw;  // whose entry spells it out, if one does
  FieldPath inside;  // that entry

  Origin(const Trace& trace, std::string target) : saved{target}, path(std::move(target)) {
    while (true) {
      const std::string holder = trace.holder_of(path);
      if (holder.empty() || trace.steps.at(holder).alias.empty()) break;
      path = trace.steps.at(holder).alias + path.substr(holder.size());
      const TraceStep* source = trace.find(trace.holder_of(path));
      if (source != nullptr && source->saved) saved.push_back(path);
    }
    draw = trace.draw_holding(path);
    if (draw.empty()) return;
    inside = field_path(path.substr(draw.size()));
    const Value* written = descend(trace.steps.at(draw).entry->source, inside);
    if (written == nullptr || !is_constant(*written)) draw.clear();
  }

  // Whether naming it picks the entry, as a stat's category does.
  bool names_entry(const Trace& trace) const {
    if (draw.empty() || inside.size() > 1) return false;
    return inside.empty() || inside[0] == trace.steps.at(draw).entry->source.record().front().first;
  }
};

void add_choices(std::vector<std::string>& choices, const Table& table, Steps inside) {
  for (const Entry& entry : table.entries()) {
    const Value* written = descend(entry.source, inside);
    if (written != nullptr && is_constant(*written) &&
        std::ranges::count(choices, written->text()) == 0)
      choices.push_back(written->text());
  }
}

std::vector<std::string> choices_for(const Game& game, const Trace& trace,
                                     const std::string& path) {
  const Origin origin(trace, path);
  std::vector<std::string> choices;
  if (!origin.draw.empty()) add_choices(choices, *trace.steps.at(origin.draw).table, origin.inside);
  const TraceStep* step = trace.find(origin.path);
  if (step == nullptr) return choices;
  if (step->table != nullptr) add_choices(choices, *step->table, {});
  for (const std::string& table : step->tables) add_choices(choices, game.tables().at(table), {});
  if (!choices.empty()) return choices;
  for (const std::string& branch : step->branches) {
    const TraceStep* source = trace.find(branch);
    if (source != nullptr && !source->saved && source->table != nullptr)
      add_choices(choices, *source->table, {});
  }
  return choices;
}

Value number_from(const std::string& text) {
  std::string digits =
      text.starts_with("−") ? "-" + text.substr(std::string_view("−").size()) : text;
  if (digits.starts_with('+')) digits.erase(0, 1);
  if (const auto whole = parsed<std::int64_t>(digits)) return *whole;
  const auto real = parsed<double>(digits);
  return real && std::isfinite(*real) ? Value(*real) : Value();
}

// A spreadsheet's cell may hold either, and is a number only if that prints as it was typed.
Value as_cell(const std::string& text) {
  const Value number = number_from(text);
  return number.is_number() && number.shown() == text ? number : Value(text);
}

Value read_as(const Value& old, const Value& typed, const std::string& name) {
  Value value = typed;
  if (old.is_text() && (typed.is_number() || typed.type() == Value::Type::nothing))
    value = typed.shown();
  if (typed.is_text() && old.is_number()) value = number_from(typed.text());
  if (typed.is_text() && old.type() == Value::Type::boolean &&
      (lower(typed.text()) == "true" || lower(typed.text()) == "false"))
    value = lower(typed.text()) == "true";
  if (value.type() == old.type() || (value.is_number() && old.is_number()) ||
      old.type() == Value::Type::nothing)
    return value;
  const std::string found =
      typed.is_record() || typed.is_list() ? "that" : "'" + typed.shown() + "'";
  const char* wanted =
      old.is_number() ? "give a number" : "set the values inside it, or copy one like it";
  if (old.is_text()) wanted = "give text";
  throw UsageError(fmt::format("{} cannot be {}", name, found),
                   old.type() == Value::Type::boolean ? "give true or false" : wanted);
}

void forget_values(Checksums& checksums, const std::string& path, const Value& value) {
  walk(value, path, [&](const Value& each, const std::string& own) {
    if (each.depth() == 0) checksums.erase(checksum(own, each));
  });
}

class Setter {
 public:
  Setter(const EditContext& context, const Value& sheet)
      : context_(context), sheet_(sheet), trace_(restore(context.game, sheet, context.seed)) {}

  Edited set(FieldPath path, const Value& typed) {
    name_ = field_name(path_text(path));
    if (path.empty() || path[0] == "kind" || path[0] == "number" || path[0].starts_with('_'))
      throw UsageError(name_ + " cannot be set");
    if (const std::string pin = pin_named(trace_, path); !pin.empty() && typed.is_text())
      return repin(pin, typed.text());
    const Steps outer = Steps(path).first(path.size() - 1);
    const Value parent = field_at(sheet_, outer);
    const bool empty = typed.type() == Value::Type::nothing || typed == "";
    if (parent.is_list() && empty) return remove(path);
    if (parent.is_list() && parsed<std::size_t>(path.back()) == parent.list().size() + 1) {
      sheet_ = replaced(sheet_, path,
                        parent.truthy() ? read_as(parent.list().back(), typed, name_) : typed);
      return follow(changed_list(outer));
    }
    const Record ranges = number_ranges(outer);
    const Value* range = find_field(ranges, path.back());
    if (range == nullptr && !ranges.empty() && child(parent, path.back()) == nullptr)
      throw UsageError("that sheet has no '" + name_ + "'", suggest(path.back(), names_in(ranges)));
    const Value old = range != nullptr ? parent.get(path.back(), 0) : field_at(sheet_, path);
    if (is_cell(path) && typed.is_text()) return put(path, as_cell(typed.text()));
    // A name stands for its entry, as "strength" does for a stat.
    if (old.is_record() && old.truthy() && typed.is_text() && !empty) {
      path.push_back(old.record().front().first);
      return set(std::move(path), typed);
    }
    const Value value = read_as(old, typed, name_);
    if (range != nullptr) warn_outside(value, range->list()[0].number(), range->list()[1].number());
    return put(path, value);
  }

 private:
  bool is_cell(Steps path) const {
    const Deck* deck = context_.game.deck(sheet_.at("kind").text());
    return deck != nullptr && deck->gives(path[0]);
  }

  Edited repin(const std::string& pin, const std::string& name) {
    const std::string draw = trace_.path_of_pin(pin);
    Change change = careful_change(context_, trace_);
    change.chosen[draw] = &trace_.steps.at(draw).table->entry_named(name);
    const Redone redone = redo(context_.game, trace_, sheet_, change);
    refuse_strained_locks(trace_, redone, pin);
    return with_notes(trace_, redone);
  }

  Change changed_list(Steps list) const {
    Change change = careful_change(context_, trace_);
    if (const auto path = trace_.rule_path(list)) change.changed = {path_to(*path, "~entries")};
    return change;
  }

  Edited remove(Steps path) {
    field_at(sheet_, path);
    const Steps list = path.first(path.size() - 1);
    const Change change = changed_list(list);
    const std::size_t gone = *parsed<std::size_t>(path.back());
    List entries = field_at(sheet_, list).list();
    entries.erase(entries.begin() + static_cast<std::ptrdiff_t>(gone - 1));
    sheet_ = replaced(sheet_, list, entries);
    // Locks move up with their entries.
    List locks;
    for (FieldPath lock : locks_of({context_.game, {}}, sheet_)) {
      const bool in_list =
          lock.size() > list.size() && std::equal(list.begin(), list.end(), lock.begin());
      const std::size_t place = in_list ? parsed<std::size_t>(lock[list.size()]).value_or(0) : 0;
      if (place > gone) lock[list.size()] = std::to_string(place - 1);
      if (place != gone) locks.emplace_back(path_text(lock));
    }
    if (sheet_.find(locks_key) != nullptr)
      sheet_ = replaced(sheet_, FieldPath{std::string(locks_key)}, locks);
    return follow(change);
  }

  Record number_ranges(Steps record) const {
    for (const auto& [path, step] : trace_.steps) {
      // An entry that the user added is held to the rule of its neighbours.
      const FieldPath own = field_path(path);
      if (step.generator == nullptr || own.size() + 1 != record.size()) continue;
      const auto alike = [](const std::string& a, const std::string& b) {
        return a == b || (parsed<int>(a) && parsed<int>(b));
      };
      if (std::equal(own.begin(), own.end(), record.begin(), alike))
        return step.generator->number_ranges(context_.game, record.back());
    }
    return {};
  }

  void warn_outside(const Value& value, double least, double most) {
    const auto whole = [](double number) { return number == std::floor(number); };
    if (value.number() >= least && value.number() <= most &&
        (whole(value.number()) || !whole(least) || !whole(most)))
      return;
    const std::string range =
        least == most ? Value(least).shown() : Value(least).shown() + " to " + Value(most).shown();
    notes_.push_back(
        warning_of(fmt::format("the rules cannot give {} for {}", value.shown(), name_),
                   "they give " + range));
  }

  void warn_of_number(const std::string& path, const Value& value) {
    // With so many different results, the samples miss the ends.
    constexpr std::size_t most_sampled = 150;
    Sampling sampling{path};
    restore(context_.game, trace_.sheet, context_.seed, &sampling);
    std::set<double> numbers;
    for (const Value& each : sampling.values) {
      if (each.is_number()) numbers.insert(each.number());
    }
    if (!numbers.empty() && numbers.size() <= most_sampled)
      warn_outside(value, *numbers.begin(), *numbers.rbegin());
  }

  // Spells the value as the tables do, and takes the entry that it names.
  void choose(const Origin& origin, Value& value, Change& change) {
    const std::vector<std::string> choices =
        choices_for(context_.game, trace_, origin.saved.front());
    const auto is_label = [](const std::string& choice) {
      return choice == lower(choice) && !choice.starts_with('#');
    };
    const bool labels = !choices.empty() && std::ranges::all_of(choices, is_label) &&
                        origin.names_entry(trace_) && !origin.inside.empty();
    const auto named = std::ranges::find(choices, as_typed(value.text()), as_typed);
    if (named != choices.end() && std::ranges::all_of(choices, is_label)) value = *named;
    if (!origin.names_entry(trace_)) return;
    const TraceStep& draw = trace_.steps.at(origin.draw);
    const auto says_it = [&](const Entry& entry) {
      const Value* written = descend(entry.source, origin.inside);
      return written != nullptr && *written == value;
    };
    const auto entry = std::ranges::find_if(draw.table->entries(), says_it);
    if (entry == draw.table->entries().end()) {
      if (labels)
        notes_.push_back(
            warning_of(fmt::format("the rules cannot give '{}' for {}", value.text(), name_),
                       suggest(value.text(), choices)));
      return;
    }
    change.chosen[origin.draw] = says_it(*draw.entry) ? draw.entry : &*entry;
    trace_.visit(parent_of(origin.draw), [&](const std::string& path, const TraceStep& other) {
      if (path != origin.draw && other.entry == &*entry && parsed<int>(field_path(path).back()))
        notes_.push_back(warning_of(
            fmt::format("the rules cannot give '{}' twice, as {} now does", value.text(), name_)));
    });
  }

  // A full name is made of a `name` beside it, which other fields read alone.
  std::optional<std::pair<std::string, Value>> short_name(const std::string& path,
                                                          const Value& value) const {
    const TraceStep* full = trace_.find(path);
    const std::string own = path_to(parent_of(path), "name");
    if (full == nullptr || !value.is_text() || !full->value.is_text() ||
        std::ranges::count(full->reads, own) == 0)
      return std::nullopt;
    const TraceStep& name = trace_.steps.at(own);
    const std::string& rolled = full->rolled.shown();
    if (!name.value.is_text() || !rolled.ends_with(name.value.text())) return std::nullopt;
    const std::string title = rolled.substr(0, rolled.size() - name.value.text().size());
    return std::pair(
        own, Value(value.text().substr(value.text().starts_with(title) ? title.size() : 0)));
  }

  // Without its checksum a value is an edit, even if it is what was rolled.
  void write(const std::string& path, const Value& value, Change& change) {
    const FieldPath saved = trace_.saved_path(path);
    if (descend(sheet_, Steps(saved).first(saved.size() - 1)) == nullptr) return;
    for (auto& [name, field] : trace_.record.fields) {
      if (name != field_of(path)) continue;
      forget_values(field.checksums, path, value);
      if (const Value* old = descend(sheet_, saved)) forget_values(field.checksums, path, *old);
    }
    sheet_ = replaced(sheet_, saved, value);
    change.changed.insert(path);
    trace_.edits.push_back(path);
  }

  Edited put(const FieldPath& path, Value value) {
    Change change = careful_change(context_, trace_);
    const auto target = trace_.rule_path(path);
    if (!target) {
      sheet_ = replaced(sheet_, path, value);
      std::size_t steps = 1;
      while (trace_.rule_path(Steps(path).first(steps + 1))) ++steps;
      return follow(changed_list(Steps(path).first(steps)));
    }
    const Origin origin(trace_, *target);
    if (value.is_number() && trace_.find(*target) != nullptr && !is_cell(path))
      warn_of_number(*target, value);
    if (value.is_text()) choose(origin, value, change);
    const TraceStep* draw = change.chosen.empty() ? nullptr : trace_.find(origin.draw);
    if (draw != nullptr && !draw->pin.empty()) return repin(draw->pin, value.text());
    for (const std::string& each : origin.saved) write(each, value, change);
    if (const auto name = short_name(origin.saved.back(), value)) {
      Value own = name->second;
      choose(Origin(trace_, name->first), own, change);
      write(name->first, own, change);
    }
    return follow(change);
  }

  Edited follow(const Change& change) const {
    Edited edited = with_notes(trace_, redo(context_.game, trace_, sheet_, change));
    edited.notes.insert(edited.notes.begin(), notes_.begin(), notes_.end());
    return edited;
  }

  const EditContext& context_;
  Value sheet_;
  Trace trace_;
  std::string name_;
  std::vector<Diagnostic> notes_;
};

}  // namespace

Edited set_field_of(const EditContext& context, const Value& sheet, Steps path,
                    const Value& value) {
  const Budget budget;
  return Setter(context, sheet).set({path.begin(), path.end()}, value);
}

Value following_option(const EditContext& context, const Value& sheet, const std::string& name) {
  const Value wanted = Value(context.options.given).get(name, {});
  const std::optional<RollRecord> record = RollRecord::in(sheet);
  if (!record || Value(record->options).get(name, {}) == wanted) return sheet;
  const Budget budget;
  const Trace trace = restore(context.game, sheet, context.seed);
  Change change;
  change.reaches_all = true;
  change.options.given = {{name, wanted}};
  return redo(context.game, trace, sheet, change).trace.sheet;
}

std::vector<std::string> choices_at(const EditContext& context, const Value& sheet, Steps path) {
  const Trace trace = restore(context.game, sheet, context.seed);
  std::vector<std::string> choices;
  if (const std::string pin = pin_named(trace, path); !pin.empty()) {
    for (const Entry& entry : trace.steps.at(trace.path_of_pin(pin)).table->entries())
      choices.push_back(entry.source.shown());
    return choices;
  }
  field_at(sheet, path);
  const auto target = trace.rule_path(path);
  return target ? choices_for(context.game, trace, *target) : choices;
}

}  // namespace goblinpress
