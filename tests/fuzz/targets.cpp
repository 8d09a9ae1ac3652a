#include "fuzz/targets.hpp"

#include <map>
#include <stdexcept>

#include "base/budget.hpp"
#include "base/words.hpp"
#include "built_in/built_in.hpp"
#include "engine/options.hpp"
#include "engine/order.hpp"
#include "expr/dice.hpp"
#include "generators/all.hpp"
#include "import/import.hpp"
#include "ink/illustrator.hpp"
#include "ink/pen.hpp"
#include "roll/edit.hpp"

namespace goblinpress {
namespace {

void require(bool holds, const std::string& promise) {
  if (!holds) throw std::logic_error("broken promise: " + promise);
}

// For work that has no right to refuse.
template <class Work>
auto surely(const std::string& promise, Work work) {
  try {
    return work();
  } catch (const Error& error) {
    throw std::logic_error("broken promise: " + promise + ": " + error.what());
  }
}

// A small part of the real one, so that inputs which run out are still quick.
Allowance small_allowance() {
  return {Allowance::most_steps / 200, Allowance::most_bytes / 50};
}

File file_from(std::string path, std::string_view bytes) {
  return file_of(std::move(path), std::string(bytes));
}

Engine over_base(std::vector<File> files) {
  files.insert(files.begin(), file_from("pack.toml", "[pack]\nover = 'base'"));
  return {over_built_in(files), all_generators()};
}

class Collector : public Receiver {
 public:
  void open(const std::string& /*path*/, Format /*format*/) override {}
  void write(std::string_view more) override { bytes += more; }
  void close() override {}

  std::string bytes;
};

std::string printed(const Engine& engine, Request request, const std::string& format) {
  Collector collector;
  request.format = format;
  request.jobs = 1;
  if (format == "png") request.printing.dpi = 10;
  engine.print(request, collector);
  return std::move(collector.bytes);
}

// The input's length chooses, so that a finding replays the same way.
void print_somehow(const Engine& engine, const Request& request, std::size_t choice) {
  const std::vector<std::string> formats{"pdf", "pdf", "svg", "png", "md", "json", "toml"};
  const std::string& format = formats[choice % formats.size()];
  const std::string bytes = printed(engine, request, format);
  if (format == "json" || format == "toml")
    surely("saved sheets can be read", [&] { read_saved(file_from("again." + format, bytes)); });
}

class SeededRolls : public RollSource {
 public:
  Stream* stream() override { return &stream_; }

 private:
  Stream stream_{"fuzz"};
};

void fuzz_expression(std::string_view input) {
  static const Record names{{"n", 3},
                            {"x", -2.5},
                            {"word", "élan vital"},
                            {"color", "#80a040"},
                            {"none", Value()},
                            {"all", List{1, "two", List{3}}},
                            {"one", Record{{"name", "Nib"}, {"size", 2}}}};
  const File file = file_from("expression", input);
  Allowance left = small_allowance();
  const Budget budget(left);
  SeededRolls rolls;
  const Value value = Pattern(std::string(text_of(file))).evaluate({&names}, rolls);
  require(is_utf8(value.shown()), "an expression gives UTF-8");
}

void fuzz_dice(std::string_view input) {
  const std::size_t end = std::min(input.find('\n'), input.size());
  const auto range = parse_range(input.substr(std::min(end + 1, input.size())));
  require(!range || range->least <= range->most, "a range runs upward");
  if (const auto sum = parse_dice(input.substr(0, end))) {
    Stream stream("fuzz");
    for (const DicePool& pool : sum->added) pool.roll(stream);
  }
  auto ways = ways_to_roll(input.substr(0, end));
  if (!ways) return;
  require(!ways->empty(), "dice have results");
  for (const auto& [result, share] : *ways)
    require(share >= 0 && std::isfinite(share), "a result has a share");
  if (range) claim(*ways, *range);
}

void fuzz_shape(std::string_view input) {
  Allowance left = small_allowance();
  const Budget budget(left);
  Stream stream("fuzz");
  Sketch sketch;
  Pen pen(sketch, loose_wobble);
  for (const Curve& curve : parse_curves(input, input.size() % 2 == 0)) {
    along(curve, .5);
    pen.add(Line{pen.trace(curve), {}});
    pen.add(Dots{pen.trace(curve), {}});
    pen.add(Fringe{pen.trace(curve), 4});
    Form form;
    form.curve = pen.trace(tufted(curve, 5, 40, {1, 2}, stream));
    form.hatch = 6;
    pen.add_form(std::move(form));
  }
  fitted(sketch, bounds(sketch).grown(3), Rect::at({}, {100, 100}), .5, {{}, 1, .8, 2.4, false},
         stream);
}

// A whole pack, of the kind `sample`: its tables, a line of three dashes, and its templates.
void fuzz_template(std::string_view input) {
  const std::size_t cut = std::min(input.find("\n---\n"), input.size());
  const Engine engine =
      over_base({file_from("tables/a.toml", input.substr(0, cut)),
                 file_from("templates/a.toml", input.substr(std::min(cut + 5, input.size())))});
  Request request = request_from(engine.manifest(), {}, {}, "a4");
  request.seed = "fuzz";
  order_kind(request, engine, "sample", {});
  Allowance left{Allowance::most_steps / 25, Allowance::most_bytes / 10};
  const Budget budget(left);
  print_somehow(engine, request, input.size());
}

void fuzz_saved(std::string_view input) {
  static const Engine engine(over_built_in(), all_generators());
  Saved saved = read_saved(file_from(input.starts_with('{') ? "a.json" : "a.toml", input));
  saved.sheets.resize(1);
  if (Value& sheet = saved.sheets.front(); input.size() % 3 == 0) {
    const FieldPath field{sheet.record()[input.size() / 3 % sheet.record().size()].first};
    sheet = reroll({engine.game(), saved.seed}, sheet, field, Stream("fuzz")).sheet;
  }
  Request request = request_from(engine.manifest(), {}, {}, "a4");
  order_saved(request, engine, saved);
  print_somehow(engine, request, input.size());
}

// Any picture, though most inputs are SVG. What can be read must print.
void fuzz_svg(std::string_view input) {
  const Engine engine = over_base(
      {file_from("images/a.svg", input), file_from("tables/a.toml", "[recipe.sample]\nname = 'a'"),
       file_from("templates/a.toml",
                 "[layout.sample.page]\nbody = { image = 'images/a.svg', height = '1fr' }")});
  Request request = request_from(engine.manifest(), {}, {}, "a4");
  request.seed = "fuzz";
  order_kind(request, engine, "sample", {});
  Allowance left{Allowance::most_steps / 25, Allowance::most_bytes / 10};
  const Budget budget(left);
  printed(engine, request, "png");
  surely("a picture that can be painted can be written",
         [&] { printed(engine, request, input.size() % 2 == 0 ? "pdf" : "svg"); });
}

void fuzz_import(const std::string& path, std::string_view input) {
  // Most inputs get the plain reading, and the rest one of the options.
  const std::vector<ImportOptions> options{{},
                                           {},
                                           {},
                                           {},
                                           {.dice = "2d6"},
                                           {.rolls = "1"},
                                           {.weights = "2"},
                                           {.records = true},
                                           {.columns = true},
                                           {.encoding = "windows-1252"},
                                           {}};
  const Conversion made =
      convert_tables(file_from(path, input), options[input.size() % options.size()]);
  surely("imported tables can be read", [&] { over_base(made.files); });
}

}  // namespace

void run_fuzz_target(const std::string& name, std::string_view input) {
  using Bytes = std::string_view;
  static const std::map<std::string, void (*)(Bytes)> targets{
      {"expression", fuzz_expression},
      {"dice", fuzz_dice},
      {"shape", fuzz_shape},
      {"template", fuzz_template},
      {"saved", fuzz_saved},
      {"svg", fuzz_svg},
      {"markdown", [](Bytes text) { fuzz_import("a.md", text); }},
      {"delimited",
       [](Bytes text) { fuzz_import(text.find('\t') == Bytes::npos ? "a.csv" : "a.tsv", text); }},
      {"text", [](Bytes text) { fuzz_import("a.txt", text); }},
      {"json", [](Bytes text) { fuzz_import("a.json", text); }}};
  try {
    targets.at(name)(input);
  } catch (const Error&) {
    return;
  }
}

}  // namespace goblinpress
