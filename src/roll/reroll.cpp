#include "roll/edit.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/budget.hpp"
#include "base/words.hpp"
#include "roll/evidence.hpp"
#include "roll/holds.hpp"

namespace goblinpress {
namespace {

// Dice may fall as they did, so a reroll has this many goes at something new.
constexpr int goes = 60;

std::uint64_t salt_from(Stream& luck) {
  return 1 + luck.below(999'999);
}

// A value with no chance of its own, such as a hat's name, is rerolled through the working behind
// it.
class Sources {
 public:
  Sources(const Trace& trace, const Change& change) : trace_(trace), change_(change) {}

  Paths of(const std::string& target) {
    const std::string holder = trace_.holder_of(target);
    if (holder.empty()) return {};
    found_ = {holder};
    trace_.visit(
        holder,
        [&](const std::string& path, const TraceStep& step) {
          if (step.saved && !step.has_steps && !trace_.has_chance(path) &&
              !covers(change_.locks, path))
            add_working(path, target);
        },
        false);
    // An entry's identity cannot change without the rest of it.
    const std::string draw = trace_.draw_holding(holder);
    if (found_.size() == 1 && !trace_.has_chance(holder) && draw == parent_of(holder) &&
        is_free(draw) &&
        trace_.steps.at(draw).entry->source.record().front().first ==
            holder.substr(draw.size() + 1))
      return {draw};
    return found_;
  }

 private:
  bool is_free(const std::string& draw) const {
    return !draw.empty() && !trace_.steps.at(draw).is_story;
  }

  std::string past_aliases(std::string path) const {
    for (const TraceStep* step = trace_.find(path);
         step != nullptr && !step->saved && !step->alias.empty(); step = trace_.find(path))
      path = step->alias;
    return path;
  }

  void add_working(const std::string& path, const std::string& target) {
    std::vector<std::string> reads;
    for (const std::string& read : trace_.reads_giving(path, target)) {
      const std::string source = trace_.holder_of(past_aliases(read));
      if (!source.empty() && !trace_.steps.at(source).saved) reads.push_back(source);
    }
    const auto is_chancy = [&](const std::string& read) { return trace_.has_chance(read); };
    const bool any_chance = std::ranges::any_of(reads, is_chancy);
    for (const std::string& read : reads) {
      const std::string draw = trace_.draw_holding(read);
      if (is_chancy(read)) found_.insert(read);
      if (!any_chance && is_free(draw) && !trace_.steps.at(draw).saved) found_.insert(draw);
    }
  }

  const Trace& trace_;
  const Change& change_;
  Paths found_;
};

class Reroller {
 public:
  Reroller(const EditContext& context, const Value& sheet, Stream luck)
      : context_(context),
        sheet_(sheet),
        trace_(restore(context.game, sheet, context.seed)),
        luck_(luck),
        deck_(context.game.deck(sheet.at("kind").text())) {}

  Edited whole_sheet() {
    refuse_if_row_is_gone();
    Change change = careful_change(context_, trace_);
    change.whole = true;
    const Paths held = story_fields_held(trace_, change);
    // The story that is held has the old seed's dice in it.
    if (held.empty()) change.seed = context_.game.seed_from(std::to_string(luck_.next()));
    for (const Recipe::Step& step : context_.game.recipe(sheet_.at("kind").text()).steps) {
      if (!held.contains(step.name)) change.salts[step.name] = salt_from(luck_);
    }
    for (const auto& [path, step] : trace_.steps) {
      if (!step.pin.empty() && !held.contains(field_of(path))) change.must_differ.insert(path);
    }
    Edited edited = with_notes(trace_, redo(context_.game, trace_, sheet_, change));
    note_kept_edits(edited, change, "");
    return edited;
  }

  Edited field(Steps path) {
    refuse_if_locked(path);
    if (deck_ != nullptr && deck_->gives(path[0])) refuse_as_given(path);
    if (const std::string pin = pin_named(trace_, path); !pin.empty()) return repinned(pin);
    const Value& parent = field_at(sheet_, path.first(path.size() - 1));
    if (parent.is_list() && parsed<std::size_t>(path.back()) == parent.list().size() + 1)
      return one_more(path);
    field_at(sheet_, path);
    for (std::size_t steps = 2; steps <= path.size(); ++steps) {
      if (!trace_.rule_path(path.first(steps))) return one_more(path.first(steps));
    }
    // Naming a value, an entry or an item replaces what was typed there. Edits deeper in are kept.
    const std::string target = *trace_.rule_path(path);
    const TraceStep* step = trace_.find(target);
    const bool has_parts = step != nullptr && (step->value.is_list() || step->value.is_record());
    if (has_parts && step->generator == nullptr && parent.is_record()) {
      if (auto edited = varied(path, target, {})) return *std::move(edited);
      if (std::ranges::any_of(trace_.edits,
                              [&](const std::string& edit) { return is_within(edit, target); }))
        throw UsageError(fmt::format("with its edits kept, '{}' cannot come out differently",
                                     field_name(path_text(path))),
                         "reroll a part of it by name to replace that edit");
      refuse_as_fixed(path);
    }
    const std::string holder = trace_.holder_of(target);
    const bool generated = !holder.empty() && trace_.steps.at(holder).generator != nullptr;
    if (auto edited = varied(path, target, {generated ? holder : target}))
      return *std::move(edited);
    refuse_as_fixed(path);
  }

 private:
  void refuse_if_row_is_gone() const {
    if (deck_ != nullptr && deck_->row_of(trace_.record.number) == nullptr)
      throw UsageError(deck_->lack_of(trace_.record.number), "set its fields instead");
  }

  [[noreturn]] void refuse_as_given(Steps path) const {
    throw UsageError(fmt::format("'{}' comes from '{}', and is not rolled",
                                 field_name(path_text(path)), deck_->file()),
                     "set it instead");
  }

  void refuse_if_locked(Steps path) const {
    for (const FieldPath& lock : locks_of(context_, sheet_)) {
      const TraceStep* locked = trace_.find(trace_.rule_path(lock).value_or(""));
      const bool leaves_inside_free =
          !pin_named(trace_, lock).empty() || (locked != nullptr && locked->is_ground);
      if (leaves_inside_free ? std::ranges::equal(lock, path)
                             : is_within(path_text(path), path_text(lock)))
        throw UsageError(fmt::format("'{}' is locked", field_name(path_text(lock))),
                         "unlock it first");
    }
  }

  bool is_shared(std::string path) const {
    for (; !path.empty(); path = parent_of(path)) {
      if (const TraceStep* step = trace_.find(path); step != nullptr && step->is_shared)
        return true;
    }
    return false;
  }

  [[noreturn]] void refuse_as_fixed(Steps path) const {
    const std::string name = field_name(path_text(path));
    if (!trace_.steps.contains(path[0])) throw UsageError(fmt::format("'{}' is not rolled", name));
    if (is_shared(trace_.rule_path(path).value_or("")))
      throw UsageError(fmt::format("'{}' is shared with the other sheets of this seed", name),
                       "set it instead, or start from another seed");
    throw UsageError(
        fmt::format("'{}' follows from other fields, and cannot come out differently", name),
        "reroll those, or the whole sheet");
  }

  void note_kept_edits(Edited& edited, const Change& change, const std::string& target) const {
    Paths kept;
    for (const std::string& edit : trace_.edits) {
      if (is_within(edit, target) && !covers(change.overruled, edit) && !covers(change.locks, edit))
        kept.insert(field_name(path_text(trace_.saved_path(trace_.holder_of(edit)))));
    }
    constexpr std::size_t most_named = 6;
    std::vector<std::string> names(kept.begin(), kept.end());
    if (names.size() > most_named) {
      names.resize(most_named);
      names.emplace_back("more");
    }
    if (!names.empty())
      edited.notes.push_back({{},
                              "kept the edits to " + listed(names, "and"),
                              "reroll a field by name to replace its edit",
                              Code::notice,
                              Severity::note});
  }

  std::optional<Edited> varied(Steps path, const std::string& target, Paths overruled) {
    Change change = careful_change(context_, trace_, overruled);
    const Paths sources = Sources(trace_, change).of(target);
    if (!overruled.empty()) {
      std::ranges::copy_if(
          sources, std::inserter(overruled, overruled.end()), [&](const std::string& source) {
            return is_within(target, source) && trace_.steps.at(source).entry != nullptr;
          });
      // The words on a ground are not rolled with it, so their edits stay.
      const TraceStep* ground = trace_.find(*overruled.begin());
      change = careful_change(context_, trace_,
                              ground != nullptr && ground->is_ground ? Paths{} : overruled);
      if (ground != nullptr && ground->is_ground) change.regrounded = *overruled.begin();
    }
    for (const std::string& source : sources) {
      const TraceStep& step = trace_.steps.at(source);
      if (step.entry != nullptr && !step.is_story && !step.has_steps)
        change.must_differ.insert(source);
      // The working behind a value that is named is rolled, even if an edit elsewhere reads it too.
      if (!step.saved && !overruled.empty())
        std::erase_if(change.held, [&](const std::string& held) { return overlap(held, source); });
    }
    for (int go = 0; go < goes && !sources.empty(); ++go) {
      for (const std::string& source : sources) change.salts[source] = salt_from(luck_);
      const Redone redone = redo(context_.game, trace_, sheet_, change);
      const Value* now = descend(redone.trace.sheet, path);
      if (now != nullptr && *now == *descend(sheet_, path)) continue;
      Edited edited = with_notes(trace_, redone);
      if (change.regrounded.empty()) note_kept_edits(edited, change, target);
      return edited;
    }
    return std::nullopt;
  }

  Edited repinned(const std::string& pin) {
    const std::string draw = trace_.path_of_pin(pin);
    Change change = careful_change(context_, trace_);
    std::erase_if(change.held, [&](const std::string& held) { return overlap(held, draw); });
    change.options.pins.erase(pin);
    change.salts[draw] = salt_from(luck_);
    change.must_differ = {draw};
    const Redone redone = redo(context_.game, trace_, sheet_, change);
    if (redone.trace.steps.at(draw).entry == trace_.steps.at(draw).entry)
      refuse_as_fixed(FieldPath{pin});
    refuse_strained_locks(trace_, redone, pin);
    return with_notes(trace_, redone);
  }

  // An entry past those of the list's rule is then the user's own, like one that they typed.
  Edited one_more(Steps path) {
    const Steps list = path.first(path.size() - 1);
    const List& entries = field_at(sheet_, list).list();
    Change change = careful_change(context_, trace_);
    change.one_more = trace_.rule_path(list).value_or("");
    const auto rolled = trace_.alignments.find(change.one_more);
    for (int go = 0; go < goes && rolled != trace_.alignments.end(); ++go) {
      const std::uint64_t salt = salt_from(luck_);
      change.salts = {{change.one_more, salt}};
      change.locks.clear();
      for (int origin = 1; origin <= rolled->second.rolled; ++origin) {
        const std::string own = path_to(change.one_more, std::to_string(origin));
        if (rolled->second.entry(field_at(sheet_, list), origin) == nullptr) continue;
        change.locks.insert(own);
        change.held.insert(own);
      }
      const std::optional<Value> entry = redo(context_.game, trace_, sheet_, change).one_more;
      if (!entry) break;
      if (std::ranges::count(entries, identity(*entry), identity) == 0)
        return set_field_of(context_, sheet_, path, *entry);
    }
    throw UsageError(
        fmt::format("the rules have no more to roll for '{}'", field_name(path_text(list))),
        "set an entry there instead");
  }

  const EditContext& context_;
  const Value& sheet_;
  Trace trace_;
  Stream luck_;
  const Deck* deck_;
};

}  // namespace

Edited reroll(const EditContext& context, const Value& sheet, Steps path, Stream luck) {
  if (sheet.get(kept_key, false).truthy())
    throw UsageError("that sheet is kept as it is", "unlock it first");
  const Budget budget;
  Reroller reroller(context, sheet, luck);
  return path.empty() ? reroller.whole_sheet() : reroller.field(path);
}

}  // namespace goblinpress
