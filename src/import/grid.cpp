// Makes tables of a grid, once its columns have their roles.
#include <fmt/format.h>

#include <algorithm>

#include "import/keyed.hpp"
#include "import/list.hpp"
#include "import/numbers.hpp"
#include "import/steps.hpp"

namespace goblinpress::importing {
namespace {

class GridReading {
 public:
  GridReading(GridBody body, Job& job) : body_(std::move(body)), job_(job) {}

  void read() {
    const Roles roles = roles_in(body_, job_);
    if (job_.options.records) job_.use("records");
    if (job_.options.columns) job_.use("columns");
    switch (roles.odds) {
      case Roles::Odds::even:
        return read_even();
      case Roles::Odds::cross:
        return read_cross(!roles.keys.empty());
      case Roles::Odds::two_dice:
        return read_two_dice(roles.keys);
      case Roles::Odds::rolls:
      case Roles::Odds::weights:
        return read_keyed(roles.keys, roles.odds == Roles::Odds::rolls);
    }
  }

 private:
  Places all_but(const Places& keys) const {
    Places places;
    for (std::size_t i = 0; i < body_.columns.size(); ++i) {
      if (std::ranges::count(keys, i) == 0) places.push_back(i);
    }
    return places;
  }

  // What was said of the whole grid is said once.
  void add(Draft draft) {
    if (body_.sideways) draft.columns.insert(draft.columns.begin(), "read sideways");
    if (said_)
      std::erase_if(draft.origin.notes, [&](const std::string& note) {
        return std::ranges::binary_search(*said_, note);
      });
    if (!said_) std::ranges::sort(said_.emplace(draft.origin.notes));
    job_.tables.push_back(std::move(draft));
  }

  void read_even() {
    const bool several = body_.columns.size() > 1;
    const bool records = job_.options.records || (!job_.options.columns && holds_records(body_));
    const bool wordy = std::ranges::none_of(body_.columns, &Column::numeric);
    if (several && wordy && !job_.options.records && !job_.options.columns)
      body_.origin.notes.push_back(
          records ? fmt::format("took each row for one entry; {} makes a table of each column",
                                option_name("columns"))
                  : fmt::format("took each column for a table; {} keeps each row together",
                                option_name("records")));
    if (several && records) {
      Draft draft = draft_with_fields(body_, all_but({}), false);
      settle_order(draft, job_);
      return add(std::move(draft));
    }
    for (const std::size_t place : all_but({})) {
      const Column& column = body_.columns[place];
      Draft draft = draft_with_fields(body_, {place}, true);
      std::erase_if(draft.rows, [&](const Row& row) {
        return several ? is_blank(row.fields[0].second.shown()) : is_empty(row);
      });
      take_dice(draft.origin, column.heading);
      if (several) add_subtitle(draft, column.heading);
      settle_order(draft, job_);
      add(std::move(draft));
    }
  }

  void read_cross(bool rolled) {
    Draft draft = draft_with_fields(body_, all_but({}), false);
    if (rolled) {
      draft.shown_by.clear();
      take_rolls(draft, body_.columns[0], false, job_);
      settle_ranges(draft, job_);
    }
    draft.origin.notes.push_back(fmt::format(
        "took it for a cross table, with a field for each heading; {} makes a table of each column",
        option_name("columns")));
    add(std::move(draft));
  }

  void read_two_dice(const Places& keys) {
    const Fit fit = fit_two_dice(body_, keys);
    if (!fit.tiles())
      throw job_.error(body_.lines[fit.faulty_row], fit.fault,
                       fmt::format("mend the rolls, or give {} none", option_name("rolls")));
    // What stands between the dice goes with the first, and is left blank with it.
    for (std::size_t place = keys[0] + 1; place < keys[1]; ++place) {
      Texts& cells = body_.columns[place].cells;
      for (std::size_t i = 1; i < cells.size(); ++i) {
        if (cells[i].empty() && body_.columns[keys[0]].cells[i].empty()) cells[i] = cells[i - 1];
      }
    }
    Places results = all_but(keys);
    std::ranges::stable_sort(results, {}, [&](std::size_t place) { return place < keys[1]; });
    for (Draft& draft : drafts_of(body_, results, job_)) {
      take_odds(draft, fit);
      draft.columns.insert(draft.columns.begin(),
                           fmt::format("{} and {} as rolls", body_.columns[keys[0]].called(),
                                       body_.columns[keys[1]].called()));
      add(std::move(draft));
    }
  }

  void read_keyed(const Places& keys, bool rolled) {
    for (Draft& draft : keyed_drafts(body_, keys, rolled, job_)) {
      job_.attempt(draft.origin, [&] {
        if (rolled && !draft.rows.empty()) settle_ranges(draft, job_);
        add(std::move(draft));
      });
    }
  }

  GridBody body_;
  Job& job_;
  std::optional<Texts> said_;
};

// Its cells may have their rolls before them, as a list's items do.
bool read_as_list(const GridBody& body, Job& job) {
  if (body.columns.size() != 1) return false;
  const Column& column = body.columns[0];
  ItemList list{body.origin};
  take_dice(list.origin, column.heading);
  for (std::size_t i = 0; i < column.cells.size(); ++i)
    list.items.push_back({{}, column.cells[i], body.lines[i]});
  if (column.numeric() || !take_labels(list, job)) return false;
  understand(std::move(list), job);
  return true;
}

}  // namespace

void understand(Grid grid, Job& job) {
  if (grid.rows.empty()) return;
  for (Grid& part : unstacked(std::move(grid))) {
    job.attempt(Origin(part.origin), [&] {
      GridBody body = body_of(std::move(part));
      if (!body.columns.empty() && !read_as_list(body, job))
        GridReading(std::move(body), job).read();
    });
  }
}

}  // namespace goblinpress::importing
