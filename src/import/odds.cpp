#include "import/odds.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "import/text.hpp"

namespace goblinpress::importing {
namespace {

// 1, 2, 3 and so on, as any list may be numbered.
bool merely_counts(const std::vector<Ranges>& rolls) {
  int next = 0;
  return std::ranges::all_of(rolls, [&](const Ranges& ranges) {
    ++next;
    return ranges == Ranges{{next, next}};
  });
}

bool take_in_order(Draft& draft, std::string dice) {
  auto ways = ways_to_roll(dice);
  if (dice.ends_with('!')) ways = ways_to_roll(dice.erase(dice.size() - 1));
  if (!ways || ways->size() != draft.rows.size()) return false;
  auto row = draft.rows.begin();
  for (const auto& [result, weight] : *ways) {
    row->ranges = {{result, result}};
    row++->weight = weight;
  }
  draft.dice = dice;
  return true;
}

void take_despite_fault(Draft& draft, const Fit& fit) {
  take_odds(draft, fit);
  draft.origin.notes.push_back(
      fit.fault + "; gaps count as rolling again, and an earlier row keeps what it shares");
  if (const auto lost = std::ranges::count(fit.weights, 0); lost > 0)
    draft.origin.notes.push_back(fmt::format("{} can never come up", counted(lost, "row")));
}

}  // namespace

std::vector<Ranges> ranges_of(const Draft& draft) {
  std::vector<Ranges> rolls;
  rolls.reserve(draft.rows.size());
  for (const Row& row : draft.rows) rolls.push_back(row.ranges);
  return rolls;
}

void take_odds(Draft& draft, const Fit& fit) {
  for (std::size_t i = 0; i < draft.rows.size(); ++i) draft.rows[i].weight = fit.weights[i];
  draft.dice = fit.writable ? fit.dice : "";
  draft.odds = fit.writable ? "" : fit.dice + " as weights";
  if (!fit.doubt.empty()) draft.origin.notes.push_back(fit.doubt);
}

void settle_ranges(Draft& draft, Job& job) {
  const std::vector<Ranges> rolls = ranges_of(draft);
  const std::string given = job.given_dice();
  const std::string named = given.empty() ? draft.origin.dice : given;
  if (named.empty() && !draft.origin.nearby_dice.empty()) {
    if (const Fit fit = fit_to(rolls, draft.origin.nearby_dice); fit.tiles())
      return take_odds(draft, fit);
  }
  const Fit fit = fit_to(rolls, named);
  if (fit.tiles()) return take_odds(draft, fit);
  if (!named.empty() && merely_counts(rolls) && take_in_order(draft, named))
    return draft.origin.notes.push_back(
        fmt::format("its rows count from 1, and were matched in order to the results of {}; {} d{} "
                    "makes them even",
                    named, option_name("dice"), rolls.size()));
  if (!given.empty() && !fit.weights.empty()) return take_despite_fault(draft, fit);
  throw job.error(draft.rows[fit.faulty_row].line, fit.fault,
                  fit.weights.empty()
                      ? fmt::format("name the dice with {}", option_name("dice"))
                      : fmt::format("mend the rolls, or give other dice with {0}. {0} {1} takes "
                                    "the rows as they are, and {0} none takes the numbers for text",
                                    option_name("dice"), fit.dice));
}

void settle_order(Draft& draft, Job& job) {
  if (job.without_dice()) return;
  const std::string given = job.given_dice();
  const std::string named = given.empty() ? draft.origin.dice : given;
  if (named.empty()) {
    if (take_in_order(draft, draft.origin.nearby_dice))
      draft.origin.notes.push_back(
          fmt::format("took {} from the text above it; {} none makes the rows even", draft.dice,
                      option_name("dice")));
    return;
  }
  if (take_in_order(draft, named)) return;
  const std::string mismatch = fmt::format("its {} do not match the results of {}",
                                           counted(draft.rows.size(), "row"), named);
  if (!given.empty()) throw Error(mismatch, "give each row its range");
  draft.origin.notes.push_back(mismatch + ", so they are even");
}

}  // namespace goblinpress::importing
