#include "base/catalog.hpp"

#include <fmt/format.h>

namespace goblinpress {

Error unknown_name(std::string_view sort, std::string_view name,
                   const std::vector<std::string>& known, const Place& asked_from) {
  return for_lack_of(
      name, Error(asked_from, fmt::format("no {} '{}'", sort, name), suggest(name, known)));
}

std::string name_meant(std::string_view sort, const std::string& typed,
                       const std::vector<std::string>& known) {
  for (const std::string& name : known) {
    if (as_typed(name) == as_typed(typed)) return name;
  }
  throw for_lack_of(typed,
                    UsageError(fmt::format("no {} '{}'", sort, typed), suggest(typed, known)));
}

}  // namespace goblinpress
