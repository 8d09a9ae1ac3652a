#include "roll/keeper.hpp"

#include <algorithm>

#include "base/field_path.hpp"
#include "base/words.hpp"

namespace goblinpress {
namespace {

// How many places from its own an entry is looked for, and how far a length may have changed.
constexpr int farthest_moved = 32;

std::string entry_path(const std::string& list, std::size_t number) {
  return path_to(list, std::to_string(number));
}

std::string length_checksum(const std::string& list, std::size_t length) {
  return checksum(list + "#", length);
}

std::string without_digits(std::string text) {
  std::erase_if(text, is_digit);
  return text;
}

const Value* part_of(const Value* whole, const std::string& step) {
  return whole == nullptr ? nullptr : child(*whole, step);
}

}  // namespace

const Value* Alignment::entry(const Value& list, int origin) const {
  const auto found = std::ranges::find(origins, origin);
  return found == origins.end() ? nullptr : &list.list()[found - origins.begin()];
}

int Keeper::likeness(const Value& value, const std::string& path) const {
  int count = 0;
  walk(value, path, [&](const Value& each, const std::string& own) {
    if (each.depth() == 0 && known_.contains(checksum(own, each))) ++count;
  });
  return count;
}

int Keeper::rolled_length(const std::string& path, int size) const {
  for (int away = 0; away <= farthest_moved; ++away) {
    for (const int length : {size - away, size + away}) {
      if (length >= 0 && known_.contains(length_checksum(path, length))) return length;
    }
  }
  return size;
}

// Each entry takes the number under which most of its values were rolled. One that was wholly
// rewritten takes a number that is free between its neighbours'.
Alignment Keeper::align(const Value& list, const std::string& path) const {
  const int size = static_cast<int>(list.list().size());
  Alignment alignment{std::vector<int>(size), rolled_length(path, size)};
  std::vector<std::tuple<int, int, int, int>> matches;  // best first
  for (int place = 1; place <= size; ++place) {
    int values = 0;
    walk(list.list()[place - 1],
         [&](const Value& each) { values += each.is_list() || each.is_record() ? 0 : 1; });
    for (int origin = std::max(1, place - farthest_moved);
         origin <= std::min(alignment.rolled, place + farthest_moved); ++origin) {
      if (const int alike = likeness(list.list()[place - 1], entry_path(path, origin));
          alike > 0 && 2 * alike >= values)
        matches.emplace_back(-alike, std::abs(place - origin), place, origin);
    }
  }
  std::ranges::sort(matches);
  std::set<int> claimed;
  for (const auto& [unlike, distance, place, origin] : matches) {
    if (alignment.origins[place - 1] == 0 && claimed.insert(origin).second)
      alignment.origins[place - 1] = origin;
  }
  int before = 0;
  for (int& origin : alignment.origins) {
    if (origin == 0 && before < alignment.rolled && claimed.insert(before + 1).second)
      origin = before + 1;
    if (origin != 0) before = origin;
  }
  return alignment;
}

void Keeper::take(const Value& rolled, const std::string& path) {
  walk(rolled, path, [&](const Value& each, const std::string& own) {
    if (each.depth() == 0) noted_.insert(checksum(own, each));
    if (each.is_list() && each.truthy()) noted_.insert(length_checksum(own, each.list().size()));
  });
}

// Dice that were rerolled without a record cannot be told from edits, so numbers are taken on
// trust.
bool Keeper::is_as_rolled(const Value& old, const Value* rolled, const std::string& path) const {
  if (known_.contains(checksum(path, old))) return true;
  if (!guessing_ || rolled == nullptr) return false;
  if (!old.is_text()) return true;
  return rolled->is_text() && (without_digits(old.text()) == without_digits(rolled->text()) ||
                               guessing_(old.text(), rolled->text()));
}

void Keeper::leave(const Value& old, const Value& rolled, const std::string& path) {
  if (guessing_) {
    Keeper fresh(Checksums{});
    fresh.take(rolled, path);
    known_.merge(fresh.noted_);
  }
  carry(old, &rolled, path);
}

// What the rules do not give at all is the user's own, and no edit of theirs.
void Keeper::carry(const Value& old, const Value* rolled, const std::string& path) {
  if (old.is_record()) {
    for (const auto& [key, field] : old.record())
      carry(field, part_of(rolled, key), path_to(path, key));
  } else if (old.is_list()) {
    const Alignment& alignment = alignments_[path] = align(old, path);
    if (alignment.rolled > 0) noted_.insert(length_checksum(path, alignment.rolled));
    for (std::size_t i = 0; i < alignment.origins.size(); ++i) {
      const std::string origin = std::to_string(alignment.origins[i]);
      if (origin != "0") carry(old.list()[i], part_of(rolled, origin), path_to(path, origin));
    }
  } else if (is_as_rolled(old, rolled, path)) {
    noted_.insert(checksum(path, old));
  } else if (rolled != nullptr) {
    edits_.push_back(path);
  }
}

bool Keeper::has_edits(const Value& old, const Value* rolled, const std::string& path,
                       const Terms& terms) const {
  Keeper trial(known_);
  trial.carry(old, rolled, path);
  return !std::ranges::all_of(trial.edits_, terms.gives_way);
}

Value Keeper::merge(const Value& old, const Value& rolled, const std::string& path,
                    const Terms& terms) {
  if (!terms.stays(path)) {
    if (old.is_record() && rolled.is_record()) return merge_record(old, rolled, path, terms);
    if (old.is_list() && rolled.is_list()) return merge_list(old, rolled, path, terms);
    if (!has_edits(old, &old, path, terms)) {
      take(rolled, path);
      return rolled;
    }
  }
  carry(old, &old, path);
  return old;
}

Value Keeper::merge_record(const Value& old, const Value& rolled, const std::string& path,
                           const Terms& terms) {
  Record fields;
  for (const auto& [key, value] : rolled.record()) {
    const Value* before = old.find(key);
    if (before == nullptr) take(value, path_to(path, key));
    fields.emplace_back(
        key, before == nullptr ? value : merge(*before, value, path_to(path, key), terms));
  }
  return join_record(&old, fields, path, true);
}

// An entry with an edit in it stays whole, since half of one and half of another make no sense.
Value Keeper::merge_list(const Value& old, const Value& rolled, const std::string& path,
                         const Terms& terms) {
  const Alignment alignment = align(old, path);
  List entries = rolled.list();
  for (std::size_t i = 0; i < entries.size(); ++i) {
    const std::string own = entry_path(path, i + 1);
    const Value* before = alignment.entry(old, static_cast<int>(i + 1));
    if (before == nullptr) {
      take(entries[i], own);
    } else if (has_edits(*before, &entries[i], own, terms)) {
      carry(*before, &entries[i], own);
      entries[i] = *before;
    } else {
      entries[i] = merge(*before, entries[i], own, terms);
    }
  }
  return join_list(&old, entries, path, terms.gives_way(path));
}

// With `restore`, entries that the user took out come back.
Value Keeper::join_list(const Value* old, const Value& rolled, const std::string& path,
                        bool restore) {
  const List& entries = rolled.list();
  if (!entries.empty()) noted_.insert(length_checksum(path, entries.size()));
  if (old == nullptr || !old->is_list()) return rolled;
  if (guessing_) known_.insert(length_checksum(path, entries.size()));
  const Alignment& alignment = alignments_[path] = align(*old, path);
  const Terms firm{{}, [](const std::string& /*path*/) { return false; }};
  List joined;
  for (std::size_t i = 0; i < alignment.origins.size(); ++i) {
    const auto origin = static_cast<std::size_t>(alignment.origins[i]);
    const Value& entry = old->list()[i];
    if (origin > 0 && origin <= entries.size()) {
      joined.push_back(entries[origin - 1]);
    } else if (origin == 0 ||
               (!restore && has_edits(entry, &entry, entry_path(path, origin), firm))) {
      joined.push_back(entry);
    }
  }
  for (int origin = 1; origin <= std::ssize(entries); ++origin) {
    if (alignment.entry(*old, origin) != nullptr || (origin <= alignment.rolled && !restore))
      continue;
    joined.insert(joined.begin() + std::min<std::ptrdiff_t>(origin - 1, std::ssize(joined)),
                  entries[origin - 1]);
  }
  return joined;
}

// With `restore`, the rule's keys are those that there are now, whatever there were.
Value Keeper::join_record(const Value* old, const Value& rolled, const std::string& path,
                          bool restore) {
  if (old == nullptr || !old->is_record()) return rolled;
  Record fields;
  for (const auto& [key, value] : old->record()) {
    if (const Value* now = rolled.find(key)) {
      fields.emplace_back(key, *now);
    } else if (!restore || likeness(value, path_to(path, key)) == 0) {
      carry(value, nullptr, path_to(path, key));
      fields.emplace_back(key, value);
    }
  }
  for (const auto& field : rolled.record()) {
    if (restore && old->find(field.first) == nullptr) fields.push_back(field);
  }
  return fields;
}

bool Keeper::take_whole(const Value& value, const std::string& path, bool remade) {
  const std::string own = checksum(path, value);
  const bool as_rolled = remade || is_guessing() || known_.contains(own);
  if (as_rolled) noted_.insert(own);
  return as_rolled;
}

}  // namespace goblinpress
