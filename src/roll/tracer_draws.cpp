// The tracer's part in drawing entries.
#include "roll/tracer.hpp"

#include <algorithm>

namespace goblinpress {

Table::Hand Tracer::pick(const Picking& picking, Table::Hand offered, Stream chance) {
  if (sampling_salt_ != 0) return offered;
  std::vector<Slot> slots = slots_for(picking, offered.size());
  if (pass_.kind == Pass::Kind::restore) restore_slots(slots, picking, offered);
  if (pass_.kind == Pass::Kind::redo) redo_slots(slots, picking, offered, chance);
  for (std::size_t i = 0; i < slots.size(); ++i) {
    if (slots[i].taken == nullptr) slots[i].taken = offered[i];
    note_draw(slots[i], picking);
    offered[i] = slots[i].taken;
  }
  return offered;
}

std::vector<Slot> Tracer::slots_for(const Picking& picking, std::size_t count) {
  Frame& frame = frames_.back();
  const bool in_generator = here().generator != nullptr;
  std::vector<Slot> slots(count);
  for (std::size_t i = 0; i < count; ++i) {
    const std::string number = std::to_string(i + 1);
    slots[i].path = picking.listed ? path_to(frame.path, number) : frame.path;
    slots[i].code =
        draw_code(slots[i].path, picking.listed ? 0 : ++frame.draws, picking.table.name());
    if (!in_generator) slots[i].old = picking.listed ? old_part(number) : frame.old;
  }
  recall(slots, picking.table, *old_record_);
  return slots;
}

void Tracer::restore_slots(std::vector<Slot>& slots, const Picking& picking,
                           const Table::Hand& offered) {
  const Value* pinned = descend(pass_.sheet, FieldPath{"rolls", picking.pin});
  if (!picking.pin.empty() && !slots.empty() && slots[0].before == nullptr) {
    // A sheet from before the recipe had this pin is what the table's first entry makes.
    if (pinned == nullptr && pass_.sheet.find("rolls") != nullptr)
      slots[0].before = &picking.table.entries().front();
    if (pinned != nullptr)
      Problems().attempt([&] { slots[0].before = &picking.table.entry_named(pinned->shown()); });
  }
  for (Slot& slot : slots) {
    if (slot.before != nullptr || slot.old == nullptr || !picking.listed) continue;
    Evidence words;
    words.add(*slot.old);
    std::vector<Slot> alone{slot};
    infer(alone, picking, offered, words);
    slot.before = alone.front().before;
  }
  if (std::ranges::count(slots, nullptr, &Slot::before) > 0) {
    // The nearest saved value has the words that a draw gave.
    Evidence words;
    words.add(*std::find_if(frames_.rbegin(), frames_.rend(), [](const Frame& frame) {
                 return frame.old != nullptr;
               })->old);
    infer(slots, picking, offered, words);
  }
  for (Slot& slot : slots) {
    slot.taken = slot.before;
    if (slot.before == nullptr) pass_.result.trace.steps[slot.path].unknown = slot.path;
  }
}

// Where an edit has left no entry that fits, the old one will do.
bool Tracer::still_suits(const Entry& entry, const Picking& picking) const {
  return !picking.filter || !follows_change() || picking.filter(entry) ||
         std::ranges::none_of(picking.table.entries(), picking.filter);
}

// Gives a slot the entry that was chosen for it, or that it had and is to keep.
void Tracer::keep_or_choose(Slot& slot, const Picking& picking) {
  const Change& change = pass_.change;
  const Frame& frame = frames_.back();
  const TraceStep* was = pass_.before->find(slot.path);
  const auto chosen = change.chosen.find(slot.path);
  if (chosen != change.chosen.end() && picking.table.holds(chosen->second)) {
    slot.taken = chosen->second;
    // The saved value has been set already, and so names the new entry.
    if (was != nullptr) slot.before = was->entry;
    return;
  }
  const bool unknown = was != nullptr && was->unknown == slot.path && was->table == &picking.table;
  if (unknown) slot.before = was->entry;
  slot.must_differ = change.must_differ.contains(slot.path);
  const auto own_salt = change.salts.find(slot.path);
  if (own_salt != change.salts.end() && picking.listed) slot.salt = own_salt->second;
  const bool is_story = picking.held || !picking.pin.empty();
  const bool rerolled = frame.rerolled || own_salt != change.salts.end();
  const bool held = frame.locked || touches(change.held, slot.path);
  const bool anew = slot.must_differ || frame.renewed || (rerolled && (!is_story || change.whole));
  if (slot.before == nullptr || (!held && (anew || !still_suits(*slot.before, picking)))) return;
  slot.taken = slot.before;
  if (unknown) pass_.result.trace.steps[slot.path].unknown = slot.path;
}

void Tracer::redo_slots(std::vector<Slot>& slots, const Picking& picking,
                        const Table::Hand& offered, const Stream& chance) {
  const Change& change = pass_.change;
  const Frame& frame = frames_.back();
  for (Slot& slot : slots) keep_or_choose(slot, picking);
  List added;
  for (std::size_t i = 0; picking.listed && frame.alignment && i < frame.alignment->origins.size();
       ++i) {
    if (frame.alignment->origins[i] == 0) added.push_back(frame.old->list()[i]);
  }
  if (!party_) {
    party_.emplace();
    for (const Value& other : change.party)
      party_->add(field_.starts_with('_') ? other : other.get(field_, {}));
  }
  fill(slots, picking, offered, added, *party_, chance);
  for (const Slot& slot : slots) {
    if (slot.taken != slot.before) renewed_.insert(slot.path);
  }
}

void Tracer::note_draw(const Slot& slot, const Picking& picking) {
  TraceStep& step = pass_.result.trace.steps[slot.path];
  step.has_chance = step.has_chance || picking.table.entries().size() > 1;
  if (step.generator == nullptr) {
    step.table = &picking.table;
    step.entry = slot.taken;
  }
  if (!picking.pin.empty()) step.pin = picking.pin;
  step.is_story = step.is_story || picking.held || !picking.pin.empty();
  if (step.unknown != slot.path) {
    draws_.emplace(slot.path, std::pair(slot.code, entry_code(slot.taken->source)));
    return;
  }
  // The table may get the entry back, so the record keeps it.
  const auto [first, end] = old_record_->draws.equal_range(slot.code);
  for (auto draw = first; draw != end; ++draw) draws_.emplace(slot.path, *draw);
}

// A saved value that reads nothing is never worked out again.
void Tracer::forget_needless_draws() {
  const std::string& path = frames_.back().path;
  bool needed = false;
  pass_.result.trace.visit(path, [&](const std::string& /*path*/, const TraceStep& step) {
    needed = needed || step.is_story || !step.reads.empty();
  });
  if (needed) return;
  auto draw = draws_.lower_bound(path);
  while (draw != draws_.end() && draw->first.starts_with(path))
    draw = is_within(draw->first, path) ? draws_.erase(draw) : std::next(draw);
}

}  // namespace goblinpress
