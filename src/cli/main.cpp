#include <csignal>
#include <iostream>

#include "batch/interrupt.hpp"
#include "batch/output_file.hpp"
#include "cli/summary.hpp"

namespace goblinpress {
namespace {

void run(int argc, const char* const* argv) {
  auto command = read_command_line(argc, argv);
  if (!command) return;
  catch_signals();
  const Press press(built_in_files());
  if (command->odds) {
    OutputFile out("-");
    out.write(answer(press.game(), *command->odds));
    return out.commit();
  }
  if (command->request.seed.empty()) command->request.seed = press.fresh_seed();
  Summary summary;
  press.print(command->request, summary.listener());
  if (!command->quiet) std::cerr << summary.text(*command);
}

int failure(const char* message, int status) {
  std::cerr << "goblinpress: " << message << '\n';
  return status;
}

}  // namespace
}  // namespace goblinpress

int main(int argc, char** argv) {
  using namespace goblinpress;
  try {
    run(argc, argv);
    return 0;
  } catch (const Interrupted& interrupted) {
    const int status = failure("interrupted; no unfinished file was kept", 1);
    // Dying of the signal tells a calling shell to stop its own loop too.
    std::signal(interrupted.signal, SIG_DFL);
    std::raise(interrupted.signal);
    return status;
  } catch (const UsageError& error) {
    return failure(error.what(), 2);
  } catch (const std::exception& error) {
    return failure(error.what(), 1);
  }
}
