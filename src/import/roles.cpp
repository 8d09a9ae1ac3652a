// Which of a grid's columns give its odds. A heading may say so; otherwise the numbers must tile.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/words.hpp"
#include "import/grid_body.hpp"
#include "import/numbers.hpp"
#include "import/text.hpp"

namespace goblinpress::importing {
namespace {

using Odds = Roles::Odds;

bool names_a_weight(std::string_view heading) {
  return is_one_of(heading, "weight weights weighting frequency freq");
}

bool names_a_chance(std::string_view heading) {
  return heading == "%" ||
         is_one_of(heading, "chance chances odds probability percent percentage likelihood");
}

bool may_name_a_roll(std::string_view heading) {
  return as_typed(heading).empty() || names_a_chance(heading) || !dice_in(heading).empty() ||
         is_one_of(heading, "range die dice result no nr number");
}

std::vector<Ranges> filled_rolls(const Column& column) {
  std::vector<Ranges> rolls = column.rolls;
  std::erase_if(rolls, [](const Ranges& ranges) { return ranges.empty(); });
  return rolls;
}

// Most rows start where the last one ended.
bool runs_on(const std::vector<Ranges>& rolls) {
  std::size_t following = 0;
  for (std::size_t i = 1; i < rolls.size(); ++i)
    following += rolls[i][0].least - 1L == rolls[i - 1].back().most ? 1 : 0;
  return following * 2 >= rolls.size() || rolls.size() == 1;
}

bool has_repeats(const Column& column) {
  std::set<int> starts;
  return std::ranges::any_of(column.rolls, [&](const Ranges& ranges) {
    return !ranges.empty() && !starts.insert(ranges[0].least).second;
  });
}

bool adds_up_to_all(const Column& column) {
  double total = 0;
  bool percent = column.heading.find('%') != nowhere;
  for (const std::string& cell : column.cells) {
    total += weight_either_way(cell).value_or(0);
    percent = percent || cell.ends_with('%');
  }
  return percent && std::abs(total - 100) <= 1;
}

class RoleFinder {
 public:
  RoleFinder(GridBody& body, Job& job) : body_(body), columns_(body.columns), job_(job) {}

  Roles roles() {
    const bool no_rolls = job_.without_dice() || job_.options.rolls == "none";
    if (Places named = named_by("weights", job_.options.weights); !named.empty())
      return {Odds::weights, named};
    if (Places named = named_by("rolls", job_.options.rolls); !named.empty())
      return {named.size() == 2 && has_repeats(columns_[named[1]]) ? Odds::two_dice : Odds::rolls,
              named};
    if (is_cross()) return {Odds::cross, no_rolls || !tiles(columns_[0]) ? Places{} : Places{0}};
    if (Places two = no_rolls ? Places{} : two_dice(); !two.empty()) return {Odds::two_dice, two};
    const Places rolls = no_rolls ? Places{} : roll_columns();
    const Places weights = weight_columns(rolls);
    // Rows are often numbered whatever their odds.
    const bool only_numbered = rolls.size() == 1 && !names_a_roll(columns_[rolls[0]].heading) &&
                               !has_wide_range(columns_[rolls[0]].rolls) && !job_.options.dice;
    if (!weights.empty() && (rolls.empty() || only_numbered)) return by_weights(weights);
    if (!weights.empty())
      note(fmt::format("the rolls give the odds, and {} is a field; {} {} goes by it instead",
                       columns_[weights[0]].called(), option_name("weights"),
                       columns_[weights[0]].number));
    return rolls.empty() ? even() : by_rolls(rolls);
  }

 private:
  void note(std::string text) { body_.origin.notes.push_back(std::move(text)); }

  std::optional<std::size_t> place_of(std::string_view wanted) const {
    const auto heads = [&](const Column& column) {
      return column.heading == wanted ||
             (!as_typed(wanted).empty() && as_typed(column.heading) == as_typed(wanted));
    };
    auto found = std::ranges::find_if(columns_, heads);
    if (found == columns_.end())
      found = std::ranges::find(columns_, parsed<std::size_t>(wanted).value_or(0), &Column::number);
    return found == columns_.end() ? std::nullopt
                                   : std::optional<std::size_t>(found - columns_.begin());
  }

  // A table that lacks the column is read as usual, since another in the file may have it.
  Places named_by(std::string_view option, const std::optional<std::string>& wanted) {
    if (!wanted) return {};
    Places places;
    for (const std::string_view each :
         place_of(*wanted) ? std::vector<std::string_view>{*wanted} : split(*wanted, ",")) {
      const auto place = place_of(trimmed(each));
      if (!place || *wanted == "none") break;
      if (std::ranges::count(places, *place) == 0) places.push_back(*place);
      if (columns_[*place].rolls.empty()) columns_[*place].rolls = rolls_of(columns_[*place].cells);
    }
    if (!places.empty() || *wanted == "none") job_.use(option);
    if (places.size() == columns_.size())
      throw Error(fmt::format("{} leaves no column for the results", option_name(option)));
    std::ranges::sort(places);
    return places;
  }

  bool is_cross() const {
    const auto rolled = [](const Column& column) { return !rolls_in(column.heading).empty(); };
    return columns_.size() > 2 && !job_.options.columns &&
           std::all_of(columns_.begin() + 1, columns_.end(), rolled);
  }

  bool tiles(const Column& column) const {
    const auto rolls = filled_rolls(column);
    if (rolls.empty() || rolls.size() < column.filled) return false;
    for (const std::string& dice :
         {dice_in(column.heading), body_.origin.dice, job_.options.dice.value_or("")}) {
      if (parse_dice(dice) && fit_to(rolls, dice).tiles()) return true;
    }
    const Range span = span_of(rolls);
    return (span.least == 1 || span.least == 11 || !bell_over(span).empty() ||
            has_wide_range(rolls)) &&
           fit_to(rolls).tiles();
  }

  Places two_dice() {
    Places two;
    for (std::size_t i = 0; i + 1 < columns_.size() && two.size() < 2; ++i) {
      if (!columns_[i].rolls.empty()) two.push_back(i);
    }
    if (two.size() < 2 || two[0] != 0 || !has_repeats(columns_[two[1]])) return {};
    const Column& first = columns_[0];
    if (!has_repeats(first) && std::ranges::count(first.cells, "") == 0) return {};
    if (names_a_roll(first.heading) && names_a_roll(columns_[two[1]].heading)) return two;
    if (job_.options.records || !fit_two_dice(body_, two).tiles()) return {};
    note(fmt::format("took {} and {} for two dice; {} none keeps them as fields", first.called(),
                     columns_[two[1]].called(), option_name("rolls")));
    return two;
  }

  // The second half of a table that is set in two, or another table beside the first.
  bool starts_beside(std::size_t place, const Places& found) const {
    const Column& column = columns_[place];
    const Column& before = columns_[found.back()];
    if (place + 1 == columns_.size() || place == found.back() + 1) return false;
    const auto rolls = filled_rolls(column);
    const bool alike = column.heading == before.heading;
    if (alike &&
        (!column.heading.empty() || span_of(rolls).least - 1L == span_of(before.rolls).most))
      return true;
    return (has_wide_range(rolls) || (may_name_a_roll(column.heading) && runs_on(rolls))) &&
           tiles(column);
  }

  bool holds_rolls(std::size_t place, const Places& found) const {
    const Column& column = columns_[place];
    if (column.rolls.empty() || names_a_weight(column.heading)) return false;
    if (names_a_roll(column.heading) || (place == 0 && !dice_in(column.heading).empty()))
      return true;
    if (!found.empty() && place > found.back() + 1) return starts_beside(place, found);
    const auto rolls = filled_rolls(column);
    const bool hinted = may_name_a_roll(column.heading);
    if (has_wide_range(rolls)) {
      // Ranges that nearly tile have a slip in them, which must not pass for a field.
      const bool meant = place == 0 || runs_on(rolls) || names_a_chance(column.heading);
      return (meant && !job_.options.records) || tiles(column);
    }
    if (job_.options.records) return false;
    if (place == 0 && (job_.options.dice || is_spoilt_by_dates(column))) return true;
    if (!found.empty()) return column.filled < column.cells.size() && tiles(column);
    const bool leads = place == 0 && (columns_.size() == 2 || !body_.origin.dice.empty());
    return (hinted || leads) && runs_on(rolls) && tiles(column) && !adds_up_to_all(column);
  }

  static bool is_spoilt_by_dates(const Column& column) {
    const auto dates = std::ranges::count_if(column.cells, looks_like_date);
    return dates > 0 &&
           (may_name_a_roll(column.heading) || static_cast<std::size_t>(dates) < column.filled);
  }

  Places roll_columns() const {
    Places found;
    for (std::size_t i = 0; i < columns_.size(); ++i) {
      if (holds_rolls(i, found)) found.push_back(i);
    }
    if (found.size() == columns_.size()) found.pop_back();
    return found;
  }

  Places weight_columns(const Places& rolls) const {
    Places found;
    for (std::size_t i = 0; i < columns_.size() && job_.options.weights != "none"; ++i) {
      const Column& column = columns_[i];
      const bool named = names_a_weight(column.heading) || names_a_chance(column.heading);
      const bool plain =
          column.numeric() || (named && column.numbers > 0 &&
                               (columns_.size() == 2 || column.numbers * 2 == column.filled));
      if (plain && std::ranges::count(rolls, i) == 0 && (named || adds_up_to_all(column)))
        found.push_back(i);
    }
    return found.size() + rolls.size() == columns_.size() ? Places{} : found;
  }

  Roles by_weights(const Places& weights) {
    const Column& column = columns_[weights[0]];
    const bool doubtful = names_a_weight(column.heading) && columns_.size() > 2 * weights.size();
    // In a list of gear it is how heavy things are, and some weigh nothing.
    if (doubtful && std::ranges::any_of(column.cells, [](const std::string& cell) {
          return !cell.empty() && weight_either_way(cell).value_or(0) == 0;
        })) {
      note(fmt::format("kept {} as a field, since some rows would never come up; {} {} goes by it",
                       column.called(), option_name("weights"), column.number));
      return {};
    }
    if (doubtful || !(names_a_weight(column.heading) || names_a_chance(column.heading)))
      note(fmt::format("took {} for the odds; {} none keeps it as a field", column.called(),
                       option_name("weights")));
    return {Odds::weights, weights};
  }

  Roles by_rolls(const Places& rolls) {
    const Column& column = columns_[rolls[0]];
    if (has_wide_range(column.rolls) || job_.options.dice) return {Odds::rolls, rolls};
    if (names_a_chance(column.heading)) {
      note(fmt::format("took {} for rolls, since it counts up; {} {} takes it for weights",
                       column.called(), option_name("weights"), column.number));
    } else if (!may_name_a_roll(column.heading) && !names_a_roll(column.heading)) {
      note(fmt::format("took {} for rolls; {} none keeps it as a field", column.called(),
                       option_name("rolls")));
    }
    return {Odds::rolls, rolls};
  }

  Roles even() {
    const auto numeric = std::ranges::find_if(columns_, &Column::numeric);
    if (numeric != columns_.end() && columns_.size() > 1 && !job_.options.records &&
        !job_.options.columns && !job_.options.rolls && !job_.options.weights && !job_.options.dice)
      note(fmt::format("kept {0} as a field; {1} {3} or {2} {3} makes it the odds",
                       numeric->called(), option_name("weights"), option_name("rolls"),
                       numeric->number));
    return {};
  }

  GridBody& body_;
  std::vector<Column>& columns_;
  Job& job_;
};

}  // namespace

Roles roles_in(GridBody& body, Job& job) {
  return RoleFinder(body, job).roles();
}

}  // namespace goblinpress::importing
