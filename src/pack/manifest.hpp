// What the packs' pack.toml files declare: a game's options, bundles and commands.
#pragma once

#include "pack/option.hpp"
#include "pack/pack.hpp"

namespace goblinpress {

// Several runs of sheets in one document, such as a game night.
struct Bundle {
  std::string name;
  std::string label;
  Value parts;
  Value names;  // expressions that its parts share, in order
  Value tag;    // follows its name in a default file name
};

// It makes a kind of sheet or a bundle, or prints one of the generators' reports.
struct GameCommand {
  std::string name;
  Place place;
  std::vector<std::string> aliases;
  std::string help;
  std::vector<std::string> examples;
  std::string kind;
  std::string bundle;
  std::string report;
  std::string file;  // starts the default file name
  Options own;       // those that no other command has
  bool kit = false;  // it writes the bundle's kit
};

struct Manifest {
  Manifest(const Pack& pack, Problems& problems);

  const Bundle* bundle(std::string_view name) const;
  const GameCommand* command(std::string_view name) const;
  // What recipes and templates see as `options`: those given, and the defaults of the rest.
  Record with_defaults(const Record& given) const;

  std::string title;
  std::string theme = "color";  // unless another is asked for
  Value seeds;                  // the table that fresh seeds come from
  Options options;
  std::vector<Bundle> bundles;
  std::vector<GameCommand> commands;
};

// A key of one pack.toml's [pack], or nothing. The packs beneath are chosen before any is read
// whole.
Value pack_setting(const File& manifest, std::string_view key);

}  // namespace goblinpress
