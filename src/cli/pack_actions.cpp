#include "cli/pack_actions.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iostream>

#include "base/words.hpp"
#include "built_in/built_in.hpp"
#include "cli/terminal.hpp"
#include "engine/check.hpp"
#include "engine/engine.hpp"
#include "generators/all.hpp"
#include "platform/folders.hpp"
#include "platform/machine.hpp"
#include "platform/output_file.hpp"
#include "platform/signals.hpp"
#include "routes/web_page.hpp"
#include "server/server.hpp"

namespace goblinpress {
namespace {

namespace fs = std::filesystem;

// On one line. A record with no name or text shows its fields.
std::string described(const Value& value) {
  std::vector<std::string> parts;
  if (value.is_list()) {
    for (const Value& item : value.list()) parts.push_back(described(item));
  } else if (value.is_record() && value.find("name") == nullptr && value.find("text") == nullptr) {
    for (const auto& [key, field] : value.record()) parts.push_back(key + ": " + described(field));
  } else {
    const std::string text = value.shown();
    return fmt::format("{}", fmt::join(split(text, "\r\n"), " "));
  }
  return fmt::format("{}", fmt::join(parts, ", "));
}

std::ptrdiff_t errors_in(const std::vector<Diagnostic>& findings) {
  return std::ranges::count(findings, Severity::error, &Diagnostic::severity);
}

void list_findings(std::vector<Diagnostic> findings, const std::string& folder) {
  const auto counted = [](std::ptrdiff_t count, const char* what) {
    return fmt::format("{} {}{}", count, what, count == 1 ? "" : "s");
  };
  const std::ptrdiff_t errors = errors_in(findings);
  const std::ptrdiff_t warnings = std::ssize(findings) - errors;
  std::string lines;
  for (Diagnostic& finding : findings) {
    if (finding.severity != Severity::error) finding.message.insert(0, "warning: ");
    lines += finding.text(command_line_wording()) + "\n";
  }
  const std::string summary = fmt::format(
      "{} in {}{}", errors == 0 ? "No problems" : counted(errors, "problem"), folder,
      warnings == 0 ? "" : (errors == 0 ? ", but " : ", and ") + counted(warnings, "warning"));
  write_whole("-", errors == 0 ? lines + summary + "\n" : lines);
  if (errors > 0) throw Error(summary);
}

}  // namespace

void new_pack(const Command& command) {
  const fs::path folder = command.argument("dir");
  if (fs::exists(folder) && !(fs::is_directory(folder) && fs::is_empty(folder))) {
    throw Error(fmt::format("'{}' is already there", command.argument("dir")), "name a new folder");
  }
  for (const File& file : starter_files()) write_with_folders(folder / file.path, file.bytes);
  if (!command.flag("quiet"))
    std::cerr << fmt::format("Wrote a starter pack. Try: goblinpress make hero 3 --pack {}\n",
                             command.argument("dir"));
}

void check_pack(const Command& command) {
  const std::string folder = command.argument("dir");
  Problems found;
  std::vector<File> files = files_of_packs(command.packs());
  const std::vector<File> own = files_in(folder, found);
  files.insert(files.end(), own.begin(), own.end());
  // Without a file that could not be read, there is no telling what else is a mistake.
  if (found.all().empty()) {
    files = over_built_in(files, found);
    find_problems(files, folder, all_generators(), found);
  }
  // The fronts have rules of their own: names that a command cannot take, and the web page's rows.
  if (errors_in(found.all()) == 0) {
    found.attempt([&] {
      const Engine engine(files, all_generators());
      check_web_page(engine, own, found);
      all_commands(engine);
    });
  }
  list_findings(in_report_order(found), folder);
}

void roll_table(const Command& command) {
  const Engine engine(over_built_in(files_of_packs(command.packs())), all_generators());
  const Game& game = engine.game();
  if (command.argument("table").empty())
    return write_whole("-", fmt::format("{}\n", fmt::join(game.tables().names(), "\n")));
  const std::string table = game.tables().as_named(command.argument("table"));
  const std::string seed = seed_for(command, game);
  const Value given = command.asked.given;
  const auto start = static_cast<int>(given.get("start", 1).integer());
  const auto count = static_cast<int>(given.get("count", 1).integer());
  OutputFile out("-");
  for (int i = 0; i < count; ++i)
    out.write(described(game.roll_table(table, seed, start + i)) + "\n");
  out.commit();
}

void serve_page(const Command& command) {
  const auto port = static_cast<int>(Value(command.asked.given).get("port", usual_port).integer());
  serve(port, command.packs(), [&](const std::string& address) {
    treat_interrupts_as_done();
    write_whole("-", address + "\n");
    if (!command.flag("quiet"))
      std::cerr << "Open that address in a browser. Ctrl-C stops the server.\n";
    if (!command.flag("no-browser") && output_is_terminal()) open_in_browser(address);
  });
}

}  // namespace goblinpress
