#include "engine/decks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/words.hpp"
#include "engine/deck_source.hpp"
#include "engine/request.hpp"

namespace goblinpress {
namespace {

constexpr std::array<std::string_view, 4> keys_of_every_sheet{"kind", "number", "seed", "rolls"};

std::string kept_apart(const std::string& kind, std::string_view key) {
  return fmt::format("{}_{}", kind, key);
}

// A spreadsheet may show a whole number as "+2", "2.0" or "2,00".
std::optional<std::int64_t> copies_in(const Value& cell) {
  const std::string text = cell.shown();
  if (text.empty()) return 1;
  std::string_view digits = std::string_view(text).substr(text.starts_with('+') ? 1 : 0);
  const std::size_t point = digits.find_first_of(".,");
  if (point != std::string_view::npos) {
    const std::string_view decimals = digits.substr(point + 1);
    if (decimals != "0" && decimals != "00") return std::nullopt;
  }
  const auto copies = parsed<std::int64_t>(digits.substr(0, point));
  return copies && *copies >= 0 ? copies : std::nullopt;
}

class DeckReader {
 public:
  DeckReader(std::string kind, DeckSource source)
      : kind_(std::move(kind)), sheet_(std::move(source.sheet)), counter_(source.counter) {}

  Deck deck(Problems& problems) && {
    Deck deck(kind_, *sheet_.header.file, columns(), counter_.has_value());
    bool sound = true;
    for (Spreadsheet::Row& row : sheet_.rows) {
      const Place place = row.cells.front().place();
      std::int64_t copies = 0;
      sound = problems.attempt([&] { copies = copies_of(row); }) && sound;
      if (copies > most_sheets - deck.sheets())
        throw Error(place, fmt::format("row {} takes the deck past its limit of {} sheets",
                                       row.number, fmt::group_digits(most_sheets)));
      deck.add({row.number, place, std::move(row.cells)}, static_cast<int>(copies));
    }
    if (sound && deck.sheets() == 0)
      throw Error(sheet_.header, "every row has 0 copies, so there is nothing to print");
    return deck;
  }

 private:
  std::vector<std::string> columns() const {
    std::vector<std::string> names = sheet_.fields;
    for (std::string& name : names) {
      if (std::ranges::count(keys_of_every_sheet, name) == 0) continue;
      const std::string apart = kept_apart(kind_, name);
      if (std::ranges::count(names, apart) > 0)
        throw Error(
            sheet_.header,
            fmt::format("the column '{}' is kept as '{}', which is a column too", name, apart),
            "reword one of them");
      name = apart;
    }
    return names;
  }

  std::int64_t copies_of(const Spreadsheet::Row& row) const {
    if (!counter_) return 1;
    const Value& cell = row.cells[*counter_];
    if (const auto copies = copies_in(cell)) return *copies;
    throw Error(cell.place(),
                fmt::format("row {} has '{}' for its {}", row.number,
                            encode(decode(cell.shown()).substr(0, 40)), sheet_.fields[*counter_]),
                "give a whole number of copies, 0 for none, or nothing for one");
  }

  std::string kind_;
  Spreadsheet sheet_;
  std::optional<std::uint32_t> counter_;
};

}  // namespace

Decks read_decks(const Pack& pack, Problems& problems) {
  Decks decks;
  for (const Definition& each : pack.definitions("deck"))
    problems.attempt([&] {
      decks.emplace(each.name, DeckReader(each.name, read_deck_source(pack, each)).deck(problems));
    });
  return decks;
}

Diagnostic in_row(const Deck::Row& row, Diagnostic met) {
  if (met.place.file && met.place.file != row.place.file) {
    met.hint += fmt::format("{}it was met at {}:{}", met.hint.empty() ? "" : "; ", *met.place.file,
                            met.place.line);
  }
  met.place = row.place;
  met.message = fmt::format("row {}: {}", row.number, met.message);
  return met;
}

Diagnostic with_fields_listed(const Deck& deck, Diagnostic met) {
  if (met.hint.empty() && !met.lacking.empty() && met.lacking.find('.') == std::string::npos)
    met.hint = "the spreadsheet gives " + listed(deck.fields(), "and");
  return met;
}

Value with_columns_as_headed(const Pack& pack, const Value& sheet) {
  const std::string& kind = sheet.at("kind").text();
  if (pack.find("deck", kind) == nullptr) return sheet;
  Record fields = sheet.record();
  for (const std::string_view key : keys_of_every_sheet) {
    if (const Value* cell = sheet.find(kept_apart(kind, key))) set_field(fields, key, *cell);
  }
  return Value(std::move(fields)).located(sheet.place());
}

}  // namespace goblinpress
