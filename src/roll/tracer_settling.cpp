// The tracer's part in deciding between a step's saved value and what the rules now give.
#include "roll/tracer.hpp"

#include <fmt/format.h>

namespace goblinpress {

Value Tracer::settle(const Value& rolled) {
  const Frame& frame = frames_.back();
  if (here().has_steps) return settle_joined(rolled);
  forget_needless_draws();
  // A sum that the user brought up to date by hand goes on following.
  const bool is_true_sum = pass_.kind == Pass::Kind::restore && frame.old != nullptr &&
                           rolled.is_number() && *frame.old == rolled && !here().reads.empty() &&
                           here().alias.empty() && !here().has_chance;
  if (frame.old == nullptr || is_true_sum) {
    keeper_->take(rolled, frame.path);
    return rolled;
  }
  const bool reached = frame.rerolled || frame.renewed ||
                       pass_.change.chosen.contains(frame.path) || follows_change();
  if (pass_.kind == Pass::Kind::redo && reached && !frame.stands) return settle_anew(rolled);
  // With no checksums, what follows from an unknown draw cannot be checked against the rules.
  const bool trusted =
      keeper_->is_guessing() && (!here().unknown.empty() || could_be_rolled(*frame.old, rolled));
  keeper_->leave(*frame.old, trusted ? *frame.old : rolled, frame.path);
  return *frame.old;
}

// The words that the rules now give here, and those of the tables that this step draws on.
Vocabulary Tracer::vocabulary_for(const std::string& rolled) const {
  const Trace& trace = pass_.result.trace;
  Vocabulary vocabulary(pass_.game);
  vocabulary.add_words(rolled);
  const auto add_table = [&](const TraceStep& step) {
    if (step.table != nullptr && !step.is_story) vocabulary.add(*step.table);
    if (!step.tables.empty()) vocabulary.add_nothing();
    for (const std::string& name : step.tables) vocabulary.add(pass_.game.tables().at(name));
  };
  trace.visit(frames_.back().path, [&](const std::string& /*path*/, const TraceStep& step) {
    add_table(step);
    for (const std::string& read : step.reads) {
      for (const std::string& source : {trace.holder_of(read), trace.draw_holding(read)}) {
        if (!source.empty() && !is_within(frames_.back().path, source))
          add_table(trace.steps.at(source));
      }
    }
  });
  return vocabulary;
}

// Words do not always tell which entries came up, so text that differs may still be the tables'
// own.
bool Tracer::could_be_rolled(const Value& old, const Value& rolled) const {
  return old.is_text() && rolled.is_text() && old != rolled &&
         vocabulary_for(rolled.text()).spells(old.text());
}

// Wording that the tables once had, with its slots filled from this sheet.
bool Tracer::is_retired(const std::string& old, const std::string& rolled) {
  constexpr std::size_t longest_filling = 40;
  const Table* table = pass_.game.tables().find("retired_words");
  if (table == nullptr) return false;
  if (!retired_) retired_.emplace(pass_.game).add(*table);
  if (!retired_->is_quoted_in(old)) return false;
  Vocabulary vocabulary = vocabulary_for(rolled);
  for (const auto& [path, step] : pass_.result.trace.steps) {
    walk(step.value, [&](const Value& each) {
      if (each.is_text() && each.text().size() <= longest_filling)
        vocabulary.add_words(each.text());
    });
  }
  return vocabulary.spells(old, &*retired_);
}

Value Tracer::settle_anew(const Value& rolled) {
  const Frame& frame = frames_.back();
  const Change& change = pass_.change;
  const TraceStep* was = pass_.before->find(frame.path);
  const auto moves = [&](const std::string& path) {
    const FieldPath inside = field_path(path.substr(frame.path.size()));
    const Value* before = was == nullptr ? nullptr : descend(was->rolled, inside);
    const Value* now = descend(rolled, inside);
    return !change.changed.contains(path) && !frame.rerolled &&
           (before == nullptr || now == nullptr || *before != *now);
  };
  if (!change.changed.contains(frame.path)) refuse_if_unknown();
  const std::size_t edits = keeper_->edits().size();
  const Keeper::Terms terms{
      [&](const std::string& path) {
        const bool stays =
            (frame.locked || change.locks.contains(path)) && !covers(change.changed, path);
        if (stays && moves(path)) pass_.result.strained_locks.insert(path);
        return stays;
      },
      [&](const std::string& path) { return covers(change.overruled, path); }};
  Value value = keeper_->merge(*frame.old, rolled, frame.path, terms);
  for (std::size_t i = edits; i < keeper_->edits().size(); ++i) {
    if (moves(keeper_->edits()[i])) pass_.result.strained_edits.insert(keeper_->edits()[i]);
  }
  return value;
}

void Tracer::refuse_if_unknown() const {
  const std::string& path = frames_.back().path;
  const TraceStep* was = pass_.before->find(path);
  std::string unknown = pass_.result.trace.steps.at(path).unknown;
  // Without a record, its edits could not be told from the rest.
  if (unknown.empty() && was != nullptr && pass_.before->guessed && !pass_.change.whole)
    unknown = was->unknown;
  if (unknown.empty()) return;
  throw UsageError(fmt::format("{} follows from an entry of the table '{}', and {}",
                               field_name(path), pass_.before->steps.at(unknown).table->name(),
                               pass_.before->guessed
                                   ? "this sheet has no record of which, and its words do not tell"
                                   : "the table no longer has that entry"),
                   "use the packs that it was rolled with, or reroll the whole sheet");
}

Value Tracer::settle_joined(const Value& rolled) {
  const Frame& frame = frames_.back();
  const bool anew = frame.rerolled || frame.renewed || renewed_.contains(frame.path);
  if (rolled.is_list())
    return keeper_->join_list(frame.old, rolled, frame.path,
                              covers(pass_.change.overruled, frame.path));
  if (here().generator != nullptr) {
    Record ground = rolled.record();
    std::erase_if(ground, [&](const auto& field) {
      return pass_.result.trace.steps.contains(path_to(frame.path, field.first));
    });
    if (!keeper_->take_whole(ground, frame.path, !frame.stands))
      pass_.result.trace.edits.push_back(frame.path);
    if (!frame.stands) pass_.changed.insert(frame.path);
  }
  return keeper_->join_record(frame.old, rolled, frame.path, anew);
}

}  // namespace goblinpress
