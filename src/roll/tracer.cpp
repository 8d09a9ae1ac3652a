#include "roll/tracer.hpp"

#include <algorithm>

#include "base/words.hpp"

namespace goblinpress {

void Tracer::field(const std::string& name, const std::function<Value()>& work) {
  field_ = name;
  old_record_ = &pass_.record.of(name);
  record_ = {};
  if (!pass_.change.seed) record_.salts = old_record_->salts;
  for (const auto& salted : pass_.change.salts) {
    if (field_of(salted.first) != name) continue;
    std::erase_if(record_.salts,
                  [&](const auto& inner) { return is_within(inner.first, salted.first); });
  }
  for (const auto& [path, salt] : pass_.change.salts) {
    if (field_of(path) == name && !pass_.change.seed) record_.salts[path] = salt;
  }
  // A field that the recipe has gained since is not in the record.
  const bool recorded = std::ranges::count(pass_.record.fields, name,
                                           &std::pair<std::string, FieldRecord>::first) > 0;
  Keeper::Excuse guessing;
  if (pass_.kind == Pass::Kind::restore && !recorded)
    guessing = std::bind_front(&Tracer::is_retired, this);
  keeper_.emplace(old_record_->checksums, std::move(guessing));
  draws_.clear();
  party_.reset();
  frames_ = {Frame{"", pass_.kind == Pass::Kind::first ? nullptr : &pass_.sheet}};
  step(name, work);

  Trace& trace = pass_.result.trace;
  trace.visit(name, [&](const std::string& /*path*/, const TraceStep& each) {
    for (const std::string& read : each.reads) record_.reads.insert(field_of(read));
  });
  record_.reads.erase(name);
  for (const auto& [path, draw] : draws_) record_.draws.insert(draw);
  record_.checksums = keeper_->checksums();
  trace.record.fields.emplace_back(name, std::move(record_));
  std::ranges::copy(keeper_->edits(), std::back_inserter(trace.edits));
  trace.alignments.insert(keeper_->alignments().begin(), keeper_->alignments().end());
}

const Value* Tracer::old_part(const std::string& name) {
  Frame& frame = frames_.back();
  if (frame.old == nullptr || name.starts_with('_') || name.starts_with('~')) return nullptr;
  if (!frame.old->is_list()) return child(*frame.old, name);
  if (!frame.alignment) frame.alignment = keeper_->align(*frame.old, frame.path);
  return frame.alignment->entry(*frame.old, parsed<int>(name).value_or(-1));
}

Tracer::Frame Tracer::frame_for(const std::string& name) {
  Frame frame{path_to(frames_.back().path, name), old_part(name)};
  const Frame& outer = frames_.back();
  const TraceStep* holder = pass_.result.trace.find(outer.path);
  const bool on_ground = holder != nullptr && holder->is_ground;
  const bool own_ground = on_ground && !covers(pass_.change.locks, parent_of(outer.path));
  frame.saved = outer.saved && !name.starts_with('_') && !name.starts_with('~');
  frame.locked = (outer.locked && !own_ground) || pass_.change.locks.contains(frame.path);
  frame.rerolled = (outer.rerolled && (!on_ground || pass_.change.whole)) ||
                   pass_.change.salts.contains(frame.path);
  frame.renewed = outer.renewed || renewed_.contains(outer.path);
  const auto salt = record_.salts.find(frame.path);
  // The steps on a ground keep their dice as it is rerolled.
  const std::uint64_t inherited = on_ground ? frames_[frames_.size() - 2].salt : outer.salt;
  frame.salt = salt == record_.salts.end() ? inherited : salt->second;
  return frame;
}

Value Tracer::step(const std::string& name, const std::function<Value()>& work) {
  if (sampling_salt_ != 0) return work();
  Frame frame = frame_for(name);
  if (frame.saved && frames_.size() > 1) here().has_steps = true;
  ++frames_.back().steps;
  frames_.push_back(std::move(frame));
  here().saved = frames_.back().saved;
  const Value rolled = work();
  if (pass_.sampling != nullptr && pass_.sampling->path == frames_.back().path) sample(work);
  if (wants_one_more() && frames_.back().steps > 0 && rolled.is_list())
    pass_.result.one_more = rolled.list().back();

  const std::string& path = frames_.back().path;
  if (here().unknown.empty() && !here().has_steps && (here().saved || frames_.back().steps == 0))
    here().unknown = unknown_in_reach();
  here().rolled = rolled;
  Value value = here().value = frames_.back().saved ? settle(rolled) : rolled;
  if (pass_.before != nullptr && (frames_.back().steps == 0 || !here().has_steps)) {
    const TraceStep* was = pass_.before->find(path);
    const bool in_parts =
        !here().saved && frames_.back().steps > 0 && (value.is_record() || value.is_list());
    if ((was == nullptr || was->value != value) && (!in_parts || renewed_.contains(path)))
      pass_.changed.insert(path);
  }
  frames_.pop_back();
  return value;
}

void Tracer::sample(const std::function<Value()>& work) {
  constexpr std::uint64_t samples = 3000;
  for (sampling_salt_ = 1; sampling_salt_ <= samples; ++sampling_salt_)
    pass_.sampling->values.push_back(work());
  sampling_salt_ = 0;
}

// A name means the innermost field of that name that has been rolled, as it does in the expression.
void Tracer::read(const Expression& expression, bool whole) {
  if (sampling_salt_ != 0) return;
  for (const std::string& path : expression.paths()) {
    const std::string name = field_of(path);
    const auto scope = std::find_if(frames_.rbegin(), frames_.rend(), [&](const Frame& frame) {
      const std::string own = path_to(frame.path, name);
      return pass_.result.trace.steps.contains(own) && !is_within(frames_.back().path, own);
    });
    if (scope != frames_.rend()) {
      here().reads.push_back(path_to(scope->path, path));
      if (whole && expression.is_path()) here().alias = here().reads.back();
      if (whole && !expression.is_path()) here().branches.push_back(here().reads.back());
    } else if (whole && pass_.game.tables().has(path)) {
      here().tables.push_back(path);
    }
  }
}

void Tracer::note_dice() {
  here().has_chance = true;
}

void Tracer::note_ground() {
  here().is_ground = true;
}

bool Tracer::wants_one_more() const {
  return frames_.back().path == pass_.change.one_more;
}

bool Tracer::is_one_more() const {
  const std::string& list = pass_.change.one_more;
  return !list.empty() && parent_of(frames_.back().path) == list && frames_.back().old == nullptr;
}

const Value* Tracer::standing(const Rule& rule, const Value& inputs) {
  if (sampling_salt_ != 0) return nullptr;
  Frame& frame = frames_.back();
  here().generator = &rule;
  here().has_chance = true;
  const std::pair draw{draw_code(frame.path, 0, ""), entry_code(inputs)};
  draws_.emplace(frame.path + "#", draw);
  if (frame.old == nullptr) return nullptr;
  const auto [first, end] = old_record_->draws.equal_range(draw.first);
  const bool same =
      pass_.kind == Pass::Kind::restore ||
      std::any_of(first, end, [&](const auto& each) { return each.second == draw.second; });
  const auto is_kept_edit = [&](const std::string& edit) {
    return (here().is_ground ? edit == frame.path : is_within(edit, frame.path)) &&
           !covers(pass_.change.overruled, edit) && edit != pass_.change.regrounded;
  };
  const bool edited =
      pass_.before != nullptr && std::ranges::any_of(pass_.before->edits, is_kept_edit);
  if (!same && frame.locked) pass_.result.strained_locks.insert(frame.path);
  if (!same && edited) pass_.result.strained_edits.insert(frame.path);
  frame.stands = frame.locked || edited ||
                 (same && !frame.rerolled && !frame.renewed && !renewed_.contains(frame.path));
  return frame.stands ? frame.old : nullptr;
}

std::string Tracer::unknown_in_reach() const {
  const Trace& trace = pass_.result.trace;
  std::string unknown;
  const auto look = [&](const std::string& /*path*/, const TraceStep& step) {
    if (!step.unknown.empty()) unknown = step.unknown;
  };
  for (const Frame& frame : frames_) {
    if (const TraceStep* outer = trace.find(frame.path)) look(frame.path, *outer);
  }
  trace.visit(frames_.back().path, [&](const std::string& /*path*/, const TraceStep& step) {
    for (const std::string& read : step.reads) trace.visit(trace.holder_of(read), look);
  });
  return unknown;
}

bool Tracer::follows_change() const {
  bool follows = false;
  pass_.result.trace.visit(
      frames_.back().path, [&](const std::string& /*path*/, const TraceStep& step) {
        follows = follows || std::ranges::any_of(step.reads, [&](const std::string& read) {
                    return touches(pass_.changed, read);
                  });
      });
  return follows;
}

}  // namespace goblinpress
