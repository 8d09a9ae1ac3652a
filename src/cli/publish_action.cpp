#include "cli/publish_action.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <iostream>

#include "platform/folders.hpp"
#include "platform/output_file.hpp"
#include "site/publish.hpp"

namespace goblinpress {
namespace {

std::vector<File> engine_files(const std::filesystem::path& folder) {
  if (!exists(folder / "engine/engine.wasm"))
    throw Error(fmt::format("there is no engine for browsers in '{}'", folder.string()),
                "build it with `./run publish` in Goblinpress's source, and from elsewhere give "
                "its build/browser as " +
                    option_name("engine"));
  std::vector<File> files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    if (!entry.is_regular_file()) continue;
    files.push_back(read_file(entry.path()));
    files.back().path = entry.path().lexically_relative(folder).generic_string();
  }
  return files;
}

// An earlier site may be replaced, but nothing of anyone else's.
void refuse_to_overwrite(const std::filesystem::path& folder,
                         const std::map<std::string, std::string>& site) {
  if (exists(folder / "engine/files.json")) return;
  for (const auto& [path, bytes] : site) {
    if (exists(folder / path))
      throw Error(fmt::format("'{}' is already there, and is no part of a published site",
                              (folder / path).string()),
                  "name a new folder with " + option_name("output"));
  }
}

}  // namespace

void publish_site(const Command& command) {
  const std::filesystem::path folder = command.option("output").value_or("site");
  if (folder == "-")
    throw UsageError("a site is a folder", "name one with " + option_name("output"));
  const auto beside_program =
      std::filesystem::read_symlink("/proc/self/exe").replace_filename("browser");
  const std::vector<File> packs = files_of_packs(command.packs());
  const auto site = site_of(packs, engine_files(command.option("engine").value_or(beside_program)));
  refuse_to_overwrite(folder, site);
  // The index comes first, so that a run that is cut short can be run again.
  write_with_folders(folder / "engine/files.json", site.at("engine/files.json"));
  for (const auto& [path, bytes] : site) write_with_folders(folder / path, bytes);
  if (!command.flag("quiet"))
    std::cerr << fmt::format("Wrote {} files to {}. Copy that folder to any web host.\n",
                             site.size(), folder.string());
}

}  // namespace goblinpress
