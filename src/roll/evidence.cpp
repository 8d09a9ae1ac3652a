#include "roll/evidence.hpp"

#include <cmath>

#include "base/words.hpp"

namespace goblinpress {
namespace {

// Shorter stretches between slots, such as " the ", are in every sheet.
constexpr std::size_t shortest_stretch = 8;
constexpr std::size_t shortest_word = 3;

void gather_stretches(const Value& source, std::vector<std::string>& stretches) {
  if (!source.is_text()) return;
  const Pattern pattern(source);
  for (const auto& [literal, slot] : pattern.pieces()) {
    const bool whole = pattern.pieces().size() == 1 && !slot;
    if (whole || literal.size() >= shortest_stretch) stretches.push_back(lower(literal));
  }
}

}  // namespace

void Evidence::add(const Value& value) {
  if (value.is_list()) {
    for (const Value& item : value.list()) add(item);
  } else if (value.is_record()) {
    for (const auto& [key, field] : value.record()) {
      if (!key.starts_with('_')) add(field);
    }
  } else if (value.is_text()) {
    text_ += *values_.insert(lower(value.text())).first + '\n';
  }
}

Evidence::Sighting Evidence::of(const Entry& entry) const {
  // Part of a longer text may be there by chance, so a whole value counts for more.
  constexpr double worth_of_a_part = .96;
  // Nor is a word that is everywhere, such as a boss's name, much sign of an entry that says only
  // that.
  constexpr double worth_of_a_repeat = .93;
  std::vector<std::string> stretches;
  Problems().attempt(
      [&] { walk(entry.source, [&](const Value& each) { gather_stretches(each, stretches); }); });
  Sighting sighting;
  double total = 0;
  std::size_t longest = 0;
  for (const std::string& stretch : stretches) {
    const auto size = static_cast<double>(stretch.size());
    total += size;
    const bool whole = values_.contains(stretch);
    const std::size_t place =
        whole || stretch.size() >= shortest_word ? text_.find(stretch) : std::string::npos;
    if (place == std::string::npos) continue;
    const bool repeated = text_.find(stretch, place + 1) != std::string::npos;
    sighting.share += size * (whole ? 1 : repeated ? worth_of_a_repeat : worth_of_a_part);
    if (stretch.size() > longest) sighting.place = place;
    longest = std::max(longest, stretch.size());
  }
  sighting.has_words = total > 0;
  // Rounded, so that equals are equal.
  if (sighting.has_words) sighting.share = std::round(1e6 * sighting.share / total) / 1e6;
  return sighting;
}

const Value& identity(const Value& entry) {
  return entry.is_record() && !entry.record().empty() ? entry.record().front().second : entry;
}

}  // namespace goblinpress
