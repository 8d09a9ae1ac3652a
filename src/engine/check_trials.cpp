#include "engine/check_trials.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/budget.hpp"
#include "engine/check_deck.hpp"
#include "engine/check_images.hpp"
#include "engine/decks.hpp"
#include "engine/markdown_writer.hpp"
#include "layout/composer.hpp"

namespace goblinpress {
namespace {

constexpr int trial_sheets = 80;
constexpr int trials_set = 3;
constexpr int fitting_in_a_row = 4;

std::size_t letters_in(const Value& value) {
  std::size_t count = value.is_text() ? value.text().size() : 0;
  if (!value.is_record()) return count;
  for (const auto& [key, field] : value.record()) count += letters_in(field);
  return count;
}

Error too_long(const Place& entry, const std::string& misfit) {
  return {entry, "this entry is too long for its box: " + misfit, "shorten it",
          Code::entry_too_long};
}

class Trials {
 public:
  Trials(const Engine& engine, const OwnLines& own, const Damage& damage, Problems& problems,
         CancelToken cancel)
      : game_(engine.game()),
        design_(engine.design()),
        own_(own),
        damage_(damage),
        problems_(problems),
        cancel_(cancel),
        job_(job_names("wobbly-walrus-99", engine.manifest().with_defaults({}))),
        glyphs_reported_(
            std::ranges::count(problems.all(), Code::missing_glyph, &Diagnostic::code) > 0) {}

  std::optional<FieldTexts> run() {
    for (const std::string& kind : game_.recipes().names()) attempt(kind, [&] { try_kind(kind); });
    for (const std::string& name : game_.tables().names())
      attempt({}, [&] { try_entries(game_.tables().at(name)); });
    for (const auto& each : game_.pack().section("markdown"))
      attempt({}, [&] { try_markdown_name(each.first, each.second.place()); });
    for (const auto& [kind, misfits] : always_) {
      for (const auto& [misfit, written] : misfits) report_constant(kind, misfit, written);
    }
    resolutions_.warn_of_coarse(own_, problems_);
    if (rolled_ <
        (game_.recipes().names().size() - game_.decks().size()) * trial_sheets + rows_in_decks())
      return std::nullopt;
    return std::move(seen_);
  }

 private:
  struct Trial {
    std::string kind;
    int number;
  };
  // What did not fit, and where its text was written.
  using Misfits = std::map<std::string, Place>;

  std::size_t rows_in_decks() const {
    std::size_t rows = 0;
    for (const auto& [kind, deck] : game_.decks()) rows += deck.rows().size();
    return rows;
  }

  Place recipe_place(const std::string& kind) const {
    const Definition* recipe = game_.pack().find("recipe", kind);
    return recipe == nullptr ? Place{} : recipe->place;
  }

  bool attempt(const std::string& kind, const std::function<void()>& work) {
    // Running out takes seconds, and trial after trial would only do so again.
    if (over_budget_) return false;
    Problems met;
    if (met.attempt(work)) return true;
    const Diagnostic& problem = met.all().front();
    over_budget_ = problem.code == Code::over_budget;
    if (!damage_.explains_in_rolling(problem) &&
        met_.emplace(line_of(problem.place), problem.message).second)
      problems_.add(Error(own_.blamed(problem, recipe_place(kind))));
    return false;
  }

  // From every layout, on both usual papers or the larger one that it needs.
  Misfits misfits_of(const Value& sheet) {
    cancel_.check();
    Misfits misfits;
    const std::string& kind = sheet.at("kind").text();
    for (const std::string& name : design_.layouts_for(kind)) {
      for (const Paper& paper : {design_.paper_for(kind, name), paper_named("letter")}) {
        const Layout& layout = layout_on(kind, name, paper);
        for (Diagnostic& warning :
             warnings_in(layout, paper, with_columns_as_headed(game_.pack(), sheet))) {
          if (warning.code == Code::not_drawn) continue;  // check_images has said so
          if (warning.code != Code::notice)
            warning.message =
                fmt::format("in the {} layout of {} sheets, {}", name, kind, warning.message);
          take(std::move(warning), misfits);
        }
        if (layout.size || paper.name != "a4") break;
      }
    }
    return misfits;
  }

  const Layout& layout_on(const std::string& kind, const std::string& name, const Paper& paper) {
    try {
      return design_.layout_on(kind, name, paper);
    } catch (const UsageError& error) {
      throw Error(game_.pack().find("layout", kind + "." + name)->place, error.diagnostic().message,
                  error.diagnostic().hint);
    }
  }

  void take(Diagnostic warning, Misfits& misfits) {
    if (warning.code == Code::notice) {
      if (own_.has(warning.place)) problems_.warn(std::move(warning));
    } else if (damage_.touches("theme")) {
      return;  // its fonts and sizes are not those that were meant
    } else if (warning.code == Code::does_not_fit) {
      misfits.emplace(warning.message, warning.related);
    } else if (!glyphs_reported_ && own_.has(warning.related)) {
      // Some font has the characters, but none of this box's.
      warning.place = warning.related;
      problems_.warn(std::move(warning));
    }
  }

  std::vector<Diagnostic> warnings_in(const Layout& layout, const Paper& paper,
                                      const Value& sheet) {
    const Rect room = layout.margin.inside(Rect::at({}, layout.piece_on(paper.size)));
    Allowance left = left_after_rolling_;
    const Budget budget(left);
    composer().title(layout, sheet, job_);
    std::vector<Diagnostic> warnings;
    for (const SheetPiece& piece : pieces_of(design_, layout, sheet, job_)) {
      const auto set = [&](const Box& box) {
        const Composed composed = composer().compose(layout, box, piece.sheet, job_, room);
        std::ranges::copy(composed.warnings, std::back_inserter(warnings));
        if (resolutions_.note(composed.drawing)) pictured_.insert(sheet.at("kind").text());
      };
      set(layout.body);
      if (layout.back) set(*layout.back);
    }
    return warnings;
  }

  Composer& composer() {
    if (!composer_) composer_.emplace(design_, design_.theme());
    return *composer_;
  }

  void try_kind(const std::string& kind) {
    game_.recipe(kind);
    if (design_.layouts_for(kind).empty() && game_.pack().find("layout", kind + ".page") == nullptr)
      attempt(kind, [&] { design_.layout_on(kind, {}, paper_named("a4")); });
    if (const Deck* deck = game_.deck(kind)) return try_deck(kind, *deck);
    for (int number = 1; number <= trial_sheets; ++number)
      attempt(kind, [&] { try_sheet(kind, number); });
  }

  // A definition under a misspelt layout would never be used.
  void try_markdown_name(const std::string& name, const Place& place) const {
    if (name.find('.') == std::string::npos || game_.pack().find("layout", name) != nullptr) return;
    throw for_lack_of(name, Error(place, "there is no layout '" + name + "' for this Markdown",
                                  suggest(name, names_in(game_.pack().section("layout")))));
  }

  Value roll_trial(const Trial& trial, const RollOptions& options) {
    left_after_rolling_ = {};
    const Budget budget(left_after_rolling_);
    return game_.roll_sheet(trial.kind, "check", trial.number, options);
  }

  Value roll_and_note(const std::string& kind, int number) {
    RollOptions options;
    options.probe = std::make_shared<RollProbe>();
    Value sheet = roll_trial({kind, number}, options);
    ++rolled_;
    for (const Table* table : options.probe->drawn_from)
      reached_.try_emplace({table, kind}, number);
    walk_fields(sheet, [&](const std::string& key, const Value& field) {
      if (field.is_text()) seen_.emplace(key, field.text());
    });
    return sheet;
  }

  void try_markdown(const Value& sheet) const {
    const std::string& kind = sheet.at("kind").text();
    for (const std::string& layout : design_.layouts_for(kind))
      markdown_of(design_, design_.theme(), kind, layout,
                  with_columns_as_headed(game_.pack(), sheet), job_);
  }

  void try_deck(const std::string& kind, const Deck& deck) {
    RowFindings findings(deck);
    for (std::size_t i = 0; i < deck.rows().size() && !over_budget_; ++i) {
      const Deck::Row& row = deck.rows()[i];
      Problems met;
      met.attempt([&] {
        const Value sheet = roll_and_note(kind, row.first);
        for (const auto& [misfit, written] : misfits_of(sheet))
          findings.add_misfit(row, misfit, written);
        try_markdown(sheet);
      });
      for (const Diagnostic& problem : met.all()) {
        over_budget_ = problem.code == Code::over_budget;
        if (!damage_.explains_in_rolling(problem))
          findings.add_failure(row, with_fields_listed(deck, problem));
      }
    }
    for (const Diagnostic& problem : findings.of_rows()) problems_.add(Error(problem));
    for (const Diagnostic& problem : findings.of_every_row()) {
      if (problem.code == Code::does_not_fit) {
        always_[kind].emplace(problem.message, problem.related);
      } else {
        problems_.add(Error(own_.blamed(problem, recipe_place(kind))));
      }
    }
  }

  void try_sheet(const std::string& kind, int number) {
    const Value sheet = roll_and_note(kind, number);
    // Which picture a sheet shows may depend on what it rolled.
    if (number > trials_set && pictured_.contains(kind)) misfits_of(sheet);
    if (number > trials_set) return;

    const Misfits misfits = misfits_of(sheet);
    try_markdown(sheet);
    if (number == 1) always_[kind] = misfits;
    std::erase_if(always_[kind], [&](const auto& each) { return !misfits.contains(each.first); });
  }

  // Where the recipe is another pack's, the fault is with this one's text or box.
  void report_constant(const std::string& kind, const std::string& misfit, const Place& written) {
    if (blamed_on_entries_.contains(misfit)) return;
    const bool elsewhere = !own_.has(recipe_place(kind)) && own_.has(written);
    problems_.add(elsewhere && own_.definition_at(written) != nullptr
                      ? too_long(written, misfit)
                      : Error(elsewhere ? written : recipe_place(kind), misfit,
                              "give the box more room, or the text a smaller min_size",
                              Code::does_not_fit));
  }

  // Each of the pack's entries is forced into a sheet, longest first, until several have fitted.
  void try_entries(const Table& table) {
    std::vector<const Entry*> entries;
    for (const Entry& entry : table.entries()) entries.push_back(&entry);
    std::ranges::stable_sort(entries, std::greater{},
                             [](const Entry* entry) { return letters_in(entry->source); });
    const auto is_own = [&](const Entry* entry) { return own_.has(entry->source.place()); };
    if (std::ranges::none_of(entries, is_own)) return;
    for (const auto& [key, number] : reached_) {
      if (key.first != &table) continue;
      const Trial trial{key.second, number};
      const Misfits usual = usual_misfits(trial, *entries.back(), entries.size() == 1);
      int fitted = 0;
      for (const Entry* entry : entries) {
        if (is_own(entry) && fitted < fitting_in_a_row)
          fitted = fits(trial, *entry, usual) ? fitted + 1 : 0;
      }
    }
  }

  // Those that are no entry's fault, since the shortest has them too. One that stands alone has
  // nothing to be compared with, and answers for its own words.
  Misfits usual_misfits(const Trial& trial, const Entry& shortest, bool alone) {
    Misfits usual;
    attempt(trial.kind, [&] { usual = misfits_of(sheet_with(trial, shortest)); });
    const std::set<SourceLine> lines = alone ? lines_in(shortest.source) : std::set<SourceLine>{};
    std::erase_if(usual, [&](const auto& each) { return lines.contains(line_of(each.second)); });
    return usual;
  }

  Value sheet_with(const Trial& trial, const Entry& entry) {
    RollOptions options;
    options.probe = std::make_shared<RollProbe>();
    options.probe->favourite = &entry;
    return roll_trial(trial, options);
  }

  bool fits(const Trial& trial, const Entry& entry, const Misfits& usual) {
    Misfits misfits;
    if (!attempt(trial.kind, [&] { misfits = misfits_of(sheet_with(trial, entry)); })) return false;
    std::erase_if(misfits, [&](const auto& each) { return usual.contains(each.first); });
    for (const auto& [misfit, written] : misfits) {
      problems_.add(too_long(entry.source.place(), misfit));
      blamed_on_entries_.insert(misfit);
    }
    return misfits.empty();
  }

  const Game& game_;
  const Design& design_;
  const OwnLines& own_;
  const Damage& damage_;
  Problems& problems_;
  CancelToken cancel_;
  Record job_;
  bool glyphs_reported_;
  std::optional<Composer> composer_;
  std::set<std::pair<SourceLine, std::string>> met_;
  // A sheet of that kind that draws from the table.
  std::map<std::pair<const Table*, std::string>, int> reached_;
  std::map<std::string, Misfits> always_;  // by kind
  std::set<std::string> blamed_on_entries_;
  Allowance left_after_rolling_;  // to the latest trial, for each of its layouts
  bool over_budget_ = false;
  std::size_t rolled_ = 0;
  FieldTexts seen_;
  Resolutions resolutions_;
  std::set<std::string> pictured_;  // the kinds that show pictures
};

}  // namespace

std::optional<FieldTexts> check_trials(const Engine& engine, const OwnLines& own,
                                       const Damage& damage, Problems& problems,
                                       CancelToken cancel) {
  return Trials(engine, own, damage, problems, cancel).run();
}

}  // namespace goblinpress
