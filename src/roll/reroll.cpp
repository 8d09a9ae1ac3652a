#include "roll/reroll.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <span>

#include "roll/roll.hpp"

namespace goblinpress {
namespace {

using Steps = std::span<const std::string>;

constexpr int tries = 200;

std::size_t index_of(const std::string& step) {
  std::size_t number = 0;
  return std::from_chars(step.data(), step.data() + step.size(), number).ptr ==
                 step.data() + step.size()
             ? number - 1
             : std::string::npos;
}

const Value* child(const Value& value, const std::string& step) {
  if (value.is_record()) return value.find(step);
  return value.is_list() && index_of(step) < value.list().size() ? &value.list()[index_of(step)]
                                                                 : nullptr;
}

const Value* descend(const Value* value, Steps path) {
  for (const std::string& step : path) value = value == nullptr ? nullptr : child(*value, step);
  return value;
}

Value replaced(const Value& value, Steps path, const Value& with) {
  if (path.empty()) return with;
  const Value inner = replaced(*child(value, path[0]), path.subspan(1), with);
  if (value.is_record()) {
    Record fields = value.record();
    set_field(fields, path[0], inner);
    return fields;
  }
  List items = value.list();
  items[index_of(path[0])] = inner;
  return items;
}

// What tells a list's entries apart: a stat's category, a lore prompt's kind, an item's name.
const Value& identity(const Value& entry) {
  return entry.is_record() && !entry.record().empty() ? entry.record().front().second : entry;
}

// The part of a fresh roll that can stand at the path. An entry must not repeat another of its
// list, and a piece of an entry must come from the same sort of entry.
const Value* suitable(const Value& old, const Value* fresh, Steps path) {
  if (path.empty() || fresh == nullptr) return fresh;
  const Value& own = *child(old, path[0]);
  if (!old.is_list() || !fresh->is_list())
    return suitable(own, child(*fresh, path[0]), path.subspan(1));
  if (path.size() > 1) {
    const auto same = std::ranges::find(fresh->list(), identity(own), identity);
    return same == fresh->list().end() ? nullptr : suitable(own, &*same, path.subspan(1));
  }
  const Value* entry = child(*fresh, path[0]);
  const auto repeats = [&](const Value& other) {
    return &other != &own && identity(other) == identity(*entry);
  };
  return entry == nullptr || std::ranges::any_of(old.list(), repeats) ? nullptr : entry;
}

// Makes in `kept` the changes that turn `before` into `after`, and no others.
Value carried_over(const Value& kept, const Value& before, const Value& after) {
  if (before == after) return kept;
  if (kept.is_record() && before.is_record() && after.is_record()) {
    Record fields = kept.record();
    std::erase_if(fields, [&](const auto& field) {
      return before.find(field.first) != nullptr && after.find(field.first) == nullptr;
    });
    for (const auto& [key, value] : after.record())
      set_field(fields, key, carried_over(kept.get(key, value), before.get(key, {}), value));
    return fields;
  }
  const auto length = [](const Value& value) { return value.is_list() ? value.list().size() : 0; };
  if (length(kept) == 0 || length(kept) != length(before) || length(kept) != length(after))
    return after;
  List items;
  for (std::size_t i = 0; i < length(kept); ++i)
    items.push_back(carried_over(kept.list()[i], before.list()[i], after.list()[i]));
  return items;
}

// Goes through a sheet's recipe again. Each field sees the sheet's own values of those before it,
// and the working fields come out as they first did.
class Replay {
 public:
  Replay(const Reroll& reroll, const Value& sheet)
      : root_(sheet.get("seed", reroll.seed).shown()),
        wishes_(reroll.wishes),
        roll_(reroll.game, root_.fork(sheet.at("kind").text()),
              static_cast<int>(sheet.at("number").integer()), wishes_),
        stream_(sheet_stream(root_, sheet.at("kind").text(),
                             static_cast<int>(sheet.at("number").integer()))),
        seen_{{"kind", sheet.at("kind")}, {"number", sheet.at("number")}} {
    const Value rolls = sheet.get("rolls", Record{});
    for (const auto& [pin, entry] : rolls.record()) wishes_.pins[pin] = entry.shown();
  }

  void free(const std::string& pin) { wishes_.pins.erase(pin); }
  const Record& pinned() const { return roll_.pinned(); }

  Value roll(const Recipe::Field& field, std::uint64_t salt = 0) {
    roll_.salt(salt);
    const Scope values{&roll_.game().values().record()};
    return field.rule->roll(roll_, stream_.fork(field.name), {&seen_, &values});
  }
  void settle(const std::string& name, Value value) { seen_.emplace_back(name, std::move(value)); }

 private:
  Stream root_;
  Wishes wishes_;
  Roll roll_;
  Stream stream_;
  Record seen_;
};

class Rerolling {
 public:
  Rerolling(const Reroll& reroll, const Value& sheet, Stream luck)
      : reroll_(reroll),
        sheet_(sheet),
        recipe_(reroll.game.recipe(sheet.at("kind").text())),
        luck_(luck) {}

  // One of the rolls that the command line can pin, such as a realm's era.
  std::optional<Value> repinned(const std::string& pin) {
    for (int attempt = 0; attempt < tries; ++attempt) {
      Replay replay(reroll_, sheet_);
      replay.free(pin);
      for (auto field = recipe_.fields.begin();
           field != recipe_.fields.end() && find_field(replay.pinned(), pin) == nullptr; ++field) {
        replay.settle(field->name, replay.roll(*field, luck_.next()));
      }
      const std::vector<std::string> path{"rolls", pin};
      const Value* entry = find_field(replay.pinned(), pin);
      if (entry != nullptr && acceptable(*entry, path, attempt))
        return followed(replaced(sheet_, path, *entry), "");
    }
    return std::nullopt;
  }

  std::optional<Value> varied(Steps path) {
    // First the field alone varies. If that gives nothing new, so does the working behind it.
    for (int attempt = 0; attempt < 2 * tries; ++attempt) {
      const Value fresh = fresh_field(path[0], attempt >= tries);
      const Value* part = suitable(sheet_.at(path[0]), &fresh, path.subspan(1));
      if (part != nullptr && acceptable(*part, path, attempt % tries))
        return followed(replaced(sheet_, path, *part), path[0]);
    }
    return std::nullopt;
  }

 private:
  bool acceptable(const Value& value, Steps path, int attempt) const {
    const auto has_it = [&](const Value& sheet) {
      const Value* own = descend(&sheet, path);
      return own != nullptr && *own == value;
    };
    return !has_it(sheet_) && (attempt > tries / 4 || std::ranges::none_of(reroll_.others, has_it));
  }

  Value fresh_field(const std::string& name, bool with_working) {
    Replay replay(reroll_, sheet_);
    const std::uint64_t salt = luck_.next();
    for (const Recipe::Field& field : recipe_.fields) {
      if (field.name == name) return replay.roll(field, salt);
      const Value* kept = sheet_.find(field.name);
      replay.settle(field.name,
                    kept != nullptr ? *kept : replay.roll(field, with_working ? salt : 0));
    }
    return sheet_.at(name);
  }

  // Whatever comes out differently for the changed sheet than for the old one follows from the
  // change.
  Value followed(const Value& changed, const std::string& except) const {
    Replay before(reroll_, sheet_);
    Replay after(reroll_, changed);
    Record result = changed.record();
    for (const Recipe::Field& field : recipe_.fields) {
      const Value was = before.roll(field);
      Value is = after.roll(field);
      if (const Value* kept = changed.find(field.name)) {
        is = field.name == except ? *kept : carried_over(*kept, was, is);
        set_field(result, field.name, is);
      }
      before.settle(field.name, sheet_.get(field.name, was));
      after.settle(field.name, std::move(is));
    }
    return result;
  }

  const Reroll& reroll_;
  const Value& sheet_;
  const Recipe& recipe_;
  Stream luck_;
};

}  // namespace

Value reroll_field(const Reroll& reroll, const Value& sheet, const std::vector<std::string>& path,
                   Stream luck) {
  const Value* parent = &sheet;
  Steps steps = path;
  for (std::size_t i = 0; i < path.size(); ++i) {
    const Value* next = child(*parent, path[i]);
    if (next == nullptr) {
      throw UsageError(
          fmt::format("that sheet has no '{}'", fmt::join(steps.first(i + 1), ".")),
          parent->is_list()
              ? fmt::format("choose 1 to {}", parent->list().size())
              : suggest(path[i], names_in(parent->is_record() ? parent->record() : Record{})));
    }
    // An entry's identity cannot change without the rest of it.
    if (i > 1 && i + 1 == path.size() && next == &identity(*parent) &&
        descend(&sheet, steps.first(i - 1))->is_list())
      steps = steps.first(i);
    parent = next;
  }
  Rerolling rerolling(reroll, sheet, luck);
  const bool pinned = steps.size() == 1 && sheet.get("rolls", Record{}).find(path[0]) != nullptr;
  if (auto result = pinned ? rerolling.repinned(path[0]) : rerolling.varied(steps))
    return *std::move(result);
  throw UsageError(fmt::format("'{}' follows from other fields, and cannot come out differently",
                               fmt::join(path, ".")),
                   "reroll those, or the whole sheet");
}

Value reroll_sheet(const Reroll& reroll, const Value& sheet, Stream luck) {
  Record fresh;
  const auto same_name = [&](const Value& other) {
    return other.find("name") != nullptr && other.at("name") == Value(fresh).get("name", {});
  };
  for (int attempt = 0;
       attempt < tries && (fresh.empty() || std::ranges::any_of(reroll.others, same_name));
       ++attempt) {
    const Value seed = reroll.game.roll_table("seed", std::to_string(luck.next()));
    fresh = reroll.game
                .roll_sheet(sheet.at("kind").text(), seed.shown(),
                            static_cast<int>(sheet.at("number").integer()), reroll.wishes)
                .record();
    fresh.emplace(fresh.begin() + 2, "seed", seed);
  }
  return fresh;
}

}  // namespace goblinpress
