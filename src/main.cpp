#include "cli/program.hpp"

int main(int argc, char** argv) {
  return goblinpress::run_program(argc, argv);
}
