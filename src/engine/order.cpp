#include "engine/order.hpp"

#include <algorithm>
#include <map>

#include "base/budget.hpp"
#include "base/words.hpp"
#include "engine/editing.hpp"
#include "engine/options.hpp"

namespace goblinpress {
namespace {

int number_given(const Record& given, std::string_view name, int otherwise = 1) {
  const Value* value = find_field(given, name);
  return value == nullptr ? otherwise : static_cast<int>(value->integer());
}

std::optional<std::string> layout_given(const Record& given) {
  const Value* value = find_field(given, "layout");
  return value == nullptr ? std::nullopt : std::optional(value->text());
}

Run rolled_run(const Game& game, const std::string& kind, const std::string& seed, int start,
               int count, const RollOptions& asked) {
  Run run{
      kind,
      std::nullopt,
      start,
      count,
      [&game, kind, seed, asked](int number) { return game.roll_sheet(kind, seed, number, asked); },
      {},
      false,
      [&game, kind, seed, asked](int number) {
        return roll_recorded(game, kind, seed, number, asked);
      }};
  run.deck = game.deck(kind);
  return run;
}

// A deck goes on to its end, which for saved sheets is where it ended when they were made.
int usual_count(const Game& game, const std::string& kind, int start, const List* saved = nullptr) {
  const Deck* deck = game.deck(kind);
  if (deck == nullptr) return 1;
  if (saved == nullptr) return std::max(deck->sheets() - start + 1, 1);
  std::int64_t last = start;
  for (const Value& sheet : *saved) {
    if (sheet.at("kind") == kind) last = std::max(last, sheet.at("number").integer());
  }
  return static_cast<int>(std::min<std::int64_t>(last - start + 1, most_sheets));
}

void refuse_past_decks_end(const std::vector<Run>& runs) {
  for (const Run& run : runs) {
    const int last = run.start + run.count - 1;
    if (run.deck != nullptr && run.count > 0 && last > run.deck->sheets())
      throw UsageError(run.deck->lack_of(last), "with no count, a run goes to the deck's end");
  }
}

bool has_field(const Game& game, const std::string& kind, const std::string& name) {
  return std::ranges::count(game.recipe(kind).steps, name, &Recipe::Step::name) > 0 ||
         find_option(pin_options(game, kind), name) != nullptr;
}

// Among several kinds, a setting goes to those that have its field.
void add_settings(Request& request, const Engine& engine, const RollOptions& asked) {
  std::vector<std::vector<Setting>> settings(request.runs.size());
  for (const std::string& text : texts_of(Value(asked.given).get("set", List{}))) {
    const Setting setting = setting_from(text);
    const auto takes_it = [&](const Run& run) {
      return has_field(engine.game(), run.kind, setting.path[0]);
    };
    const bool any = std::ranges::any_of(request.runs, takes_it);
    if (!any && (request.runs.size() > 1 || parsed<int>(setting.path[0])))
      throw UsageError("these sheets have no '" + setting.path[0] + "'",
                       "name the field alone, with no sheet's number, such as name=Grub");
    for (std::size_t i = 0; i < settings.size(); ++i) {
      if (!any || takes_it(request.runs[i])) settings[i].push_back(setting);
    }
  }
  for (std::size_t i = 0; i < settings.size(); ++i) {
    if (settings[i].empty()) continue;
    request.runs[i].amended = [&engine, seed = request.seed, own = settings[i]](
                                  Value sheet, std::vector<Diagnostic>& notes) {
      for (const auto& [path, value] : own) {
        Edited edited = set_printably(engine, {engine.game(), seed}, sheet, path, value);
        sheet = std::move(edited.sheet);
        std::ranges::move(edited.notes, std::back_inserter(notes));
      }
      return sheet;
    };
  }
}

// A bundle's saved sheets keep its options under this key, to tell which is which.
std::string key_of(const Bundle& bundle) {
  return bundle.name + "_of";
}

RollOptions without_generators(const Manifest& manifest, RollOptions asked) {
  std::erase_if(asked.given, [&](const auto& each) {
    const Option* option = find_option(manifest.options, each.first);
    return option != nullptr && !option->generator.empty();
  });
  return asked;
}

using Sheets = std::function<Value(int number)>;

// A run counts on from its start, whatever its sheets' numbers are.
Sheets in_order_of(const Run& run, Sheets by_number) {
  if (run.numbers.empty()) return by_number;
  return [start = run.start, numbers = run.numbers, by_number = std::move(by_number)](int turn) {
    return by_number(numbers.at(turn - start));
  };
}

// Those of the kind that were given stand in for rolled ones.
Sheets unless_given(const List& given, const std::string& kind, Sheets rolled) {
  std::map<std::int64_t, Value> own;
  for (const Value& sheet : given) {
    if (sheet.at("kind").text() == kind) own.emplace(sheet.at("number").integer(), sheet);
  }
  if (own.empty()) return rolled;
  return [own = std::move(own), rolled = std::move(rolled)](int number) {
    const auto found = own.find(number);
    return found == own.end() ? rolled(number) : found->second;
  };
}

void take_numbers(Run& run, const Value& part, const Scope& scope) {
  if (part.find("start") != nullptr || part.find("count") != nullptr)
    throw Error(part.place(), "a part with numbers cannot have a start or a count");
  const Value numbers = Expression(part.at("numbers")).evaluate(scope);
  for (const Value& number : numbers.list())
    run.numbers.push_back(number.integer_between(1, 2 * last_start));
  run.count = static_cast<int>(run.numbers.size());
  if (run.count > 0) run.start = run.numbers.front();
}

// What a bundle's expressions see. The scopes borrow the records.
class BundleScope {
 public:
  BundleScope(const Game& game, const Bundle& bundle, const Value& settings)
      : options_{{"options", game.manifest().with_defaults(settings.record())}},
        own_(settings.record()),
        values_{&game.values().record()} {
    for (const auto& [name, rule] : bundle.names.record())
      set_field(own_, name, Expression(rule).evaluate(all_));
  }
  BundleScope(const BundleScope&) = delete;
  BundleScope& operator=(const BundleScope&) = delete;

  const Scope& all() const { return all_; }

 private:
  Budget budget_;
  Record options_;
  Record own_;
  Scope values_;
  Scope named_{&options_, &values_};
  Scope all_{&own_, &named_};
};

std::string tag_of(const Game& game, const Bundle& bundle, const Value& settings) {
  const std::string tag =
      Pattern(bundle.tag).evaluate(BundleScope(game, bundle, settings).all()).shown();
  return tag.empty() ? "" : "-" + tag;
}

std::vector<Run> bundle_runs(const Game& game, const Bundle& bundle, const std::string& seed,
                             const Value& settings, const RollOptions& asked,
                             const List* saved = nullptr) {
  const int start = settings.at("start").integer_between(1, last_start);
  const Budget budget;
  std::vector<Run> runs;
  int sheets = 0;
  const auto add = [&](const Value& part, const Scope& scope) {
    Budget::spend_steps(200);
    part.allow_only({"section", "kind", "layout", "start", "count", "each", "repeats", "wishes",
                     "needs", "packed", "numbers"});
    const auto number = [&](const char* key, int otherwise) {
      return Expression(part.get(key, otherwise)).evaluate(scope).integer_between(0, most_sheets);
    };
    const Value& kind = part.at("kind");
    game.recipes().at(kind.text(), kind.place());
    const int first = start - 1 + number("start", 1);
    Run run = rolled_run(
        game, kind.text(), seed, first,
        number("count", usual_count(game, kind.text(), first, saved)),
        part.get("wishes", false).boolean() ? asked : without_generators(game.manifest(), asked));
    if (part.find("numbers") != nullptr) take_numbers(run, part, scope);
    for (Sheets* source : {&run.sheet, &run.recorded})
      *source = in_order_of(run, unless_given(asked.sheets, run.kind, std::move(*source)));
    if (const Value* layout = part.find("layout")) run.layout = layout->text();
    run.section = Pattern(part.get("section", "")).evaluate(scope).shown();
    run.repeats = part.get("repeats", false).boolean();
    run.needs = part.get("needs", "").text();
    run.packed = part.get("packed", false).boolean();
    if ((sheets += run.count) > most_sheets)
      throw Error(part.place(), "a run makes at most 1,000,000 sheets");
    runs.push_back(std::move(run));
  };
  const BundleScope names(game, bundle, settings);
  const Scope& given = names.all();
  for (const Value& part : bundle.parts.list()) {
    if (part.find("each") == nullptr) {
      add(part, given);
      continue;
    }
    const Value entries = Expression(part.at("each")).evaluate(given);
    for (const Value& entry : entries.list()) {
      const Record it{{"it", entry}};
      for (const Value& inner : part.at("parts").list()) add(inner, {&it, &given});
    }
  }
  return runs;
}

// Gives each run its sheets from the list, if they are just those that the runs would roll.
bool take_sheets(std::vector<Run>& runs, const List& sheets) {
  using Label = std::pair<std::string, std::int64_t>;
  auto known = std::make_shared<std::map<Label, Value>>();
  for (const Value& sheet : sheets)
    known->emplace(Label{sheet.at("kind").text(), sheet.at("number").integer()}, sheet);
  std::int64_t rolled = 0;
  for (Run& run : runs) {
    for (int i = 0; i < run.count; ++i) {
      if (!known->contains({run.kind, run.own_number(run.start + i)})) return false;
    }
    rolled += run.repeats ? 0 : run.count;
    run.recorded = nullptr;
    run.deck = nullptr;
    run.sheet = in_order_of(run, [known, kind = run.kind](int number) {
      return known->at({kind, number});
    });
  }
  std::erase_if(runs, [](const Run& run) {
    for (int i = 0; i < run.count && !run.needs.empty(); ++i) {
      if (run.sheet(run.start + i).find(run.needs) == nullptr) return true;
    }
    return false;
  });
  return rolled == std::ssize(sheets);
}

std::vector<Run> plain_runs(const Engine& engine, const List& sheets) {
  std::vector<Run> runs;
  const Value all(sheets);
  for (int i = 0; i < std::ssize(sheets); ++i) {
    const Value& kind = sheets[i].at("kind");
    const auto number = static_cast<int>(sheets[i].at("number").integer());
    if (!runs.empty() && runs.back().kind == kind.text()) {
      ++runs.back().count;
      runs.back().numbers.push_back(number);
      continue;
    }
    if (engine.design().layouts_for(kind.text()).empty()) {
      const std::string hint = suggest(kind.text(), engine.game().recipes().names());
      throw Error(kind.place(), "no kind of sheet '" + kind.text() + "'",
                  "if it came from a pack, add " + option_name("pack") +
                      (hint.empty() ? "" : "; or " + hint));
    }
    runs.push_back({kind.text(),
                    std::nullopt,
                    number,
                    1,
                    [all, offset = i - number](int n) { return all.list()[n + offset]; },
                    {}});
    runs.back().numbers = {number};
  }
  return runs;
}

}  // namespace

void order_kind(Request& request, const Engine& engine, const std::string& kind,
                const RollOptions& asked) {
  const Game& game = engine.game();
  game.recipe(kind);
  const int start = number_given(asked.given, "start");
  const int count = number_given(asked.given, "count", usual_count(game, kind, start));
  request.runs = {rolled_run(game, kind, request.seed, start, count, asked)};
  refuse_past_decks_end(request.runs);
  request.runs.front().layout = layout_given(request.printing.chosen);
  add_settings(request, engine, asked);
}

void order_bundle(Request& request, const Engine& engine, const Bundle& bundle,
                  const RollOptions& asked) {
  const Game& game = engine.game();
  const Value options = game.manifest().with_defaults(asked.given);
  Record settings;
  for (const Option& option : game_options(game.manifest(), {bundle.name})) {
    const Value& value = options.at(option.name);
    if (option.generator.empty() && !option.prints && value.type() != Value::Type::nothing)
      settings.emplace_back(option.name, value);
  }
  settings.emplace_back("start", number_given(asked.given, "start"));
  request.runs = bundle_runs(game, bundle, request.seed, settings, asked);
  request.stem += tag_of(game, bundle, settings);
  refuse_past_decks_end(request.runs);
  request.others = {{key_of(bundle), std::move(settings)}};
  add_settings(request, engine, asked);
}

std::optional<int> first_part_size(const Engine& engine, const Saved& saved,
                                   const std::string& kind) {
  for (const Bundle& bundle : engine.manifest().bundles) {
    const Value* settings = find_field(saved.others, key_of(bundle));
    if (settings == nullptr) continue;
    for (const Run& run : bundle_runs(engine.game(), bundle, saved.seed, *settings, {})) {
      if (run.kind == kind) return run.count;
    }
  }
  return std::nullopt;
}

void order_saved(Request& request, const Engine& engine, const Saved& saved) {
  request.seed = saved.seed;
  request.others = saved.others;
  const auto layout = layout_given(request.printing.chosen);
  for (const Bundle& bundle : engine.manifest().bundles) {
    const Value* settings = find_field(saved.others, key_of(bundle));
    if (settings == nullptr || layout) continue;
    request.stem = bundle.name + tag_of(engine.game(), bundle, *settings);
    request.runs = bundle_runs(engine.game(), bundle, saved.seed, *settings, {}, &saved.sheets);
    if (take_sheets(request.runs, saved.sheets)) return;
  }
  request.stem = saved.sheets.front().at("kind").text();
  request.runs = plain_runs(engine, saved.sheets);
  for (Run& run : request.runs) run.layout = layout;
}

}  // namespace goblinpress
