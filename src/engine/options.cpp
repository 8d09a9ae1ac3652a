#include "engine/options.hpp"

#include <algorithm>

#include "base/words.hpp"
#include "engine/plan.hpp"
#include "roll/offers.hpp"

namespace goblinpress {
namespace {

using Type = Option::Type;

std::vector<std::string> paper_names() {
  std::vector<std::string> names;
  for (const Paper& paper : papers()) names.emplace_back(paper.name);
  return names;
}

std::string seed_from(const std::string& text) {
  constexpr std::size_t longest = 1000;
  const std::string seed = option_name("seed");
  if (text.empty())
    throw UsageError(seed + " is empty", "give it any text, or leave it out for a fresh one");
  if (!is_utf8(text)) throw UsageError(seed + " is not UTF-8 text");
  if (decode(text).size() > longest) throw UsageError(seed + " may have at most 1,000 characters");
  return text;
}

std::vector<std::string> layout_names(const Engine& engine) {
  std::vector<std::string> names;
  for (const std::string& kind : engine.game().recipes().names()) {
    for (std::string& name : engine.design().layouts_for(kind)) {
      if (std::ranges::count(names, name) == 0) names.push_back(std::move(name));
    }
  }
  return names;
}

// Templates can read a game's options, so those are kept with the ones for printing.
const Option* kept_option(const Manifest& manifest, const std::string& name) {
  if (const Option* own = find_option(engine_options(), name)) return own->prints ? own : nullptr;
  const Option* option = find_option(manifest.options, name);
  if (option == nullptr || !option->generator.empty()) return nullptr;
  if (option->type == Type::pin || option->type == Type::sheets) return nullptr;
  const bool for_bundles = !option->made_for.empty() &&
                           std::ranges::all_of(option->made_for, [&](const std::string& each) {
                             return manifest.bundle(each) != nullptr;
                           });
  return for_bundles && !option->prints ? nullptr : option;
}

Value saved_value(const Option& option, const Value& written) {
  try {
    return option.repeats ? written : option.read(written.shown());
  } catch (const UsageError& error) {
    throw Error(written.place(), "the saved " + error.diagnostic().message,
                error.diagnostic().hint);
  }
}

// One that this game does not know may be another pack's, so it stays.
void choose(Printing& printing, const Manifest& manifest, const Record& given,
            const Record& saved) {
  for (const auto& [name, written] : saved) {
    if (written == "" || find_field(given, name) != nullptr) continue;
    const Option* option = kept_option(manifest, name);
    if (option == nullptr && find_option(engine_options(), name) != nullptr) continue;
    printing.chosen.emplace_back(name, option == nullptr ? written : saved_value(*option, written));
    printing.optional.insert(name);
  }
  std::ranges::copy_if(given, std::back_inserter(printing.chosen), [&](const auto& each) {
    return kept_option(manifest, each.first) != nullptr;
  });
}

}  // namespace

const Options& engine_options() {
  static const Options all{
      {.name = "count",
       .type = Type::integer,
       .help = "How many",
       .label = "How many",
       .least = 1,
       .most = most_sheets,
       .usual = 1},
      {.name = "seed",
       .help = "Any text; the same seed gives the same result",
       .value_name = "TEXT"},
      {.name = "start",
       .type = Type::integer,
       .help = "The first sheet's number",
       .least = 1,
       .most = last_start,
       .usual = 1},

      {.name = "set",
       .help = "Sets a field on every sheet, with all that follows from it",
       .value_name = "FIELD=VALUE",
       .repeats = true},

      {.name = "layout", .help = "One that the kind of sheet has", .prints = true},
      {.name = "paper",
       .help = "In place of the locale's; a size such as 297x210mm or 6x9in, or a name",
       .choices = paper_names(),
       .prints = true},
      {.name = "landscape", .type = Type::flag, .help = "Turns the paper", .prints = true},
      {.name = "theme", .help = "Colours and fonts", .usual = "color", .prints = true},
      {.name = "backend",
       .type = Type::choice,
       .help = "What writes a PDF",
       .label = "PDF writer",
       .choices = {"haru", "cairo"},
       .prints = true},
      {.name = "fillable",
       .type = Type::flag,
       .help = "A PDF with form fields",
       .label = "Form fields",
       .prints = true},
      {.name = "cmyk",
       .type = Type::flag,
       .help = "A PDF in press colours, with pure black text",
       .label = "CMYK",
       .prints = true},
      {.name = "bleed",
       .type = Type::number,
       .help = "Extra paper on every side, for trimming",
       .label = "Bleed in mm",
       .value_name = "MM",
       .least = 0,
       .most = 25,
       .unit = "mm",
       .example = "3",
       .prints = true},
      {.name = "crop-marks",
       .type = Type::flag,
       .help = "Marks that show where to trim",
       .prints = true},
      {.name = "duplex",
       .type = Type::choice,
       .help = "Cards with backs, for a printer that flips on this edge",
       .label = "Backs, flipped on edge",
       .choices = {"long", "short"},
       .prints = true},
      {.name = "gap",
       .type = Type::number,
       .help = "Room between the pieces on a page",
       .label = "Gap in mm",
       .value_name = "MM",
       .least = 0,
       .most = 50,
       .unit = "mm",
       .example = "6",
       .prints = true},
      {.name = "fold",
       .type = Type::choice,
       .help = "Pages paired for stapling, or eight panels on one side of the paper",
       .choices = {"booklet", "pocket"},
       .prints = true},
      {.name = "grid",
       .help = "For PNG: pieces edge to edge in one picture, such as 10x7, and the back once",
       .label = "PNG grid",
       .value_name = "COLUMNSxROWS",
       .example = "10x7",
       .prints = true},
      {.name = "dpi",
       .type = Type::integer,
       .help = "For PNG; for dd2vtt it is the pixels a square, and 140 unless given",
       .label = "PNG dots an inch",
       .least = 1,
       .most = most_dpi,
       .usual = usual_dpi,
       .prints = true},

      {.name = "output",
       .help = "The file, or - for standard output; its extension picks the format",
       .value_name = "PATH",
       .aliases = {"o"}},
      {.name = "format", .help = "Where the path does not tell", .choices = format_names()},
      {.name = "split", .type = Type::flag, .help = "PATH is a folder, with one file a sheet"},
      {.name = "jobs",
       .type = Type::integer,
       .help = "Threads (every core)",
       .least = 1,
       .most = 256},
      {.name = "pack",
       .help = "A folder of tables, templates and fonts to lay over the game",
       .value_name = "DIR",
       .repeats = true},
      {.name = "quiet",
       .type = Type::flag,
       .help = "No summary and no progress bar",
       .aliases = {"q"}},
  };
  return all;
}

Options engine_options(std::string_view names) {
  Options some;
  for (const std::string_view name : split(names, " "))
    some.push_back(*find_option(engine_options(), name));
  return some;
}

Options print_options(const Engine& engine) {
  Options some;
  for (const Option& option : engine_options()) {
    if (!option.prints) continue;
    some.push_back(option);
    if (option.name == "layout") some.back().choices = layout_names(engine);
    if (option.name != "theme") continue;
    some.back().choices = engine.design().themes();
    some.back().usual = engine.manifest().theme;
  }
  return some;
}

Options game_options(const Manifest& manifest, std::initializer_list<std::string_view> names) {
  Options some;
  std::ranges::copy_if(manifest.options, std::back_inserter(some), [&](const Option& option) {
    // Unless it says what it is for, a pin goes with the kinds that have it.
    return option.is_for(names) && (option.type != Type::pin || !option.made_for.empty());
  });
  return some;
}

Options pin_options(const Game& game, const std::string& kind) {
  Options pins;
  if (!game.recipes().has(kind)) return pins;
  for (const auto& [name, entries] : pins_of(game, game.recipe(kind))) {
    const Option* declared = find_option(game.manifest().options, name);
    pins.push_back(declared != nullptr && declared->type == Type::pin
                       ? *declared
                       : Option{name, Type::pin, "Take this " + name + ", and roll the rest"});
    pins.back().choices = texts_of(entries);
  }
  return pins;
}

void give(RollOptions& asked, const Option& option, const std::string& text) {
  Value value = option.name == "seed" ? seed_from(text) : option.read(text);
  if (option.type == Type::pin) asked.pins[option.name] = text;
  if (option.type == Type::pin && find_option(engine_options(), option.name) != nullptr) return;
  if (option.repeats) {
    const Value* earlier = find_field(asked.given, option.name);
    List all = earlier == nullptr ? List{} : earlier->list();
    all.push_back(std::move(value));
    value = std::move(all);
  }
  set_field(asked.given, option.name, std::move(value));
}

Request request_from(const Manifest& manifest, const Record& given, const Record& saved,
                     const std::string& usual_paper) {
  Request request;
  Printing& printing = request.printing;
  choose(printing, manifest, given, saved);
  Record all = printing.chosen;
  for (const auto& [name, value] : given) set_field(all, name, value);
  const Value options = all;
  const auto text = [&](const char* name) {
    return options.find(name) == nullptr ? std::nullopt : std::optional(options.at(name).shown());
  };
  const auto flag = [&](const char* name) { return options.get(name, false).truthy(); };
  printing.paper = paper_named(text("paper").value_or(usual_paper));
  if (flag("landscape")) printing.paper.size = printing.paper.size.lying();
  printing.theme = text("theme").value_or(manifest.theme);
  printing.backend = text("backend");
  printing.fillable = flag("fillable");
  printing.cmyk = flag("cmyk");
  printing.crop_marks = flag("crop-marks");
  if (text("bleed")) printing.bleed = options.at("bleed").number() * points_per_mm;
  if (text("duplex"))
    printing.duplex = text("duplex") == "long" ? Flip::long_edge : Flip::short_edge;
  if (text("gap")) printing.gap = options.at("gap").number() * points_per_mm;
  if (text("fold")) printing.fold = text("fold") == "booklet" ? Fold::booklet : Fold::pocket;
  if (text("grid")) printing.grid = PictureGrid::from(*text("grid"));
  if (text("dpi")) printing.dpi = static_cast<int>(options.at("dpi").integer());
  printing.options = manifest.with_defaults(all);
  request.output = text("output");
  request.format = text("format");
  request.split = flag("split");
  request.jobs = static_cast<int>(options.get("jobs", 1).integer());
  return request;
}

void refuse_taken_names(const Engine& engine, Problems& problems) {
  const auto refuse = [&](const Option& option, const Place& place) {
    std::vector<std::string> names = option.aliases;
    names.push_back(option.name);
    for (const std::string& name : names) {
      if (find_option(engine_options(), name) != nullptr ||
          std::ranges::count(split("help h o q make", " "), name) > 0)
        problems.add(Error(place, "the program has an option '" + name + "' of its own",
                           "call this one something else"));
    }
  };
  for (const Option& option : engine.manifest().options)
    refuse(option, engine.game().pack().find("option", option.name)->place);
  for (const GameCommand& command : engine.manifest().commands) {
    for (const Option& option : command.report.empty() ? command.own : Options{})
      refuse(option, command.place);
  }
}

}  // namespace goblinpress
