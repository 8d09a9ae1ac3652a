#pragma once

#include <map>
#include <string>
#include <string_view>

#include "base/problems.hpp"
#include "base/value.hpp"
#include "base/words.hpp"

namespace goblinpress {

Error unknown_name(std::string_view sort, std::string_view name,
                   const std::vector<std::string>& known, const Place& asked_from);
// The known name that a user means by what they typed.
std::string name_meant(std::string_view sort, const std::string& typed,
                       const std::vector<std::string>& known);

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

  std::string as_named(const std::string& typed) const {
    return find(typed) != nullptr ? typed : name_meant(sort_, typed, names());
  }

  const Thing* find(std::string_view name) const {
    const auto found = things_.find(name);
    return found == things_.end() ? nullptr : &found->second;
  }

  const Thing& at(std::string_view name, const Place& asked_from = {}) const {
    if (const Thing* thing = find(name)) return *thing;
    throw unknown_name(sort_, name, names(), asked_from);
  }

  std::vector<std::string> names() const { return names_in(things_); }
  auto begin() const { return things_.begin(); }
  auto end() const { return things_.end(); }

 private:
  std::string sort_;
  std::map<std::string, Thing, std::less<>> things_;
};

}  // namespace goblinpress
