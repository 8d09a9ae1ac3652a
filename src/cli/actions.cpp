#include "cli/actions.hpp"

#include "batch/output_file.hpp"
#include "cli/summary.hpp"

namespace goblinpress {
namespace {

void say(std::string_view text) {
  OutputFile out("-");
  out.write(text);
  out.commit();
}

void print(const Press& press, const Command& command) {
  Summary summary(command.quiet);
  press.print(command.request, summary.listener());
  summary.print(command.request);
}

void roll_sheets(const Press& press, Command& command) {
  Request& request = command.request;
  if (command.blank && (command.wishes != Wishes{} || !request.printing.options.empty())) {
    throw UsageError("a --blank sheet has no loot or stats to set",
                     "leave out the other options, or --blank");
  }
  if (command.name == "goblins") command.kind = command.blank ? "blank" : "goblin";
  if (command.kind.empty()) command.kind = command.name;
  request.stem = command.name == "realm" ? "realms" : command.name;
  if (request.seed.empty()) request.seed = press.fresh_seed();
  if (command.name == "session") {
    request.runs = press.session(request.seed, command.start, command.party, command.wishes);
  } else {
    request.runs = {
        press.rolled(command.kind, request.seed, command.start, command.count, command.wishes)};
    request.runs.front().layout = command.layout;
  }
  print(press, command);
}

}  // namespace

void carry_out(Command command) {
  const Press press(built_in_files());
  if (command.name == "odds") {
    command.odds.muster.wishes = command.wishes;
    return say(answer(press.game(), command.odds));
  }
  roll_sheets(press, command);
}

}  // namespace goblinpress
