#include "cli/program.hpp"

#include <csignal>
#include <iostream>

#include "cli/command_line.hpp"
#include "cli/commands.hpp"
#include "platform/output_file.hpp"
#include "platform/signals.hpp"

namespace goblinpress {
namespace {

int failure(const std::string& message, int status) {
  std::cerr << "goblinpress: " << message << '\n';
  return status;
}

}  // namespace

int run_program(int argc, char** argv) {
  stop_at_interrupts();
  try {
    run_command_line({argv + 1, argv + argc});
    return 0;
  } catch (const PipeClosed&) {
    return 128 + SIGPIPE;  // as a shell reports any other filter that ends this way
  } catch (const Error& error) {
    const Diagnostic& cause = error.diagnostic();
    return failure(cause.text(command_line_wording()), cause.code == Code::usage ? 2 : 1);
  } catch (const std::exception& error) {
    return failure(error.what(), 1);
  }
}

}  // namespace goblinpress
