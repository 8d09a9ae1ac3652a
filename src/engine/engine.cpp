#include "engine/engine.hpp"

#include "base/in_order.hpp"
#include "engine/decks.hpp"
#include "engine/options.hpp"
#include "engine/output_writer.hpp"
#include "engine/shared_back.hpp"
#include "engine/worker.hpp"

namespace goblinpress {

Engine::Engine(const std::vector<File>& files, const Generators& generators, Problems& problems)
    : generators_(generators),
      pack_(files, generators.sections, problems),
      game_(pack_, generators.rules, problems, read_decks(pack_, problems)),
      design_(pack_, generators.boxes, problems) {
  for (const auto prepare : generators.preparations) prepare(game_, problems);
  refuse_taken_names(*this, problems);
}

void Engine::print(const Request& request, Receiver& receiver) const {
  const CancelScope cancellable(request.cancel);
  Plan plan(design_, request);
  plan.find_shared_backs(
      [&](const Section& section) { return has_shared_back(design_, plan.request(), section); });
  OutputWriter writer(plan, receiver);
  for (const Diagnostic& notice : plan.notices()) receiver.warning(notice);
  const Worker idle(design_, plan);
  Worker finisher = idle;
  Assembler assemble = finisher.assembler();
  in_order(
      plan.printouts(), request.jobs, [&] { return Worker(idle); },
      [&](int index, Printed printed) {
        if (plan.assembles() && !request.split)
          assemble(plan.printout(index).section(), printed, index + 1 == plan.printouts());
        writer(index, printed);
      });
}

}  // namespace goblinpress
