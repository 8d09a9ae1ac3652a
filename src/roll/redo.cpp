#include "roll/redo.hpp"

#include <algorithm>

#include "roll/edit.hpp"
#include "roll/roll.hpp"
#include "roll/tracer.hpp"

namespace goblinpress {
namespace {

bool is_reached(const Pass& pass, const std::string& field) {
  const Change& change = pass.change;
  const auto is_in_it = [&](const auto& each) { return field_of(each.first) == field; };
  const auto has_changed = [&](const std::string& name) { return touches(pass.changed, name); };
  return change.seed || change.reaches_all || has_changed(field) ||
         field_of(change.one_more) == field || std::ranges::any_of(change.salts, is_in_it) ||
         std::ranges::any_of(change.chosen, is_in_it) ||
         std::ranges::any_of(pass.record.of(field).reads, has_changed);
}

// For a field that the change does not reach.
void copy_field(Pass& pass, const std::string& field) {
  Trace& trace = pass.result.trace;
  pass.before->visit(field, [&](const std::string& path, const TraceStep& step) {
    trace.steps.emplace(path, step);
  });
  trace.record.fields.emplace_back(field, pass.record.of(field));
}

// An edit may have made a field impossible to work out. That matters only if a change reaches it.
void leave_field(Pass& pass, const std::string& field) {
  Trace& trace = pass.result.trace;
  std::erase_if(trace.steps, [&](const auto& step) { return is_within(step.first, field); });
  if (const Value* saved = pass.sheet.find(field)) {
    TraceStep& step = trace.steps[field];
    step.value = step.rolled = *saved;
    step.saved = true;
  }
  trace.record.fields.emplace_back(field, pass.record.of(field));
}

Value sheet_from(const Pass& pass, const Record& rolled) {
  const Trace& trace = pass.result.trace;
  Record sheet = pass.sheet.record();
  for (const auto& [name, value] : rolled) {
    const bool wanted =
        pass.sheet.find(name) != nullptr || pass.kind == Pass::Kind::first || pass.change.whole;
    if (wanted && !name.starts_with('_') && name != "number") set_field(sheet, name, value);
  }
  if (!trace.pins.empty()) set_field(sheet, "rolls", trace.pins);
  std::erase_if(sheet, [&](const auto& field) {
    return field.first == record_key || (pass.change.seed && field.first == "seed");
  });
  if (pass.change.seed) sheet.emplace(sheet.begin() + 2, "seed", *pass.change.seed);
  // A guess that failed is made afresh next time, when the tables may be the right ones.
  const bool unknown = std::ranges::any_of(
      trace.steps, [](const auto& step) { return !step.second.unknown.empty(); });
  if (!trace.guessed || !unknown) sheet.emplace_back(record_key, trace.record.written());
  return sheet;
}

// The options that a recipe can read, which a redo must see as the roll did.
Record recipe_options(const Game& game, Record given) {
  std::erase_if(given, [&](const auto& each) {
    const Option* option = find_option(game.manifest().options, each.first);
    return option == nullptr || option->prints || !option->generator.empty() ||
           option->type == Option::Type::pin;
  });
  return given;
}

void run_pass(Pass& pass) {
  const std::string& kind = pass.sheet.at("kind").text();
  RollOptions options = pass.change.options;
  options.given = pass.record.options;
  for (const auto& [name, value] : pass.change.options.given) set_field(options.given, name, value);
  Trace& trace = pass.result.trace;
  trace.record = {pass.change.seed.value_or(pass.record.seed),
                  pass.record.number,
                  recipe_options(pass.game, options.given),
                  {}};

  const Stream root(trace.record.seed);
  const Stream stream = sheet_stream(root, kind, trace.record.number);
  Tracer tracer(pass);
  const std::string shared = pass.record.shared_seed.value_or(pass.record.seed);
  Roll roll(pass.game, root.fork(kind), trace.record.number, options, Stream(shared), &tracer);
  Record seen{{"kind", kind}, {"number", trace.record.number}};
  for (const Recipe::Step& step : pass.game.recipe(kind).steps) {
    const auto follow = [&] {
      tracer.field(step.name, [&] {
        return step.rule->roll(roll, stream.fork(step.name), {&seen, &roll.constants()});
      });
    };
    if (pass.kind == Pass::Kind::restore) {
      if (!Problems().attempt(follow)) leave_field(pass, step.name);
    } else {
      pass.kind == Pass::Kind::first || is_reached(pass, step.name) ? follow()
                                                                    : copy_field(pass, step.name);
    }
    if (const TraceStep* done = trace.find(step.name)) seen.emplace_back(step.name, done->value);
  }
  if (pass.record.shared_seed || (pass.change.seed && roll.has_shared()))
    trace.record.shared_seed = shared;
  if (const Value* saved = pass.sheet.find("rolls"); saved != nullptr && saved->is_record())
    trace.pins = saved->record();
  for (const auto& [pin, entry] : roll.pinned()) {
    const TraceStep* draw = trace.find(trace.path_of_pin(pin));
    if (draw != nullptr && draw->unknown.empty()) set_field(trace.pins, pin, entry);
  }
  trace.sheet = pass.kind == Pass::Kind::restore ? pass.sheet : sheet_from(pass, seen);
}

}  // namespace

bool covers(const Paths& paths, const std::string& path) {
  return std::ranges::any_of(paths, [&](const std::string& each) { return is_within(path, each); });
}

bool touches(const Paths& paths, const std::string& path) {
  return std::ranges::any_of(paths, [&](const std::string& each) { return overlap(path, each); });
}

Value roll_recorded(const Game& game, const std::string& kind, const std::string& seed, int number,
                    const RollOptions& options) {
  const Value sheet = Record{{"kind", kind}, {"number", number}};
  const RollRecord record{seed, number, {}, {}};
  Change change;
  change.options = options;
  Pass pass{Pass::Kind::first, game, sheet, record, change};
  run_pass(pass);
  return std::move(pass.result.trace.sheet);
}

Trace restore(const Game& game, const Value& sheet, const std::string& seed, Sampling* sampling) {
  const std::optional<RollRecord> own = RollRecord::in(sheet);
  const RollRecord record = own.value_or(RollRecord{
      sheet.get("seed", seed).shown(), static_cast<int>(sheet.at("number").integer()), {}, {}});
  const Change none;
  Pass pass{Pass::Kind::restore, game, sheet, record, none, nullptr, sampling};
  pass.result.trace.guessed = !own;
  run_pass(pass);
  // An entry that has left its table read what the record says, whatever stands in for it now.
  for (auto& [name, field] : pass.result.trace.record.fields)
    field.reads.insert(record.of(name).reads.begin(), record.of(name).reads.end());
  return std::move(pass.result.trace);
}

Redone redo(const Game& game, const Trace& before, const Value& sheet, const Change& change) {
  Pass pass{Pass::Kind::redo, game, sheet, before.record, change, &before};
  pass.changed = change.changed;
  pass.result.trace.guessed = before.guessed;
  run_pass(pass);
  return std::move(pass.result);
}

}  // namespace goblinpress
