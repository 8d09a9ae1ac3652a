#pragma once

#include <atomic>
#include <mutex>
#include <unordered_map>

#include "pack/pack.hpp"

namespace goblinpress {

// A section's definitions by name. A sheet uses few of them, so each is made ready when it is first
// asked for, from any thread.
template <class Thing>
class LazyCatalog {
 public:
  using Make = std::function<Thing(const std::string& name, const Value& definition, Problems&)>;

  // The pack must outlive it.
  LazyCatalog(std::string sort, const Pack::Definitions& definitions, Make make)
      : sort_(std::move(sort)), slots_(definitions.size()), make_(std::move(make)) {
    for (const Definition& each : definitions) slots_.try_emplace(each.name, each);
  }

  // Makes ready all that users wrote, and so finds their mistakes.
  void prepare_users(Problems& problems) const {
    std::vector<std::string_view> written;
    for (const auto& [name, slot] : slots_) {
      if (slot.definition.preparsed.empty()) written.push_back(name);
    }
    std::sort(written.begin(), written.end());
    for (const std::string_view name : written)
      problems.attempt([&] { ready(slots_.at(name), problems); });
  }

  // Makes ready every one, and forgets those that have a mistake.
  void prepare_all(Problems& problems) {
    for (const std::string& name : names())
      problems.attempt([&] { ready(slots_.at(name), problems); });
    std::erase_if(slots_, [](const auto& each) { return !each.second.made; });
  }

  bool has(std::string_view name) const { return slots_.contains(name); }
  const Thing* find(std::string_view name) const {
    const auto found = slots_.find(name);
    return found == slots_.end() ? nullptr : &ready(found->second, Problems::fatal());
  }
  const Thing& at(std::string_view name, const Place& asked_from = {}) const {
    if (const Thing* thing = find(name)) return *thing;
    throw unknown_name(sort_, name, names(), asked_from);
  }
  std::string as_named(const std::string& typed) const {
    return has(typed) ? typed : name_meant(sort_, typed, names());
  }
  std::vector<std::string> names() const {
    std::vector<std::string> all = names_in(slots_);
    std::sort(all.begin(), all.end());
    return all;
  }

 private:
  struct Slot {
    explicit Slot(const Definition& written) : definition(written) {}
    const Definition& definition;
    mutable std::mutex mutex;
    mutable std::atomic<bool> made = false;
    mutable std::unique_ptr<const Thing> thing;
  };

  const Thing& ready(const Slot& slot, Problems& problems) const {
    if (slot.made) return *slot.thing;
    const std::scoped_lock lock(slot.mutex);
    if (!slot.made)
      slot.thing = std::make_unique<const Thing>(
          make_(slot.definition.name, slot.definition.value(), problems));
    slot.made = true;
    return *slot.thing;
  }

  std::string sort_;
  std::unordered_map<std::string_view, Slot> slots_;
  Make make_;
};

}  // namespace goblinpress
