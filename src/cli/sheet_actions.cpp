#include "cli/sheet_actions.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/words.hpp"
#include "cli/terminal.hpp"
#include "engine/options.hpp"
#include "engine/order.hpp"
#include "platform/output_file.hpp"
#include "routes/local_request.hpp"

namespace goblinpress {
namespace {

void make_sheets(const Command& command, const std::string& kind, const Bundle* bundle,
                 const std::string& stem) {
  const Game& game = command.engine->game();
  Request request = local_request(*command.engine, command.asked.given);
  request.stem = stem;
  request.seed = seed_for(command, game);
  bundle != nullptr ? order_bundle(request, *command.engine, *bundle, command.asked)
                    : order_kind(request, *command.engine, kind, command.asked);
  const GameCommand* declared = command.spec->declared;
  if (declared == nullptr || !declared->kit) return print_job(command, request);
  print_job(command, request, kit_named(game.pack(), declared->bundle, declared->place));
}

// A flag may name another kind, which the game's options are then not for.
std::string kind_made(const Command& command) {
  for (const Option& flag : command.spec->declared->own) {
    if (flag.makes.empty() || !command.flag(flag.name)) continue;
    for (const auto& [name, value] : command.asked.given) {
      if (name != flag.name && find_option(engine_options(), name) == nullptr)
        throw UsageError(
            fmt::format("a {} sheet has no {} to set", option_name(flag.name), option_name(name)),
            "leave out one of the two");
    }
    return flag.makes;
  }
  return command.spec->declared->kind;
}

}  // namespace

void make_declared(const Command& command) {
  const GameCommand& declared = *command.spec->declared;
  const Bundle* bundle = command.engine->manifest().bundle(declared.bundle);
  if (!declared.bundle.empty() && bundle == nullptr)
    throw Error(declared.place, "no bundle '" + declared.bundle + "'");
  make_sheets(command, kind_made(command), bundle, declared.file);
}

void print_report(const Command& command) {
  const GameCommand& declared = *command.spec->declared;
  const std::vector<Report>& reports = command.engine->generators().reports;
  const auto found = std::ranges::find(reports, declared.report, &Report::name);
  if (found == reports.end()) throw Error(declared.place, "no report '" + declared.report + "'");
  write_whole("-", found->write(command.engine->game(), command.asked.given));
}

void make_named(const Command& command) {
  const Engine& engine = *command.engine;
  const std::vector<std::string>& known = command.spec->arguments.front().choices;
  const std::string typed = command.argument("kind");
  auto made = std::ranges::find(known, typed);
  if (made == known.end()) made = std::ranges::find(known, as_typed(typed), as_typed);
  if (made == known.end())
    throw UsageError("no kind of sheet '" + typed + "'", suggest(typed, known));
  const Bundle* bundle =
      engine.game().recipes().has(*made) ? nullptr : engine.manifest().bundle(*made);
  const Options taken = make_options(engine, *made);
  for (const auto& [name, value] : command.asked.given) {
    if (name == "count" ? bundle != nullptr : find_option(taken, name) == nullptr)
      throw UsageError(fmt::format("{} is not for '{}'", option_name(name), *made),
                       "see 'goblinpress make " + *made + " --help'");
  }
  const GameCommand* namesake = engine.manifest().command(*made);
  make_sheets(command, *made, bundle, namesake != nullptr ? namesake->file : *made);
}

}  // namespace goblinpress
