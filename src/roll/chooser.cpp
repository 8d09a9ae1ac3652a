#include "roll/chooser.hpp"

#include <algorithm>

namespace goblinpress {
namespace {

bool is_named_as(const Entry& entry, const Value& saved) {
  if (!entry.source.is_record() || !saved.is_record() || entry.source.record().empty())
    return false;
  const auto& [key, name] = entry.source.record().front();
  return name.is_text() && saved.find(key) != nullptr && saved.at(key) == name;
}

const Entry* first_of(const Table& table, const Table::Filter& wanted) {
  const auto found = std::ranges::find_if(table.entries(), wanted);
  return found == table.entries().end() ? nullptr : &*found;
}

struct Suspect {
  const Entry* entry;
  Evidence::Sighting sighting;
  double likelihood;
};

// Likeliest first. Among equals, what the seed gives comes first.
std::vector<Suspect> suspects_for(const Picking& picking, const Table::Hand& offered,
                                  const Evidence& words) {
  // An entry that says nothing is likelier than one whose words are absent.
  constexpr double silent = .1;
  std::vector<Suspect> suspects;
  for (const Entry& entry : picking.table.entries()) {
    const Evidence::Sighting sighting = words.of(entry);
    suspects.push_back({&entry, sighting, sighting.has_words ? sighting.share : silent});
  }
  for (const Entry& entry : picking.table.resting()) {
    if (const Evidence::Sighting sighting = words.of(entry); sighting.share > 0)
      suspects.push_back({&entry, sighting, sighting.share});
  }
  std::ranges::stable_sort(suspects, {}, [&](const Suspect& each) {
    return std::pair(-each.likelihood, std::ranges::find(offered, each.entry) - offered.begin());
  });
  return suspects;
}

bool is_beyond_doubt(const std::vector<Suspect>& suspects) {
  // A story has words that no sheet prints, and others that an edit may have changed.
  constexpr double least_share = .2;
  const Suspect& best = suspects.front();
  if (!best.sighting.has_words) return true;
  if (suspects.size() == 1) return best.likelihood >= least_share / 2;
  const Suspect& next = suspects[1];
  // A long story may print only a little of itself. That will do if the others print far less.
  if (best.likelihood < least_share)
    return best.likelihood >= least_share / 2 && best.likelihood > 3 * next.likelihood;
  return best.likelihood > next.likelihood || best.entry->source == next.entry->source;
}

}  // namespace

void recall(std::vector<Slot>& slots, const Table& table, const FieldRecord& record) {
  for (Slot& slot : slots) {
    const auto [first, end] = record.draws.equal_range(slot.code);
    for (auto draw = first; draw != end && slot.before == nullptr; ++draw)
      slot.before = first_of(
          table, [&](const Entry& entry) { return entry_code(entry.source) == draw->second; });
    if (slot.old == nullptr || (slot.before != nullptr && is_named_as(*slot.before, *slot.old)))
      continue;
    if (const Entry* named =
            first_of(table, [&](const Entry& entry) { return is_named_as(entry, *slot.old); }))
      slot.before = named;
  }
}

void infer(std::vector<Slot>& slots, const Picking& picking, const Table::Hand& offered,
           const Evidence& words) {
  const auto open = static_cast<std::size_t>(std::ranges::count(slots, nullptr, &Slot::before));
  if (open == 0) return;
  std::vector<Suspect> suspects = suspects_for(picking, offered, words);
  std::erase_if(suspects, [&](const Suspect& each) {
    return std::ranges::count(slots, each.entry, &Slot::before) > 0;
  });
  if (suspects.size() < open ||
      ((picking.held || !picking.pin.empty()) && !is_beyond_doubt(suspects)))
    return;
  suspects.resize(open);
  std::ranges::stable_sort(suspects, {}, [](const Suspect& each) { return each.sighting.place; });
  auto next = suspects.begin();
  for (Slot& slot : slots) {
    if (slot.before == nullptr) slot.before = next++->entry;
  }
}

void fill(std::vector<Slot>& slots, const Picking& picking, const Table::Hand& offered,
          const List& in_use, const Evidence& party, const Stream& chance) {
  constexpr double in_hand = .9;
  for (std::size_t i = 0; i < slots.size(); ++i) {
    Slot& slot = slots[i];
    // Each condition is given up, last first, only if no entry meets them all.
    const std::vector<Table::Filter> conditions{
        [&](const Entry& entry) {
          return (!picking.filter || picking.filter(entry)) &&
                 std::ranges::count(slots, &entry, &Slot::taken) == 0;
        },
        [&](const Entry& entry) {
          return std::ranges::none_of(
              in_use, [&](const Value& other) { return is_named_as(entry, other); });
        },
        [&](const Entry& entry) { return !slot.must_differ || &entry != slot.before; },
        [&](const Entry& entry) {
          return !picking.table.dealt() || party.of(entry).share < in_hand;
        }};
    for (auto end = conditions.end(); slot.taken == nullptr && end != conditions.begin(); --end) {
      const auto suits = [&](const Entry& entry) {
        return std::all_of(conditions.begin(), end,
                           [&](const Table::Filter& condition) { return condition(entry); });
      };
      if (slot.salt == 0 && suits(*offered[i])) {
        slot.taken = offered[i];
      } else if (first_of(picking.table, suits) != nullptr) {
        Stream own = chance.fork(i).fork(slot.salt);
        slot.taken = picking.table.draw(1, own, suits).front();
      }
    }
    if (slot.taken == nullptr) slot.taken = offered[i];
  }
}

}  // namespace goblinpress
