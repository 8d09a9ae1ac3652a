#include "engine/check_manifest.hpp"

#include <algorithm>

#include "engine/kit_writer.hpp"
#include "engine/options.hpp"
#include "engine/order.hpp"
#include "engine/plan.hpp"

namespace goblinpress {
namespace {

void require_among(const std::string& name, const std::vector<std::string>& known,
                   const std::string& sort, const Place& place) {
  if (!name.empty() && std::ranges::count(known, name) == 0)
    throw for_lack_of(name, Error(place, "no " + sort + " '" + name + "'", suggest(name, known)));
}

template <class Things>
std::vector<std::string> names_of_each(const Things& things) {
  std::vector<std::string> names;
  names.reserve(things.size());
  for (const auto& thing : things) names.push_back(thing.name);
  return names;
}

// The pack asked for this work, so a refusal is a mistake at that place in it.
void as_asked_at(const Place& place, const std::function<void()>& work) {
  try {
    work();
  } catch (const UsageError& error) {
    const Diagnostic& cause = error.diagnostic();
    throw for_lack_of(cause.lacking, Error(place, cause.message, cause.hint));
  }
}

void check_option(const Engine& engine, const Option& option, const Place& place) {
  const std::vector<std::string> kinds = engine.game().recipes().names();
  std::vector<std::string> takers = kinds;
  for (const auto& more :
       {names_of_each(engine.manifest().bundles), names_of_each(engine.manifest().commands),
        std::vector<std::string>{"make", "reroll"}})
    takers.insert(takers.end(), more.begin(), more.end());
  for (const std::string& name : option.made_for)
    require_among(name, takers, "kind, bundle or command", place);
  require_among(option.generator, engine.generators().names, "generator", place);
  require_among(option.makes, kinds, "kind of sheet", place);
  if (option.type == Option::Type::sheets) {
    require_among(option.sheets.at("kind").text(), kinds, "kind of sheet", place);
    require_among(option.sheets.get("counted_by", "").text(),
                  names_of_each(engine.manifest().options), "option", place);
  }
  const auto has_pin = [&](const std::string& kind) {
    return find_option(pin_options(engine.game(), kind), option.name) != nullptr;
  };
  if (option.type == Option::Type::pin && std::ranges::none_of(kinds, has_pin))
    throw for_lack_of("pin", Error(place, "no draw has the pin '" + option.name + "'",
                                   "add pin = \"" + option.name + "\" to one"));
}

void check_command(const Engine& engine, const GameCommand& command) {
  require_among(command.kind, engine.game().recipes().names(), "kind of sheet", command.place);
  require_among(command.bundle, names_of_each(engine.manifest().bundles), "bundle", command.place);
  require_among(command.report, names_of_each(engine.generators().reports), "report",
                command.place);
  if (command.kit) kit_named(engine.game().pack(), command.bundle, command.place);
  for (const Option& option : command.own) check_option(engine, option, command.place);
}

void check_bundle(const Engine& engine, const Bundle& bundle) {
  Request request;
  order_bundle(request, engine, bundle, {});
  as_asked_at(bundle.parts.place(), [&] {
    for (const Run& run : request.runs) {
      const Paper needed = engine.design().paper_for(run.kind, run.layout);
      if (needed.name != papers().front().name) request.printing.paper = needed;
    }
    const Plan plan(engine.design(), request);
  });
}

// Each of its files is tried on one sheet of each kind. Mistakes in rolling are found elsewhere.
void check_kit(const Engine& engine, const Definition& definition, Problems& problems) {
  const Manifest& manifest = engine.manifest();
  require_among(definition.name, names_of_each(manifest.bundles), "bundle", definition.place);
  const Kit kit(definition);
  for (const KitFile& file : kit.files)
    require_among(file.kind, engine.game().recipes().names(), "kind of sheet", file.place);
  Request request = request_from(manifest, {}, {}, "a4");
  request.seed = "check";
  std::map<std::string, Value> samples;
  Problems found_elsewhere;
  found_elsewhere.attempt([&] {
    order_bundle(request, engine, *manifest.bundle(definition.name), {});
    for (const Run& run : request.runs) {
      if (run.count == 0 || samples.contains(run.kind)) continue;
      engine.design().layout_on(run.kind, run.layout, request.printing.paper);
      samples.emplace(run.kind, run.sheet(run.start));
    }
  });
  for (const auto& sample : samples) {
    for (const KitFile* file : kit.files_for(sample.first)) {
      problems.attempt([&] {
        as_asked_at(file->place,
                    [&] { try_kit_file(engine.design(), *file, request, sample.second); });
      });
    }
  }
}

}  // namespace

void check_manifest(const Engine& engine, Problems& problems) {
  const Manifest& manifest = engine.manifest();
  problems.attempt([&] { engine.game().seed_from("check"); });
  for (const Option& option : manifest.options)
    problems.attempt([&] {
      check_option(engine, option, engine.game().pack().find("option", option.name)->place);
    });
  for (const GameCommand& command : manifest.commands)
    problems.attempt([&] { check_command(engine, command); });
  for (const Bundle& bundle : manifest.bundles)
    problems.attempt([&] { check_bundle(engine, bundle); });
  for (const Definition& kit : engine.game().pack().definitions("kit"))
    problems.attempt([&] { check_kit(engine, kit, problems); });
}

}  // namespace goblinpress
