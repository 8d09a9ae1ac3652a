#pragma once

#include <map>
#include <string>
#include <string_view>

#include "base/problems.hpp"
#include "base/value.hpp"
#include "base/words.hpp"

namespace goblinpress {

// Things of one sort by name. Asking for one that is absent is an error with a suggestion.
template <class Thing>
class Catalog {
 public:
  explicit Catalog(std::string sort) : sort_(std::move(sort)) {}

  void add(const std::string& name, Thing thing) {
    things_.insert_or_assign(name, std::move(thing));
  }

  // Adds `make(name, definition)` for each definition.
  template <class Make>
  void fill(const Record& definitions, Problems& problems, Make make) {
    for (const auto& each : definitions)
      problems.attempt([&] { add(each.first, make(each.first, each.second)); });
  }

  template <class Test>
  void remove_if(Test test) {
    std::erase_if(things_, [&](const auto& each) { return test(each.second); });
  }

  // The name that a user means by what they typed.
  std::string as_named(const std::string& typed) const {
    if (find(typed) != nullptr) return typed;
    for (const auto& [name, thing] : things_) {
      if (as_typed(name) == as_typed(typed)) return name;
    }
    throw for_lack_of(typed,
                      UsageError("no " + sort_ + " '" + typed + "'", suggest(typed, names())));
  }

  const Thing* find(std::string_view name) const {
    const auto found = things_.find(name);
    return found == things_.end() ? nullptr : &found->second;
  }

  const Thing& at(std::string_view name, const Place& asked_from = {}) const {
    if (const Thing* thing = find(name)) return *thing;
    throw for_lack_of(name, Error(asked_from, "no " + sort_ + " '" + std::string(name) + "'",
                                  suggest(name, names())));
  }

  std::vector<std::string> names() const { return names_in(things_); }
  auto begin() const { return things_.begin(); }
  auto end() const { return things_.end(); }

 private:
  std::string sort_;
  std::map<std::string, Thing, std::less<>> things_;
};

}  // namespace goblinpress
