#include "base/error.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "base/words.hpp"

namespace goblinpress {
namespace {

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 0; j < b.size(); ++j) {
      const std::size_t swapped = diagonal + (letter == b[j] ? 0 : 1);
      diagonal = row[j + 1];
      row[j + 1] = std::min({swapped, row[j] + 1, row[j + 1] + 1});
    }
  }
  return row.back();
}

}  // namespace

std::string Diagnostic::text() const {
  std::string out;
  if (place.file) {
    out = place.line > 0 ? fmt::format("{}:{}: ", *place.file, place.line) : *place.file + ": ";
  }
  return out + message + (hint.empty() ? "" : "; " + hint);
}

Error::Error(Diagnostic diagnostic)
    : std::runtime_error(diagnostic.text()), diagnostic_(std::move(diagnostic)) {}

Error::Error(std::string message, std::string hint)
    : Error(Diagnostic{{}, std::move(message), std::move(hint)}) {}

Error::Error(Place place, std::string message, std::string hint)
    : Error(Diagnostic{std::move(place), std::move(message), std::move(hint)}) {}

std::string suggest(std::string_view unknown, const std::vector<std::string>& known) {
  constexpr std::size_t longest_compared = 80;
  constexpr std::size_t most_listed = 20;
  const std::string wanted = lower(unknown).substr(0, longest_compared);
  const std::string* nearest = nullptr;
  std::size_t least = (wanted.size() + 1) / 3 + 1;
  for (const std::string& name : known) {
    // Two neighbours swapped is one slip, though it takes two edits.
    const std::string other = lower(name);
    const bool swapped = std::ranges::is_permutation(wanted, other);
    std::size_t distance = edit_distance(wanted, other);
    if (swapped && distance == 2) distance = 1;
    if (distance < least) {
      least = distance;
      nearest = &name;
    }
  }
  if (nearest != nullptr) return fmt::format("did you mean '{}'?", *nearest);
  if (known.empty()) return {};
  if (known.size() <= most_listed) return "choose " + listed(known, "or");
  return fmt::format("try one such as {}",
                     listed({known.begin(), known.begin() + most_listed / 4}, "or"));
}

}  // namespace goblinpress
