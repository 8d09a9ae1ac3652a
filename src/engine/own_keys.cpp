#include "engine/own_keys.hpp"

#include <algorithm>

#include "engine/decks.hpp"
#include "roll/record.hpp"

namespace goblinpress {
namespace {

// A sheet that was rerolled whole has a seed of its own, which it should print. Where no record
// says so, it is known by its place, straight after the kind and the number.
bool is_rolled_from(const Value& seed, const Value& sheet) {
  const Value* record = sheet.find(record_key);
  if (record != nullptr && record->is_record()) return record->get("seed", {}) == seed;
  return sheet.record().size() > 2 && sheet.record()[2].first == "seed";
}

}  // namespace

OwnKeys::OwnKeys(const Design& design, const Theme& theme, const Record& job)
    : pack_(design.pack()) {
  for (const Record* names : {&design.values(), &theme.colors(), &job}) {
    for (const auto& [name, value] : *names) names_.insert(name);
  }
  for (const char* of_every_sheet : {"kind", "number", "rolls"}) names_.erase(of_every_sheet);
}

const std::set<std::string>& OwnKeys::needed_by(const std::string& kind) {
  const auto [found, fresh] = needed_.try_emplace(kind);
  const Definition* recipe = fresh ? pack_.find("recipe", kind) : nullptr;
  if (recipe != nullptr) {
    found->second = names_;
    for (const std::string& field : names_in(recipe->value().record())) found->second.erase(field);
  }
  return found->second;
}

Value OwnKeys::out_of_the_way(const Value& sheet) {
  // Any of a deck's keys may be a column.
  if (pack_.find("deck", sheet.at("kind").text()) != nullptr)
    return with_columns_as_headed(pack_, sheet);
  const std::set<std::string>& needed = needed_by(sheet.at("kind").text());
  const auto hides = [&](const auto& field) {
    return needed.contains(field.first) &&
           (field.first != "seed" || !is_rolled_from(field.second, sheet));
  };
  if (std::ranges::none_of(sheet.record(), hides)) return sheet;
  Record fields = sheet.record();
  std::erase_if(fields, hides);
  return Value(std::move(fields)).located(sheet.place());
}

}  // namespace goblinpress
