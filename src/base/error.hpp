// Located diagnostics: where, what, and the likely fix.
#pragma once

#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace goblinpress {

struct Place {
  std::shared_ptr<const std::string> file;
  int line = 0;
};

struct Diagnostic {
  Place place;
  std::string message;
  std::string hint;

  // "file:line: message; hint", without the parts that are missing.
  std::string text() const;
};

// A file or the work failed.
class Error : public std::runtime_error {
 public:
  explicit Error(std::string message, std::string hint = {});
  Error(Place place, std::string message, std::string hint = {});

  const Diagnostic& diagnostic() const { return diagnostic_; }

 private:
  explicit Error(Diagnostic diagnostic);
  Diagnostic diagnostic_;
};

// What was asked for cannot be done, whatever the files say.
class UsageError : public Error {
 public:
  using Error::Error;
};

// The hint for an unknown name: the nearest known one or, failing that, the choices.
std::string suggest(std::string_view unknown, const std::vector<std::string>& known);

// The keys of a map, for suggest().
template <class Map>
std::vector<std::string> names_in(const Map& map) {
  std::vector<std::string> names;
  names.reserve(map.size());
  for (const auto& entry : map) names.emplace_back(entry.first);
  return names;
}

}  // namespace goblinpress
