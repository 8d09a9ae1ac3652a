// The build runs this on each set of built-in files: bundle OUT ROOT PATH...
#include <fstream>
#include <iostream>
#include <sstream>

#include "pack/preparsed.hpp"

int main(int argc, char** argv) try {
  using namespace goblinpress;
  if (argc < 3) throw Error("usage: bundle OUT ROOT PATH...");
  std::vector<File> files;
  for (int i = 3; i < argc; ++i) {
    const std::string path = std::string(argv[2]) + "/" + argv[i];
    std::ostringstream bytes;
    if (!(bytes << std::ifstream(path, std::ios::binary).rdbuf()))
      throw Error("cannot read " + path);
    files.push_back(file_of(argv[i], std::move(bytes).str()));
  }
  if (!(std::ofstream(argv[1], std::ios::binary) << bundle_of(files) << std::flush))
    throw Error(std::string("cannot write ") + argv[1]);
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
