#pragma once

#include <atomic>
#include <mutex>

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
      : slots_(std::move(sort)), make_(std::move(make)) {
    for (const Definition& each : definitions) slots_.add(each.name, std::make_unique<Slot>(each));
  }

  // Makes ready all that users wrote, and so finds their mistakes.
  void prepare_users(Problems& problems) const {
    for (const auto& each : slots_) {
      if (each.second->definition.preparsed.empty())
        problems.attempt([&] { ready(*each.second, problems); });
    }
  }

  // Makes ready every one, and forgets those that have a mistake.
  void prepare_all(Problems& problems) {
    for (const auto& each : slots_) problems.attempt([&] { ready(*each.second, problems); });
    slots_.remove_if([](const auto& slot) { return !slot->made; });
  }

  bool has(std::string_view name) const { return slots_.find(name) != nullptr; }
  const Thing* find(std::string_view name) const { return has(name) ? &at(name) : nullptr; }
  const Thing& at(std::string_view name, const Place& asked_from = {}) const {
    return ready(*slots_.at(name, asked_from), Problems::fatal());
  }
  std::string as_named(const std::string& typed) const { return slots_.as_named(typed); }
  std::vector<std::string> names() const { return slots_.names(); }

 private:
  struct Slot {
    explicit Slot(const Definition& written) : definition(written) {}
    const Definition& definition;
    std::mutex mutex;
    std::atomic<bool> made = false;
    std::unique_ptr<const Thing> thing;
  };

  const Thing& ready(Slot& slot, Problems& problems) const {
    if (slot.made) return *slot.thing;
    const std::scoped_lock lock(slot.mutex);
    if (!slot.made)
      slot.thing = std::make_unique<const Thing>(
          make_(slot.definition.name, slot.definition.value(), problems));
    slot.made = true;
    return *slot.thing;
  }

  Catalog<std::unique_ptr<Slot>> slots_;
  Make make_;
};

}  // namespace goblinpress
