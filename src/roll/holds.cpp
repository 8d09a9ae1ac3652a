#include "roll/holds.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace goblinpress {
namespace {

// All that a locked or edited value reads, and for one inside a larger step, all that that reads.
Paths reads_of(const Trace& trace, const std::string& path) {
  Paths reads;
  const std::string holder = trace.holder_of(path);
  if (holder.empty() || (holder != path && trace.steps.at(holder).has_steps)) return reads;
  trace.visit(
      holder,
      [&](const std::string& own, const TraceStep& /*step*/) {
        std::ranges::copy(trace.reads_giving(own, path), std::inserter(reads, reads.end()));
      },
      false);
  return reads;
}

void hold(const Trace& trace, const std::string& path, Paths& held) {
  if (!held.insert(path).second) return;
  for (const std::string& read : reads_of(trace, path)) {
    const TraceStep* source = trace.find(trace.holder_of(read));
    if (source == nullptr || source->saved) continue;
    const bool is_alias = !source->alias.empty();
    is_alias ? hold(trace, read, held) : void(held.insert(read));
  }
}

// A list's entries are known by their places, so a pinned entry that chose them stays too.
void hold_choice_of_lists(const Trace& trace, const std::string& anchor, Paths& held) {
  trace.visit(field_of(anchor), [&](const std::string& path, const TraceStep& step) {
    if (!step.has_steps || !step.value.is_list() || !overlap(path, anchor)) return;
    for (const std::string& read : step.reads) {
      const std::string draw = trace.draw_holding(read);
      if (!draw.empty() && !trace.steps.at(draw).pin.empty()) held.insert(path_to(draw, "~entry"));
    }
  });
}

std::vector<std::string> kept_edits(const Trace& trace, const Paths& overruled) {
  std::vector<std::string> edits = trace.edits;
  std::erase_if(edits, [&](const std::string& edit) { return covers(overruled, edit); });
  return edits;
}

}  // namespace

std::vector<FieldPath> locks_of(const EditContext& context, const Value& sheet) {
  std::vector<FieldPath> locks = context.locks;
  for (const std::string& lock : texts_of(sheet.get(locks_key, List{})))
    locks.push_back(field_path(lock));
  std::erase_if(locks, [](const FieldPath& lock) { return lock.empty(); });
  return locks;
}

std::string pin_named(const Trace& trace, Steps path) {
  if (path.size() == 2 && path[0] == "rolls") path = path.subspan(1);
  return path.size() == 1 && !trace.path_of_pin(path[0]).empty() ? path[0] : "";
}

Change careful_change(const EditContext& context, const Trace& trace, const Paths& overruled) {
  Change change;
  change.options = context.options;
  change.party = context.party;
  change.overruled = overruled;
  for (const FieldPath& lock : locks_of(context, trace.sheet)) {
    if (const std::string pin = pin_named(trace, lock); !pin.empty()) {
      // Only the entry is held. What is inside it can still be rolled.
      change.held.insert(path_to(trace.path_of_pin(pin), "~entry"));
    } else if (const auto path = trace.rule_path(lock);
               path && descend(trace.sheet, lock) != nullptr) {
      change.locks.insert(*path);
      hold(trace, *path, change.held);
      hold_choice_of_lists(trace, *path, change.held);
    }
  }
  for (const std::string& edit : kept_edits(trace, overruled)) {
    hold(trace, edit, change.held);
    hold_choice_of_lists(trace, edit, change.held);
  }
  return change;
}

Paths story_fields_held(const Trace& trace, const Change& change) {
  Paths story;
  for (const auto& [name, field] : trace.record.fields) {
    bool tells = std::ranges::any_of(field.reads,
                                     [&](const std::string& read) { return story.contains(read); });
    trace.visit(name, [&](const std::string& /*path*/, const TraceStep& step) {
      tells = tells || step.is_story;
    });
    if (tells) story.insert(name);
  }
  std::vector<std::string> anchors = kept_edits(trace, change.overruled);
  anchors.insert(anchors.end(), change.locks.begin(), change.locks.end());
  Paths held;
  for (const std::string& anchor : anchors) {
    Paths near;
    hold(trace, anchor, near);
    for (const std::string& path : near) {
      for (const std::string& read : reads_of(trace, path)) {
        if (field_of(read) != field_of(anchor) && story.contains(field_of(read)))
          held.insert(field_of(read));
      }
    }
  }
  // A field reads only those before it, so one walk back finds all.
  for (std::size_t i = trace.record.fields.size(); i-- > 0;) {
    const auto& [name, field] = trace.record.fields[i];
    if (!held.contains(name)) continue;
    std::ranges::copy_if(field.reads, std::inserter(held, held.end()),
                         [&](const std::string& read) { return story.contains(read); });
  }
  return held;
}

void refuse_strained_locks(const Trace& before, const Redone& redone, const std::string& pin) {
  if (redone.strained_locks.empty()) return;
  throw UsageError(
      fmt::format("'{}' is locked, and follows from the {}",
                  field_name(path_text(before.saved_path(*redone.strained_locks.begin()))),
                  field_name(pin)),
      "unlock it first");
}

Edited with_notes(const Trace& before, const Redone& redone) {
  Edited edited{redone.trace.sheet, {}};
  for (const std::string& lock : redone.strained_locks)
    edited.notes.push_back(warning_of(field_name(path_text(before.saved_path(lock))) +
                                      " is locked, so it did not follow"));
  for (const std::string& edit : redone.strained_edits) {
    if (covers(redone.strained_locks, edit)) continue;
    edited.notes.push_back(warning_of(
        field_name(path_text(before.saved_path(edit))) + " was edited, so it did not follow",
        "reroll it to have it follow again"));
  }
  return edited;
}

Diagnostic warning_of(std::string message, std::string hint) {
  return {{}, std::move(message), std::move(hint), Code::notice, Severity::warning};
}

}  // namespace goblinpress
